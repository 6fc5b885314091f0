#include "action/action_budget.hpp"

#include <fmt/core.h>

#include "fx/effect_data.hpp"
#include "fx/variant_checks.hpp"

namespace cantrip {

std::vector<Diagnostic> overruns_of(const Action& action, const ActionPlan& plan) {
  std::vector<Diagnostic> faults;
  for (std::size_t index = 0; index < action.cues.size(); ++index) {
    const Effect& effect = *action.cues[index].effect;
    Cost held_to = plan.cues[index].cost;
    held_to.milliseconds = 0;
    for (const Diagnostic& fault : overruns(effect.data().budget, held_to, effect.id())) {
      faults.push_back({fault.id, action.file, fmt::format("cues[{}]", index),
                        "as this cue plays it, " + fault.cause, fault.remedy});
    }
  }
  for (const Diagnostic& fault : overruns(action.budget, plan.cost, action.id)) {
    faults.push_back({fault.id, action.file, "budget", fault.cause, fault.remedy});
  }
  return faults;
}

void check_variants(const Action& action, std::span<Effect* const> effects, Report& report) {
  Variants defined;
  std::vector<Variants> chosen_before;
  for (const Effect* effect : effects) {
    chosen_before.push_back(effect->chosen_variants());
    const Variants own = effect->data().variants_within();
    for (const Variant variant : all_variants) {
      defined = own.has(variant) ? defined.with(variant) : defined;
    }
  }
  const auto check = [&](Variants choice, Report& found) {
    for (Effect* effect : effects) {
      effect->choose_variants(choice);
    }
    found.errors = overruns_of(action, plan_of(action));
  };
  check_each_choice(defined, check, report);
  for (std::size_t index = 0; index < effects.size(); ++index) {
    effects[index]->choose_variants(chosen_before[index]);
  }
}

}  // namespace cantrip

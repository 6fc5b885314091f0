#include <fmt/core.h>

#include "fx/effect.hpp"
#include "fx/effect_data.hpp"
#include "fx/variant_checks.hpp"

namespace cantrip {
namespace {

/// With that one variant chosen.
void warn_of_idle_overrides(const EffectData& effect, Variant variant, Report& report) {
  for (const EffectLayer& layer : effect.layers) {
    for (const BoundStruct* part : {&layer.bound_basics, &layer.bound_values}) {
      for (const VariantOverride& one : part->overrides()) {
        const Field& field = *one.binding.field;
        if (one.variant == variant && !field.applies(part->object())) {
          report.warn({"field.no-effect", effect.file,
                       fmt::format("{}.variants.{}.{}", layer.place, name_of(variant), field.name),
                       "this does nothing with the other settings here",
                       "remove it, or change the setting that it depends on"});
        }
      }
    }
  }
}

}  // namespace

Variants Effect::defined_variants() const {
  return data_->defined_variants;
}

Variants Effect::chosen_variants() const {
  return data_->chosen_variants;
}

void Effect::choose_variants(Variants variants) {
  if (variants != data_->chosen_variants) {
    data_->choose(variants);
    data_->refresh();
  }
}

void Effect::check_variants(Report& report) {
  const Variants chosen_before = chosen_variants();
  const auto check = [&](Variants choice, Report& found) {
    choose_variants(choice);
    check_effect(*data_, Places::json_paths, found);
    for (const Variant variant : all_variants) {
      if (choice == Variants::only(variant)) {
        warn_of_idle_overrides(*data_, variant, report);
      }
    }
  };
  check_each_choice(data_->variants_within(), check, report);
  choose_variants(chosen_before);
}

}  // namespace cantrip

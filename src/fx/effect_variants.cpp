#include <fmt/core.h>

#include "fx/effect.hpp"
#include "fx/effect_data.hpp"

namespace cantrip {
namespace {

/// Each set of one or more, with every set after those that it holds.
std::vector<Variants> combinations_of(Variants variants) {
  std::vector<Variants> sets{Variants()};
  for (const Variant variant : all_variants) {
    const std::size_t count = variants.has(variant) ? sets.size() : 0;
    for (std::size_t index = 0; index < count; ++index) {
      sets.push_back(sets[index].with(variant));
    }
  }
  sets.erase(sets.begin());
  return sets;
}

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

/// Adds those of `found` that are not `known` yet, each with the choice that brings it out.
void tell_new_faults(std::span<const Diagnostic> found, Variants chosen,
                     std::vector<Diagnostic>& known, std::vector<Diagnostic>& told) {
  for (const Diagnostic& fault : found) {
    const auto is_same = [&](const Diagnostic& one) {
      return one.id == fault.id && one.place == fault.place;
    };
    if (std::ranges::none_of(known, is_same)) {
      known.push_back(fault);
      told.emplace_back(fault).cause = fmt::format("with {}, {}", chosen.text(), fault.cause);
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
  const std::vector<Variants> choices = combinations_of(data_->variants_within());
  if (choices.empty()) {
    return;
  }
  const Variants chosen_before = chosen_variants();
  choose_variants({});
  Report known;
  check_effect(*data_, Places::json_paths, known);
  for (const Variants choice : choices) {
    choose_variants(choice);
    Report found;
    check_effect(*data_, Places::json_paths, found);
    tell_new_faults(found.errors, choice, known.errors, report.errors);
    tell_new_faults(found.warnings, choice, known.warnings, report.warnings);
    for (const Variant variant : all_variants) {
      if (choice == Variants::only(variant)) {
        warn_of_idle_overrides(*data_, variant, report);
      }
    }
  }
  choose_variants(chosen_before);
}

}  // namespace cantrip

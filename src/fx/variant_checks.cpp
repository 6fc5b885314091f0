#include "fx/variant_checks.hpp"

#include <algorithm>

#include <fmt/core.h>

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

void check_each_choice(Variants defined, const std::function<void(Variants, Report&)>& check,
                       Report& report) {
  const std::vector<Variants> choices = combinations_of(defined);
  if (choices.empty()) {
    return;
  }
  Report known;
  check({}, known);
  for (const Variants choice : choices) {
    Report found;
    check(choice, found);
    tell_new_faults(found.errors, choice, known.errors, report.errors);
    tell_new_faults(found.warnings, choice, known.warnings, report.warnings);
  }
}

}  // namespace cantrip

#include "scene/sound/dials.hpp"

namespace cantrip {

Dials::Dials(const Voicing& voicing, const SceneScope& scope, Report& report,
             const Asking& asking) {
  if (voicing.when) {
    when_ = scope.query(*voicing.when, report, asking);
  }
  formulas_.reserve(voicing.formulas.size());
  for (const Phrase& formula : voicing.formulas) {
    formulas_.push_back(scope.query(formula, report, asking));
  }
}

float Dials::read(const Dial& dial, Dice dice) const {
  if (!dial.formula) {
    return dial.constant;
  }
  const uint seed = dice.of(static_cast<uint>(*dial.formula)).key;
  const double value = formulas_[*dial.formula].number(seed, dial.constant);
  return static_cast<float>(std::clamp<double>(value, dial.least, dial.most));
}

audio::FilterChain Dials::read(std::span<const FilterPlan> filters, Dice dice) const {
  audio::FilterChain chain{};
  std::ranges::transform(filters, chain.begin(), [&](const FilterPlan& filter) {
    return audio::FilterSetting{filter.kind, read(filter.frequency, dice), read(filter.q, dice),
                                read(filter.decibels, dice)};
  });
  return chain;
}

}  // namespace cantrip

// A type does not say which of its fields its tail and its cost are made of, so they are probed.
#pragma once

#include "fx/play.hpp"

namespace cantrip {

/// Puts each number of a formula's field at the top of its range, or at the bottom.
inline void push_to_limit(void* values, const Binding& binding, bool is_top) {
  const Field& field = *binding.field;
  const double limit = is_top ? field.max : field.min;
  Value value = binding.base;
  if (bool* flag = std::get_if<bool>(&value)) {
    *flag = is_top;
  } else if (int* whole = std::get_if<int>(&value)) {
    *whole = static_cast<int>(std::min(limit, largest_field_value));
  }
  std::ranges::fill(components(value), static_cast<float>(limit));
  make_legal(value, field);
  set_field(values, field, value);
}

/// Whether `measure(peaks)` of the layer last entered changes as the fields whose formulas are
/// chosen go, one after another, to each end of their ranges.
template <typename Choose, typename Measure>
bool is_moved_by_fields(Play& play, const EffectLayer& layer, Choose is_chosen, Measure measure) {
  LayerBytes peaks;
  play.evaluate(layer, 0.0, peaks.data());
  play.raise(layer, peaks.data());
  const auto before = measure(peaks.data());
  for (const bool is_top : {true, false}) {
    for (const Binding& binding : layer.bound_values.bindings()) {
      if (is_chosen(binding)) {
        push_to_limit(peaks.data(), binding, is_top);
        if (measure(peaks.data()) != before) {
          return true;
        }
      }
    }
  }
  return false;
}

/// `is_chosen` picks formulas of the layer last entered, which gave `timing`.
template <typename Choose>
bool is_tail_made_of(Play& play, const EffectLayer& layer, const LayerTiming& timing,
                     Choose is_chosen) {
  const LayerSpan when{to_seconds(timing.start), to_seconds(timing.span),
                       to_seconds(timing.duration),
                       layer.leader != nullptr ? 0.0 : play.cast().impact};
  const auto tail = [&](const void* peaks) { return layer.type.tail(peaks, when); };
  return layer.type.tail != nullptr && is_moved_by_fields(play, layer, is_chosen, tail);
}

template <typename Choose>
bool is_cost_made_of(Play& play, const EffectLayer& layer, const LayerTiming& timing,
                     Choose is_chosen) {
  const auto amounts = [&](const void* peaks) {
    const Cost cost = layer.type.cost(peaks, to_seconds(timing.span), play.cast());
    std::array<std::uint64_t, budget_lines.size()> all{};
    std::ranges::transform(budget_lines, all.begin(),
                           [&](const BudgetLine& line) { return cost.*line.amount; });
    return all;
  };
  return layer.type.cost != nullptr && is_moved_by_fields(play, layer, is_chosen, amounts);
}

}  // namespace cantrip

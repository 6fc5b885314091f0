#include "fx/strengths.hpp"

#include "fx/field_probe.hpp"
#include "fx/include.hpp"

namespace cantrip {
namespace {

static_assert(most_tries >= most_layers * (strength_steps + 1));

bool reads_strength(const Binding& binding) {
  return binding.follows_cast && binding.reads(slot::beat);
}

bool is_timed_by_strength(const EffectLayer& layer) {
  return std::ranges::any_of(layer.bound_basics.bindings(), [](const Binding& binding) {
    const std::size_t offset = binding.field->offset;
    const bool is_timing = offset == offsetof(LayerBasics, enabled) ||
                           offset == offsetof(LayerBasics, start) ||
                           offset == offsetof(LayerBasics, duration);
    return is_timing && reads_strength(binding);
  });
}

}  // namespace

int weakest_step(const EffectLayer& layer) {
  const bool varies = layer.leader != nullptr &&
                      (is_timed_by_strength(layer) ||
                       std::ranges::any_of(layer.bound_values.bindings(), reads_strength));
  return varies ? 0 : strength_steps;
}

bool end_follows_strength(Play& play, const EffectLayer& layer, const LayerTiming& timing) {
  if (weakest_step(layer) == strength_steps) {
    return false;
  }
  return layer.included || is_timed_by_strength(layer) ||
         is_tail_made_of(play, layer, timing, reads_strength);
}

std::uint64_t count_tries(const EffectData& effect) {
  std::uint64_t tries = 0;
  for (const EffectLayer& layer : effect.layers) {
    const std::uint64_t within = layer.included ? count_tries(*layer.included->effect) : 0;
    tries += (strength_steps + 1 - weakest_step(layer)) * (1 + within);
  }
  return tries;
}

}  // namespace cantrip

// Chooses the distances at which an ability is costed. Most read the distance only to time their
// layers, and those need no more than three.
#include "fx/cost.hpp"
#include "fx/field_probe.hpp"
#include "fx/strengths.hpp"

namespace cantrip {
namespace {

constexpr int range_steps = 32;
constexpr std::size_t most_formula_peaks = 32;

/// Times that differ by less than this differ only by their rounding.
constexpr double time_slack = 1e-4;

bool reads_distance(const Binding& binding) {
  return binding.follows_cast && (binding.reads(slot::distance) || binding.reads(slot::impact));
}

/// How far through a sweep an expression peaks, from 0 to 1. It keeps to the half whose bound is
/// higher, and so finds a spike that lies between any two steps.
double share_at_peak(const Expression& expression, std::span<const double> slots,
                     std::size_t variable, Interval sweep) {
  constexpr int halvings = 24;

  const auto highest = [&](double from, double to) {
    const Interval part{std::lerp(sweep.low, sweep.high, from),
                        std::lerp(sweep.low, sweep.high, to)};
    return expression.bounds(slots, variable, part).high;
  };
  double from = 0.0;
  double width = 1.0;
  for (int halving = 0; halving < halvings; ++halving) {
    width *= 0.5;
    const double middle = from + width;
    from = highest(middle, middle + width) > highest(from, middle) ? middle : from;
  }
  return from + 0.5 * width;
}

/// Adds where each formula of a layer's own fields peaks, if that is inside the range.
void add_peak_shares(const EffectData& effect, const EffectLayer& layer,
                     std::vector<double>& shares) {
  constexpr double margin = 1e-6;

  const CastGeometry near = effect.cast_over(effect.cast.min_range);
  const CastGeometry far = effect.cast_over(effect.cast.range);
  Play play(effect, effect.typical_cast());
  play.enter(layer);
  const auto add = [&](const Expression& expression, std::size_t variable, Interval sweep) {
    if (expression.reads(variable) && shares.size() < most_formula_peaks) {
      const double share = share_at_peak(expression, play.slots(), variable, sweep);
      if (share > margin && share < 1.0 - margin && std::ranges::count(shares, share) == 0) {
        shares.push_back(share);
      }
    }
  };
  for (const Binding& binding : layer.bound_values.bindings()) {
    for (const NumberTrack& track : binding.tracks) {
      for (const Keyframe& key : track.keys) {
        add(key.value, slot::distance, {near.distance, far.distance});
        add(key.value, slot::impact, {near.impact, far.impact});
      }
    }
  }
}

/// From the nearest to the farthest.
std::vector<Play> plays_over_range(const EffectData& effect) {
  std::vector<double> shares;
  for (const EffectLayer& layer : effect.layers) {
    if (std::ranges::any_of(layer.bound_values.bindings(), reads_distance)) {
      add_peak_shares(effect, layer, shares);
    }
  }
  for (int step = 0; step <= range_steps; ++step) {
    shares.push_back(1.0 * step / range_steps);
  }
  std::ranges::sort(shares);
  std::vector<Play> plays;
  plays.reserve(shares.size());
  for (const double share : shares) {
    const double distance = std::lerp(effect.cast.min_range, effect.cast.range, share);
    plays.emplace_back(effect, effect.cast_over(distance)).slots()[slot::beat] = 1.0;
  }
  return plays;
}

/// Whether the time in a field both rises and falls with the distance.
bool turns_back(const BoundStruct& part, std::size_t offset, std::span<Play> plays) {
  const Binding* binding = part.binding_at(offset);
  if (binding == nullptr || !reads_distance(*binding)) {
    return false;
  }
  bool rises = false;
  bool falls = false;
  double before = part.seconds(offset, plays.front().slots());
  for (Play& play : plays) {
    const double time = part.seconds(offset, play.slots());
    rises = rises || time > before + time_slack;
    falls = falls || time < before - time_slack;
    before = time;
  }
  return rises && falls;
}

/// Whether the distance switches a layer on or off.
bool is_switched(const EffectLayer& layer, float strength, std::span<Play> plays) {
  const Binding* enabled = layer.bound_basics.binding_at(offsetof(LayerBasics, enabled));
  if (enabled == nullptr || !reads_distance(*enabled)) {
    return false;
  }
  const bool nearest = plays.front().enter(layer, strength).plays;
  return std::ranges::any_of(
      plays, [&](Play& play) { return play.enter(layer, strength).plays != nearest; });
}

/// Whether the fields that read the distance have a part in a layer's cost or its tail, and change.
bool is_sized(const EffectLayer& layer, float strength, std::span<Play> plays) {
  const auto have_a_part = [&](Play& play) {
    const LayerTiming timing = play.enter(layer, strength);
    return is_cost_made_of(play, layer, timing, reads_distance) ||
           is_tail_made_of(play, layer, timing, reads_distance);
  };
  const auto changes = [&](const Binding& binding) {
    const auto differ = [&](Play& one, Play& next) {
      one.enter(layer, strength);
      next.enter(layer, strength);
      return binding.peak(one.slots()) != binding.peak(next.slots());
    };
    return reads_distance(binding) && std::ranges::adjacent_find(plays, differ) != plays.end();
  };
  return (have_a_part(plays.front()) || have_a_part(plays.back())) &&
         std::ranges::any_of(layer.bound_values.bindings(), changes);
}

bool may_peak_inside(const EffectData& effect, const EffectLayer& layer, std::span<Play> plays) {
  if (turns_back(layer.bound_basics, offsetof(LayerBasics, start), plays) ||
      turns_back(layer.bound_basics, offsetof(LayerBasics, duration), plays)) {
    return true;
  }
  const bool fields_read_it = std::ranges::any_of(layer.bound_values.bindings(), reads_distance);
  if (fields_read_it &&
      (layer.included || std::ranges::count(effect.layers, &layer, &EffectLayer::leader) > 0)) {
    return true;  // Its fields decide what other layers cost.
  }
  for (int step = weakest_step(layer); step <= strength_steps; ++step) {
    const float strength = strength_at(step);
    if (is_switched(layer, strength, plays) ||
        (fields_read_it && is_sized(layer, strength, plays))) {
      return true;
    }
  }
  return false;
}

}  // namespace

std::vector<CastGeometry> costed_casts(const EffectData& effect) {
  if (!effect.is_ability) {
    return {effect.typical_cast()};
  }
  std::vector casts{effect.typical_cast(), effect.cast_over(effect.cast.min_range),
                    effect.cast_over(effect.cast.range)};
  if (casts[1].distance >= casts[2].distance) {
    return casts;
  }
  std::vector<Play> plays = plays_over_range(effect);
  const auto peaks_inside = [&](const EffectLayer& layer) {
    return may_peak_inside(effect, layer, plays);
  };
  if (turns_back(effect.bound_basics, offsetof(EffectBasics, duration), plays) ||
      std::ranges::any_of(effect.layers, peaks_inside)) {
    std::ranges::transform(plays, std::back_inserter(casts), &Play::cast);
  }
  return casts;
}

}  // namespace cantrip

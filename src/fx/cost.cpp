#include "fx/cost.hpp"

#include "assets/textures/sheet.hpp"
#include "fx/rendition.hpp"
#include "fx/unseen.hpp"

namespace cantrip {
namespace {

/// Far over the ceiling of every count, and so small that no sum of them overflows.
constexpr double largest_count = 1e12;

using Load = CostLoad;
using Loads = std::vector<Load>;

template <typename Combine>
Cost combined(Cost left, const Cost& right, Combine combine) {
  for (const BudgetLine& line : budget_lines) {
    left.*line.amount = combine(left.*line.amount, right.*line.amount);
  }
  return left;
}

Cost repeated(Cost cost, std::uint64_t times) {
  for (const BudgetLine& line : budget_lines) {
    const double product = static_cast<double>(cost.*line.amount) * static_cast<double>(times);
    cost.*line.amount = static_cast<std::uint64_t>(std::min(product, largest_count));
  }
  return cost;
}

/// What loads that come again every period add up to within one, once the first has ended.
Loads folded(const Loads& loads, Ticks period) {
  Loads within;
  for (const Load& load : loads) {
    const Ticks length = load.end - load.start;
    const Ticks start = load.start % period;
    const Ticks end = start + length % period;
    within.push_back({0, period, repeated(load.cost, length / period)});
    within.push_back({start, std::min(end, period), load.cost});
    within.push_back({0, end - period, load.cost});
  }
  return within;
}

/// Of one play, from its round's start or from its beat.
std::optional<Load> load_of(Play& play, const EffectLayer& layer, float beat_strength = 1.0F) {
  const LayerTiming timing = play.enter(layer, beat_strength);
  if (!timing.plays || is_unseen(layer)) {
    return std::nullopt;
  }
  return Load{timing.start, timing.start + timing.duration + play.tail(layer),
              cost_of_play(play, layer)};
}

/// A load that covers one play on a beat of any strength.
std::optional<Load> load_at_any_strength(Play& play, const EffectLayer& layer) {
  std::optional<Load> cover;
  for (int step = weakest_step(layer); step <= strength_steps; ++step) {
    if (const auto load = load_of(play, layer, strength_at(step))) {
      cover = cover ? Load{std::min(cover->start, load->start), std::max(cover->end, load->end),
                           higher_of(cover->cost, load->cost)}
                    : load;
    }
  }
  return cover;
}

/// For a type that states no bound: a load for each beat in one roll of the dice.
void add_rolled_loads(Play& play, const EffectLayer& layer, const Load& any, Loads& loads) {
  constexpr Ticks longest_look = 20 * ticks_per_second;

  const EffectInstance instance{.target = play.cast().target};
  const BareHost host;
  const Ticks until = play.enter(*layer.leader).start + longest_look;
  visit_plays(Rendition(instance, host, play), layer, 0, until, [&](const LayerPlay& one) {
    const Ticks start = one.timing.start;
    loads.push_back({start, start + one.timing.duration + play.tail(layer),
                     layer.included ? any.cost : cost_of_play(play, layer)});
  });
}

void add_beat_loads(Play& play, const EffectLayer& layer, Loads& loads) {
  const std::optional<Load> one = load_at_any_strength(play, layer);
  const EffectLayer& leader = *layer.leader;
  const LayerTiming lead = play.enter(leader);
  if (!one || !lead.plays || one->end <= one->start) {
    return;
  }
  if (const auto most = play.most_beats(leader, layer.beat_kind, one->end - one->start)) {
    const Ticks last_beat = lead.start + lead.duration + play.tail(leader);
    loads.push_back({lead.start + one->start, last_beat + one->end, repeated(one->cost, *most)});
  } else {
    add_rolled_loads(play, layer, *one, loads);
  }
}

/// The most that is alive at once, over all rounds.
Cost peak_cost(const Play& whole) {
  Play play = whole.dismissed_at(whole.duration());
  Loads usual;
  Loads at_ending;
  for (const EffectLayer& layer : play.effect().layers) {
    Loads& loads = awaits_the_ending(layer) ? at_ending : usual;
    if (layer.leader != nullptr) {
      add_beat_loads(play, layer, loads);
    } else if (const std::optional<Load> load = load_of(play, layer)) {
      loads.push_back(*load);
    }
  }
  if (whole.last_round() > 0) {
    usual = folded(usual, whole.period());
  }
  // A dismissal may bring the ending at any moment.
  return combined(peak_load(usual), peak_load(at_ending), std::plus());
}

}  // namespace

Ticks longest_wind_down(const Play& whole) {
  Play play = whole.dismissed_at(whole.duration());
  Ticks longest = 0;
  for (const EffectLayer& layer : play.effect().layers) {
    const Ticks after_beat = layer.leader != nullptr ? play.end(layer) : 0;
    const EffectLayer& first = layer.leader != nullptr ? *layer.leader : layer;
    const LayerTiming timing = play.enter(first);
    if (!timing.plays || is_unseen(layer)) {
      continue;
    }
    Ticks own = 0;
    if (awaits_the_ending(first)) {
      own = play.end(first) - play.duration();
    } else if (first.included) {
      own = longest_wind_down(play.included(first));
    } else {
      // What is in flight has furthest to go if its layer is cut short as it starts.
      own = std::max(play.tail(first), play.dismissed_at(timing.start).end(first) - timing.start);
    }
    longest = std::max(longest, own + after_beat);
  }
  return longest;
}

Cost higher_of(const Cost& left, const Cost& right) {
  return combined(left, right, [](auto one, auto other) { return std::max(one, other); });
}

// The sum rises only when one starts.
Cost peak_load(Loads loads) {
  std::erase_if(loads, [](const Load& load) { return load.end <= load.start; });
  std::ranges::sort(loads, {}, &Load::start);
  Loads by_end = loads;
  std::ranges::sort(by_end, {}, &Load::end);
  auto ended = by_end.begin();
  Cost sum;
  Cost worst;
  for (const Load& load : loads) {
    for (; ended->end <= load.start; ++ended) {
      sum = combined(sum, ended->cost, std::minus());
    }
    sum = combined(sum, load.cost, std::plus());
    worst = higher_of(worst, sum);
  }
  return worst;
}

Cost cost_of_play(Play& play, const EffectLayer& layer) {
  if (is_unseen(layer)) {
    return {};
  }
  Cost cost = layer.included ? peak_cost(play.included(layer)) : play.cost(layer);
  cost.draws = std::max<std::uint64_t>(cost.draws, layer.included ? 0 : 1);
  ++cost.layers;
  return repeated(cost, 1);
}

Ticks longest_life(const Play& whole) {
  const bool is_endless = whole.last_ending() >= to_ticks(most_cast_seconds);
  return is_endless ? longest_wind_down(whole) : whole.last_end();
}

Cost cost_of_cast(const EffectData& effect, const CastGeometry& cast) {
  constexpr Ticks millisecond = ticks_per_second / 1000;

  const Play play(effect, cast);
  Cost cost = peak_cost(play);
  cost.milliseconds = (longest_life(play) + millisecond / 2) / millisecond;
  return cost;
}

Cost cost_of_one_roll(const EffectData& effect, const CastGeometry& cast) {
  Play play(effect, cast);
  Loads loads;
  for (const EffectLayer& layer : effect.layers) {
    if (layer.leader != nullptr) {
      add_rolled_loads(play, layer, {}, loads);
    } else if (const std::optional<Load> load = load_of(play, layer)) {
      loads.push_back(*load);
    }
  }
  return peak_load(loads);
}

std::uint64_t texture_bytes_of(std::span<const PackageAsset* const> assets) {
  std::vector<const Sheet*> sheets;
  std::uint64_t bytes = 0;
  for (const PackageAsset* asset : assets) {
    bytes += asset->map_bytes;
    for (const Sheet* sheet : asset->sheets) {
      if (std::ranges::count(sheets, sheet) == 0) {
        sheets.push_back(sheet);
        bytes += sheet->bytes();
      }
    }
  }
  return bytes;
}

Cost worst_cost(const EffectData& effect, std::span<const Cost> of_casts) {
  Cost worst{.texture_bytes = texture_bytes_of(effect.package.assets())};
  for (const Cost& cost : of_casts) {
    worst = higher_of(worst, cost);
  }
  return worst;
}

Cost worst_cost(const EffectData& effect) {
  std::vector<Cost> costs;
  for (const CastGeometry& cast : costed_casts(effect)) {
    costs.push_back(cost_of_cast(effect, cast));
  }
  return worst_cost(effect, costs);
}

}  // namespace cantrip

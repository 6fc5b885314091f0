// Finds what of a cast may be alive between two moments: its rounds, their layers' plays, and what
// those include. The work does not grow with the cast's age. Moments are on the scene's clock.
#pragma once

#include "fx/play.hpp"
#include "fx/strengths.hpp"

namespace cantrip {

/// An effect as a cast or an include plays it, or one round of that.
struct Rendition {
  Rendition(const EffectInstance& its_instance, const EffectHost& its_host, Play& its_play,
            const LayerFrame* include = nullptr)
      : instance(its_instance),
        host(its_host),
        play(its_play),
        outer(include),
        anchors(instance, play.cast(), host) {}

  /// Enters a layer in `play`, or in a copy of it.
  LayerPlay enter(Play& entered, const EffectLayer& layer, const Beat* beat = nullptr) const {
    const LayerTiming timing = entered.enter(layer, beat != nullptr ? beat->strength : 1.0F);
    return {instance, host, entered, anchors, layer, timing, beat, outer};
  }

  const EffectInstance& instance;
  const EffectHost& host;
  Play& play;
  const LayerFrame* outer;
  mutable Anchors anchors;
};

/// Each round is a cast of its own, and the first has the dice of the whole.
template <typename Visit>
void visit_round(const Rendition& whole, std::int64_t number, Visit visit) {
  EffectInstance instance = whole.instance;
  instance.start += number * whole.play.period();
  instance.seed = number > 0 ? hash(instance.seed, static_cast<uint>(number)) : instance.seed;
  Play play = whole.play.round(number);
  visit(Rendition(instance, whole.host, play, whole.outer));
}

/// From a round's start: nothing of a layer is alive before the one time, or after the other.
inline std::pair<Ticks, Ticks> lifetime_in_round(Play& play, const EffectLayer& layer) {
  if (layer.leader == nullptr) {
    return {0, play.end(layer)};
  }
  Ticks delay = to_ticks(max_seconds);
  for (int step = weakest_step(layer); step <= strength_steps; ++step) {
    delay = std::min(delay, play.enter(layer, strength_at(step)).start);
  }
  return {delay, play.end(*layer.leader) + play.end(layer)};
}

/// The rounds in which one layer may be alive, oldest first.
template <typename Visit>
void visit_rounds(const Rendition& whole, const EffectLayer& layer, Ticks from, Ticks to,
                  Visit visit) {
  const std::int64_t last = whole.play.last_round();
  if (last == 0) {
    visit(whole);
    return;
  }
  const Ticks period = whole.play.period();
  const Ticks start = whole.instance.start;
  const auto [delay, end] = lifetime_in_round(whole.play, layer);
  const std::int64_t begun = (to - start) / period;
  const Ticks look_back = std::min(end / period, most_rounds_alive) * period + end % period;
  const std::int64_t oldest = std::max<Ticks>(from - start - look_back, 0) / period;
  const std::int64_t newest = std::min(begun - delay / period, last - 1);
  for (std::int64_t number = oldest; number <= newest; ++number) {
    visit_round(whole, number, visit);
  }
  // The last round is cut short and has the ending, so its times are its own.
  if (begun >= last) {
    visit_round(whole, last, visit);
  }
}

/// A layer plays once in a round, or once for each of its beats.
template <typename Visit>
void visit_plays(const Rendition& round, const EffectLayer& layer, Ticks from, Ticks to,
                 Visit visit) {
  if (layer.leader == nullptr) {
    if (const LayerPlay once = round.enter(round.play, layer); once.timing.plays) {
      visit(once);
    }
    return;
  }
  // The leader keeps its own variables while its follower is visited.
  Play leading = round.play.round(0);
  const Ticks start = round.instance.start;
  visit_beats(round.enter(leading, *layer.leader), from - start - round.play.end(layer), to - start,
              [&](const Beat& beat, Ticks time) {
                if (beat.kind == layer.beat_kind) {
                  LayerPlay one = round.enter(round.play, layer, &beat);
                  one.timing.start += time;
                  if (one.timing.plays) {
                    visit(one);
                  }
                }
              });
}

/// `frame` is that of the include's play. Its dice seed all that it plays.
template <typename Visit>
void visit_included(const LayerPlay& include, const LayerFrame& frame, Visit visit) {
  const EffectInstance instance{.seed = frame.layer_dice().key,
                                .caster = frame.anchor,
                                .target = frame.anchor.position,
                                .start = frame.start_ticks};
  Play play = include.play.included(include.layer);
  play.move_to(frame.anchor.position);
  visit(Rendition(instance, include.host, play, &frame));
}

}  // namespace cantrip

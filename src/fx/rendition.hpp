// Finds what of a cast may be alive between two moments: its rounds, their layers' plays, and what
// those include. The work does not grow with the cast's age. Moments are on the scene's clock.
#pragma once

#include "fx/play.hpp"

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

template <typename Visit>
void visit_rounds(const Rendition& whole, Ticks from, Ticks to, Visit visit) {
  const std::int64_t last = whole.play.last_round();
  if (last == 0) {
    visit(whole);
    return;
  }
  const Ticks period = whole.play.period();
  const Ticks start = whole.instance.start;
  const std::int64_t overlap = std::min(whole.play.round_end() / period, most_rounds_alive);
  // The last round has the ending, which may outlast any other.
  const std::int64_t oldest = std::clamp<std::int64_t>((from - start) / period - overlap, 0, last);
  const std::int64_t newest = std::min((to - start) / period, last);
  for (std::int64_t number = oldest; number <= newest; ++number) {
    visit_round(whole, number, visit);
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

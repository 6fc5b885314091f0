// Works out one cast of an effect from its parameters as they are now. It lives on the stack.
#pragma once

#include "fx/effect_data.hpp"

namespace cantrip {

/// When a layer emits, from its instance's start, or from the beat that it plays on.
struct LayerTiming {
  bool plays = false;
  Ticks start = 0;
  Ticks duration = 0;
  Ticks span = 0;  ///< The duration, before a dismissal cut it short.
};

/// Whether a layer waits for a beat or for the ending. The effect's end does not cut those short.
bool runs_its_own_course(const EffectLayer& layer);

class Play {
 public:
  Play(const EffectData& effect, const CastGeometry& cast, const Gains& gains = {});

  const CastGeometry& cast() const { return cast_; }
  std::span<double> slots() { return {slots_.data(), slot_count_}; }

  /// From the instance's start until all emission ends.
  Ticks duration() const { return duration_; }

  /// Times a layer, and leaves the slots at its age 0. The rest apply to the layer last entered.
  LayerTiming enter(const EffectLayer& layer, float beat_strength = 1.0F);

  /// Fills `values` with the layer's fields at an age, before its scale.
  void evaluate(const EffectLayer& layer, double age, void* values);

  /// Moves the fields that vary to another age, or to their peaks.
  void animate(const EffectLayer& layer, double age, void* values);
  void raise(const EffectLayer& layer, void* values);

  Value value_at(const Binding& binding, double age);

  /// A field's value, times the multiplier that it answers to.
  Value gained(const Field& field, Value value) const;

  /// Enters a layer, and gives the time from its instance's start, or its beat, to its tail's end.
  Ticks end(const EffectLayer& layer);

  Ticks tail(const EffectLayer& layer);
  Cost cost(const EffectLayer& layer);

 private:
  void evaluate_peaks(const EffectLayer& layer, void* values);

  /// How long the beats that a layer plays on last. It leaves any layer entered.
  Ticks length_of_beats(const EffectLayer& follower);

  LayerSpan entered_span() const;

  CastGeometry cast_;
  Gains gains_;
  std::array<double, slot::first_param + 4 * most_params> slots_;
  std::size_t slot_count_;
  Ticks planned_duration_;
  Ticks duration_;
  LayerTiming entered_;
  bool entered_on_beat_ = false;
};

/// Where the anchors of one instance are.
class Anchors {
 public:
  Anchors(const EffectInstance& instance, const CastGeometry& cast, const EffectHost& host)
      : instance_(instance), cast_(cast), host_(host) {}

  /// `time` is from the instance's start.
  Placement placement(Anchor anchor, Ticks time);

 private:
  dvec3 hand(Ticks time) const { return host_.hand_at(instance_, instance_.start + time); }
  dvec3 front(Ticks time);

  /// How far the front's path is from the ground at its two ends.
  struct FrontEnds {
    dvec3 hand;
    dvec3 target;
  };

  const EffectInstance& instance_;
  const CastGeometry& cast_;
  const EffectHost& host_;
  std::optional<FrontEnds> front_ends_;  ///< Kept, since the host must pose a figure to find them.
};

/// Level ground, and a hand at the caster's feet. No cost or time depends on either.
class BareHost final : public EffectHost {
 public:
  const Ground& ground() const override { return ground_; }
  dvec3 hand_at(const EffectInstance& instance, Ticks /*time*/) const override {
    return instance.caster.position;
  }

 private:
  LevelGround ground_;
};

struct LayerPlay {
  const EffectInstance& instance;
  const EffectHost& host;
  Play& play;
  Anchors& anchors;
  const EffectLayer& layer;
  LayerTiming timing;          ///< Always from the instance's start.
  const Beat* beat = nullptr;  ///< The one that it plays on.
};

/// Asks a layer for its beats from `from` to `to`, which count from the instance's start. The
/// layer's fields are those at `to`. `visit` gets each beat and its time.
template <typename Visit>
void visit_beats(const LayerPlay& leader, Ticks from, Ticks to, Visit visit) {
  const Ticks start = leader.timing.start;
  if (!leader.timing.plays || to < start) {
    return;
  }
  const LayerFrame frame(leader, leader.instance.start + to, leader.instance.caster.position);
  LayerBytes values;
  frame.evaluate(values.data());
  BeatVisitor sink(to_seconds(from - start), frame.age,
                   [&](const Beat& beat) { visit(beat, start + to_ticks(beat.age)); });
  leader.layer.type.beats(values.data(), frame, sink);
}

}  // namespace cantrip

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
bool awaits_the_ending(const EffectLayer& layer);

/// A loop's round is never shorter than this, and no more of them are ever alive at once.
inline constexpr Ticks shortest_round = ticks_per_second / 100;
inline constexpr std::int64_t most_rounds_alive = 1024;

/// Whether what is only a stain on the ground counts toward an end.
enum class Stains { counted, ignored };

/// Of an effect that loops, it is the first round, and gives the others.
class Play {
 public:
  Play(const EffectData& effect, const CastGeometry& cast, const Gains& gains = {});

  const EffectData& effect() const { return *effect_; }
  const CastGeometry& cast() const { return cast_; }
  std::span<double> slots() { return {slots_.data(), slot_count_}; }

  /// From the round's start until all of its emission ends.
  Ticks duration() const { return duration_; }

  /// From the start of one round to that of the next.
  Ticks period() const { return std::max(planned_duration_, shortest_round); }

  /// The round in which the dismissal falls. It is 0 unless the effect loops.
  std::int64_t last_round() const;

  /// Its times count from its own start.
  Play round(std::int64_t number) const;

  /// The same round, had it been dismissed at another time.
  Play dismissed_at(Ticks time) const;

  /// From the round's start to the end of its last tail.
  Ticks round_end(Stains stains = Stains::counted);

  /// From the first round's start to the end of all emission, and to that of all tails.
  Ticks last_ending() const;
  Ticks last_end(Stains stains = Stains::counted) const;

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
  Ticks end(const EffectLayer& layer, Stains stains = Stains::counted);

  Ticks tail(const EffectLayer& layer, Stains stains = Stains::counted);

  /// What the layer's type states, which for an include is nothing.
  Cost cost(const EffectLayer& layer);

  /// Nothing unless the layer's type states it.
  std::optional<std::uint64_t> most_beats(const EffectLayer& layer, uint kind, Ticks window);

  /// What an include plays, dismissed when the include stops emitting.
  Play included(const EffectLayer& layer) { return included_for(layer, entered_.duration); }

  /// Puts an included effect where its include now is.
  void move_to(dvec3 place) { cast_.caster = cast_.target = place; }

 private:
  Play(const EffectData& effect, const CastGeometry& cast, const Gains& gains,
       std::span<const double> slots, bool has_own_params);

  /// Works out the durations from the slots.
  void plan();

  Play included_for(const EffectLayer& layer, Ticks duration);
  void evaluate_peaks(const EffectLayer& layer, void* values);

  /// How long the beats that a layer plays on last. It leaves any layer entered.
  Ticks length_of_beats(const EffectLayer& follower);

  LayerSpan entered_span() const;

  const EffectData* effect_;
  CastGeometry cast_;
  Gains gains_;
  std::array<double, slot::first_param + 4 * most_params> slots_;
  std::size_t slot_count_;
  bool has_own_params_;  ///< So no sample that the effect keeps of a formula holds for it.
  Ticks planned_duration_ = 0;
  Ticks duration_ = 0;
  bool goes_on_ = false;  ///< Another round follows this one.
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
  LayerTiming timing;                 ///< Always from the instance's start.
  const Beat* beat = nullptr;         ///< The one that it plays on.
  const LayerFrame* outer = nullptr;  ///< The include that its effect is played by.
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

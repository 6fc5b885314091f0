// Works out one cast of an effect from its parameters as they are now. It lives on the stack.
#pragma once

#include "fx/effect_data.hpp"

namespace cantrip {

/// When a layer emits, from its instance's start.
struct LayerTiming {
  bool plays = false;
  Ticks start = 0;
  Ticks duration = 0;
};

class Play {
 public:
  Play(const EffectData& effect, const CastGeometry& cast);

  const CastGeometry& cast() const { return cast_; }
  std::span<double> slots() { return {slots_.data(), slot_count_}; }

  /// From the instance's start until all emission ends.
  Ticks duration() const { return duration_; }

  /// Times a layer, and leaves the slots at its age 0. The rest apply to the layer last entered.
  LayerTiming enter(const EffectLayer& layer);

  /// Fills `values` with the layer's fields at an age.
  void evaluate(const EffectLayer& layer, double age, void* values);

  /// Moves the fields that vary to another age, or to their peaks.
  void animate(const EffectLayer& layer, double age, void* values);
  void raise(const EffectLayer& layer, void* values);

  Value value_at(const Binding& binding, double age);

  Ticks tail(const EffectLayer& layer);
  Cost cost(const EffectLayer& layer);

 private:
  void evaluate_peaks(const EffectLayer& layer, void* values);

  CastGeometry cast_;
  std::array<double, slot::first_param + 4 * most_params> slots_;
  std::size_t slot_count_;
  Ticks duration_;
};

/// Where the anchors of one instance are.
class Anchors {
 public:
  Anchors(const EffectInstance& instance, const CastGeometry& cast, const EffectHost& host)
      : instance_(instance), cast_(cast), host_(host) {}

  /// `time` is from the instance's start.
  dvec3 position(Anchor anchor, Ticks time);

 private:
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

struct LayerPlay {
  const EffectInstance& instance;
  const Ground& ground;
  Play& play;
  Anchors& anchors;
  const EffectLayer& layer;
  LayerTiming timing;
};

}  // namespace cantrip

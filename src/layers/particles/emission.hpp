#pragma once

#include "layers/particles/births.hpp"
#include "layers/particles/particles.hpp"
#include "layers/particles/source.shared.h"

namespace cantrip {

/// The three ways that a layer gives birth. Each has its own dice.
enum class BirthKind { stream, burst, distance };

Births burst_of(const Particles& layer, Ticks duration);

/// The most particles that are born, in all three ways, within any `span` of a layer's `duration`.
std::int64_t most_births(const Particles& peaks, Ticks span, Ticks duration);

/// How a layer's emitter changes with time, in one frame. Times are from the layer's start.
class Emission {
 public:
  Emission(const Particles& values, const LayerFrame& layer_frame);

  Births stream() const { return Births::stream(peak_rate_, frame.duration_ticks); }
  Births burst() const { return burst_of(layer, frame.duration_ticks); }
  bool goes_by_distance() const { return layer.per_metre > 0.0F && anchor_varies_; }
  Dice dice_of(BirthKind kind) const { return frame.dice(static_cast<uint>(kind)); }

  /// The start of the step of history that a time is in, and the end of as much as has passed.
  /// A jump of the anchor cuts a step in two.
  Ticks step_start(Ticks time) const {
    return std::max(time / step * step, frame.unbroken_round(time).first);
  }
  Ticks step_end(Ticks time) const {
    return std::min(time / step * step + step, frame.unbroken_round(time).second);
  }

  /// The first time that lies in a later step, or that has not come.
  Ticks next_step(Ticks time) const {
    return std::min(time / step * step + step, frame.unbroken_round(time).second + 1);
  }

  /// Whether the share that is born, or their lives, differ from step to step.
  bool cohorts_differ(BirthKind kind) const;

  /// Those, for the step that a time is in.
  float share_at(BirthKind kind, Ticks time);
  Lives lives_at(Ticks time);

  /// Whether anything that an EmitterSource holds changes with age, other than with the anchor.
  bool figure_varies() const { return figure_varies_; }
  bool anchor_varies() const { return anchor_varies_; }

  /// Such an emitter follows the caster, whatever its layer's anchor and offset.
  bool is_on_body() const { return layer.emitter == EmitterShape::body; }

  Placement anchor_at(Ticks time) const;

  /// `anchor` is that of the same time.
  EmitterSource source_at(Ticks time, const Placement& anchor, dvec3 local_origin);

  const Particles& layer;
  const LayerFrame& frame;
  const Ticks longest_life;
  const Ticks longest_shown;  ///< A trail outlives its particle.
  const Ticks step;

 private:
  double middle_of_step(Ticks time) const;
  vec3 anchor_velocity(Ticks time) const;

  Particles then_;  ///< The fields at the time that was last asked about.
  Lives steady_lives_;
  float peak_rate_;
  bool life_varies_;
  bool rate_varies_;
  bool figure_varies_;
  bool anchor_varies_;
};

}  // namespace cantrip

#pragma once

#include "action/scheduler/state.hpp"

namespace cantrip {

/// Answers what a playing effect asks about its mount and its actor, at any time until `present`.
/// It lives on the stack.
class EffectView final : public Mount, public EffectHost {
 public:
  EffectView(SchedulerState& state, LiveActor& actor, const LiveEffect& live, Moment present)
      : state_(state), actor_(actor), live_(live), present_(present) {}

  /// The instance and the host to draw it with. They point into this.
  EffectInstance mounted_instance();
  const EffectHost& host() const { return live_.fastening ? *this : *actor_.host; }

  Placement place_at(Ticks time) const override;
  dvec3 far_end_at(Ticks time) const override;

  /// Of an effect that follows its anchor, as if its emission went on.
  Placement followed_at(Moment moment) const;

  const Ground& ground() const override { return state_.ground(); }
  dvec3 hand_at(const EffectInstance& instance, Ticks time) const override;
  Placement body_at(const EffectInstance& instance, Ticks time) const override;
  std::span<const Limb> limbs_at(const EffectInstance& instance, Ticks time) const override;
  void skin_at(const EffectInstance& instance, Ticks time, uint first,
               std::span<SkinPoint> out) const override;

 private:
  /// Where its clock stood still, the latest moment at which it showed that time.
  Moment moment_of(Ticks time) const;
  RigMoment rig_at(Ticks time) const;
  bool is_forgotten(Ticks time) const;
  bool is_captured(Ticks time) const;
  dvec3 far_end_at(Moment moment) const;

  SchedulerState& state_;
  LiveActor& actor_;
  const LiveEffect& live_;
  Moment present_;
};

}  // namespace cantrip

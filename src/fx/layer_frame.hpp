#pragma once

#include "core/dice.hpp"
#include "fx/beat.hpp"
#include "fx/cast.hpp"
#include "fx/mount.hpp"
#include "schema/field.hpp"

namespace cantrip {

/// One layer of one instance, as the evaluator holds it.
struct LayerPlay;

/// What a layer type knows while it draws one layer of one instance. Ages are in seconds from the
/// layer's start. Nothing here allocates.
class LayerFrame {
 public:
  LayerFrame(const LayerPlay& play, Ticks now, dvec3 camera_position);

  Ticks start_ticks = 0;     ///< When the layer started, on the scene's clock.
  Ticks age_ticks = 0;       ///< Never negative.
  Ticks duration_ticks = 0;  ///< How long it emits. It is drawn until its tail ends after that.
  double age = 0.0;
  double duration = 0.0;  ///< Close to `max_seconds` if the effect is endless.
  double span = 0.0;      ///< What `duration` would have been, had the cast not been dismissed.
  double start = 0.0;     ///< From the instance's start to the layer's.
  Placement anchor;       ///< Now, with the offset and the rotation. Unturned, +Z is the heading.
  float scale = 1.0F;     ///< Now. The fields have it already, but a length in code must take it.
  float yaw = 0.0F;       ///< Of the layer's own rotation now, in radians.
  float outer_scale = 1.0F;  ///< What includes and a mount give of that. Offsets take only this.
  float detail = 1.0F;       ///< The share of its particles to draw. The rest count as dropped.
  dvec3 camera{0.0};
  const CastGeometry& cast;
  const Ground& ground;

  /// The dice of one piece: the same every frame, and wherever the layer stands in its file.
  Dice dice(uint index) const { return dice_.of(index); }

  /// The dice that `dice(index)` comes from, for a shader that rolls the pieces itself.
  Dice layer_dice() const { return dice_; }

  /// How much of the way to the target the front has come by now.
  float front_progress() const { return static_cast<float>(cast.front_progress(start + age)); }

  /// Eases from 0 to 1 over the first `rise` seconds, and back over the `fade` after emission ends.
  float presence(float rise, float fade) const;

  /// 1 with the camera at the anchor, and a half with it that far away.
  float nearness(float half_distance) const;

  /// A direction of the world, as the layer's own rotation now turns it. It is for what a type
  /// does not lay out along the anchor's axes.
  vec3 turned(vec3 direction) const { return is_turned_ ? turn_ * direction : direction; }

  /// The cast's heading, turned likewise, in x and z.
  vec2 level_heading() const;

  /// The anchor, with the offset and the rotation, at any age up to the present one.
  Placement anchor_at(double other_age) const;

  /// The same without the layer's own rotation.
  Placement place_at(double other_age) const;

  /// Any anchor of the cast, with no offset, at such an age.
  Placement place_of(Anchor other, double other_age) const;

  /// The beat that the layer plays on, or else that its include does, or null.
  const Beat* beat() const;

  bool anchor_varies() const;

  /// Whether the target is a point that the host supplies, which nothing is to stop short of.
  bool has_supplied_target() const;

  /// The ages between which the anchors move without a jump, round an age. Both are inclusive, and
  /// neither lies outside the layer's life so far. What is laid along a path must break there.
  std::pair<Ticks, Ticks> unbroken_round(Ticks other_age) const;

  /// The age that is `lag` seconds back, but not before the layer's start or the last jump.
  double lagged_age(double lag) const;

  /// The caster's limbs at an age, which a host may lack. The next call reuses the memory.
  std::span<const Limb> limbs_at(double other_age) const;

  /// Points of the caster's skin at an age, as EffectHost::skin_at gives them.
  void skin_at(double other_age, uint first, std::span<SkinPoint> out) const;

  /// Whether any of the type's own fields changes with age.
  bool fields_vary() const;

  template <typename Layer, typename Member>
  bool varies(Member Layer::* member) const {
    return varies_at(offset_of(member));
  }

  /// Fills `values` with the layer's fields as they are now.
  void evaluate(void* values) const;

  /// Those fields at a scale of 1, for a count that rounding must not change as the layer grows.
  template <typename Layer>
  Layer unscaled(Layer values) const {
    unscale_bytes(&values);
    return values;
  }

  /// Moves a copy of the layer's fields to another age. It touches only those that vary, and keeps
  /// the present scale.
  template <typename Layer>
  void animate(Layer& values, double other_age) const {
    animate_bytes(&values, other_age);
  }

  /// The same for one field.
  template <typename Layer, typename Member>
  void animate(Layer& values, Member Layer::* member, double other_age) const {
    animate_at(&values, offset_of(member), other_age);
  }

  template <typename Layer>
  Layer values_at(Layer values, double other_age) const {
    animate(values, other_age);
    return values;
  }

  /// A value that the field never exceeds while the layer emits. It is the same in every frame,
  /// and exact for constants and keys.
  template <typename Layer>
  float peak(float Layer::* member) const {
    return peak_at(offset_of(member));
  }

  /// The same for the upper end of a Range.
  template <typename Layer>
  float peak(Range Layer::* member) const {
    return peak_at(offset_of(member));
  }

  /// A copy of the layer's fields with every number at its peak, as `tail` and `cost` get.
  template <typename Layer>
  Layer peaks(Layer values) const {
    raise_bytes(&values);
    return values;
  }

 private:
  /// A place, and the rotation that comes on top of its own.
  struct Pose {
    Placement place;
    quat turn = no_rotation;
  };

  /// The include's frame if that anchor is the include's place, or else null.
  const LayerFrame* include_for(Anchor other) const;

  /// Likewise the mount.
  const Mount* mount_for(Anchor other) const;
  Pose base_at(Anchor other, double other_age) const;
  Pose pose_at(double other_age) const;

  template <typename Layer, typename Member>
  static std::size_t offset_of(Member Layer::* member) {
    const auto& layer = defaults_of<Layer>();
    return reinterpret_cast<const char*>(&(layer.*member)) - reinterpret_cast<const char*>(&layer);
  }

  bool varies_at(std::size_t offset) const;
  float peak_at(std::size_t offset) const;
  void animate_bytes(void* values, double other_age) const;
  void animate_at(void* values, std::size_t offset, double other_age) const;
  void raise_bytes(void* values) const;
  void unscale_bytes(void* values) const;
  void scale_varying(void* values) const;
  void scale_at(void* values, std::size_t offset) const;
  vec3 angles_at(double other_age) const;

  const LayerPlay& play_;
  Dice dice_;
  std::span<const Ticks> jumps_;  ///< On the scene's clock.
  bool is_turned_ = false;
  quat turn_ = no_rotation;  ///< The layer's own rotation, about the world's axes.
};

}  // namespace cantrip

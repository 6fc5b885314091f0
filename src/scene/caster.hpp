#pragma once

#include <span>
#include <vector>

#include "anim/pose.hpp"
#include "scene/body.hpp"
#include "scene/character.hpp"
#include "scene/history.hpp"

namespace cantrip {

/// The `character.` parameters that are numbers.
struct CasterStyle {
  float height = 1.8F;
  float yaw_offset = 0.0F;
  float cast_speed = 1.0F;
  float cast_blend_in = 0.12F;
  float cast_blend_out = 0.3F;
  float lunge = 0.18F;
  float lunge_time = 0.9F;
};

/// The figure that casts. Its pose at any time follows in closed form from the casts before it:
/// each one is laid over whatever the earlier ones give, by a weight that starts and ends at zero.
class Caster {
 public:
  Caster(Character character, History& history, const Ground& ground);
  Caster(const Caster&) = delete;
  Caster& operator=(const Caster&) = delete;

  void add_parameters(std::vector<Parameter>& table);

  /// Warns of what the character lacks, for itself or for these abilities.
  void warn_of_gaps(std::span<const Effect* const> abilities, Report& report);

  void draw(Ticks time, DrawList& out);
  dvec3 hand_at(Ticks time);
  Placement stance_at(Ticks time) const;
  std::span<const Limb> limbs_at(Ticks time);

 private:
  /// One cast's clip, and how much of the pose is its.
  struct Stroke {
    ClipTime moment;
    float weight = 0.0F;
  };

  mat4 stance_from_model(const Outfit& outfit) const;
  void find_strokes(const Outfit& outfit, Ticks time);
  void pose_strokes(const ClipTime& idle);

  Character character_;
  History& history_;
  const Ground& ground_;
  CasterStyle style_;
  CharacterNames names_;
  float longest_clip_ = 0.0F;

  // Working space, kept so that a frame allocates nothing.
  std::vector<Stroke> strokes_;
  Body body_;
  Pose pose_;
  Pose stroke_pose_;
  std::vector<mat4> model_from_nodes_;
};

}  // namespace cantrip

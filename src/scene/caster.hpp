#pragma once

#include <optional>
#include <span>
#include <vector>

#include "action/rig/body.hpp"
#include "action/rig/memo.hpp"
#include "action/rig/skin_points.hpp"
#include "scene/character.hpp"
#include "scene/history.hpp"
#include "scene/posing.hpp"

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

/// The figure that casts. Its pose at any time follows in closed form from its travel and its
/// casts: each cast is laid over whatever the earlier ones give, by a weight that starts and ends
/// at zero. Times are the world's, up to the moment that the history was brought to.
class Caster {
 public:
  Caster(Character character, History& history, const Ground& ground);
  Caster(const Caster&) = delete;
  Caster& operator=(const Caster&) = delete;

  const Character& character() const { return character_; }

  void add_parameters(std::vector<Parameter>& table);

  /// Warns of what the character lacks, for itself or for these abilities.
  void warn_of_gaps(std::span<const Effect* const> abilities, Report& report);

  void draw(Ticks time, DrawList& out);
  dvec3 hand_at(Ticks time);
  Placement stance_at(Ticks time);
  std::span<const Limb> limbs_at(Ticks time);
  void skin_at(Ticks time, uint first, std::span<SkinPoint> out);

 private:
  /// Enough for two emitters that each look eight seconds back.
  static constexpr std::size_t remembered_moments = 2048;

  MemoKey key_at(Ticks time) const;
  float scale_of(const Outfit& outfit) const;
  mat4 stance_from_model(const Outfit& outfit) const;
  Placement stance_of(const Posture& posture, Ticks time) const;
  dvec3 find_hand_at(Ticks time);
  void find_limbs_at(Ticks time, std::vector<Limb>& out);
  const PosedSkin& posed_skin(Ticks time);

  /// Leaves the pose in `poser_`.
  void pose_whole(const Outfit& outfit, Ticks time);

  // These fill `recipe_`.
  void write_recipe(const Outfit& outfit, const Posture& posture, Ticks time);
  void lay_travel(const Outfit& outfit, const Posture& posture, Ticks time);
  void lay_gesture(const Outfit& outfit, const Posture& posture, const Cast& cast, Ticks time);

  Character character_;
  History& history_;
  const Ground& ground_;
  CasterStyle style_;
  CharacterNames names_;
  float longest_clip_ = 0.0F;

  // Working space, kept so that a frame allocates nothing.
  PoseRecipe recipe_;
  Poser poser_;
  Body body_;
  Memo<dvec3, remembered_moments> hands_;
  Memo<Placement, remembered_moments> stances_;
  Memo<std::vector<Limb>, 1> present_limbs_;
  Memo<std::vector<Limb>, 1> past_limbs_;
  SkinPoints skin_;
  std::optional<Memo<PosedSkin, remembered_skins>> past_skins_;  ///< Made when first needed.
  Memo<PosedSkin, 1> present_skin_;
};

}  // namespace cantrip

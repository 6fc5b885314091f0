#pragma once

#include <string>
#include <vector>

#include "core/color.hpp"
#include "core/ground.hpp"
#include "core/time.hpp"

namespace cantrip {

/// How an ability is aimed.
enum class CastShape { zone };

/// Line art for an ability's slot: polylines in a unit square, with +Y down.
using Glyph = std::vector<std::vector<vec2>>;

/// The `cast` block, which makes an effect an ability.
struct CastRules {
  CastShape shape = CastShape::zone;
  std::string key;  ///< As the file spells it. May be empty.
  float range = 15.0F;
  float min_range = 0.0F;
  float speed = 30.0F;  ///< Of the front, in metres a second.
  float cooldown = 1.0F;
  float windup = 0.0F;  ///< From the cast until the front leaves the hand.
  std::string clip;     ///< Empty to let the character choose.
  float radius = 2.0F;  ///< Of the zone. It follows its expression.
  Color color = srgb(0x8FDCFF);
  Glyph glyph;
};

/// All that is stored of one playing effect. The rest is derived every frame, so edits reshape it.
struct EffectInstance {
  uint seed = 0;
  Placement caster;
  dvec3 target{0.0};
  Ticks start = 0;
};

/// What an effect asks of the world that it plays in.
class EffectHost {
 public:
  virtual ~EffectHost() = default;

  virtual const Ground& ground() const = 0;

  /// Where the hand that casts `instance` is, at any time from the instance's start until now.
  virtual dvec3 hand_at(const EffectInstance& instance, Ticks time) const = 0;
};

/// The layout and timing of one instance. Times are in seconds from its start.
struct CastGeometry {
  dvec3 caster{0.0};
  dvec3 target{0.0};
  vec3 heading{0.0F, 0.0F, 1.0F};  ///< Level, and of unit length, from the caster to the target.
  quat facing = no_rotation;       ///< Turns +Z to the heading.
  double distance = 0.0;           ///< Measured level.
  double release = 0.0;            ///< When the front leaves the hand.
  double impact = 0.0;             ///< When it reaches the target.

  /// How much of the way the front has come, from 0 to 1.
  double front_progress(double time) const;
};

/// With no rules, release and impact are both at 0.
CastGeometry cast_geometry(const EffectInstance& instance, const CastRules* rules);

}  // namespace cantrip

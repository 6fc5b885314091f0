#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/color.hpp"
#include "core/ground.hpp"
#include "core/time.hpp"
#include "fx/route.hpp"

namespace cantrip {

/// How an ability is aimed. One that is cast on `self`, a boost, is not aimed at all.
enum class CastShape { zone, line, gate, ring, scribe, stroke, self };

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
  float radius = 2.0F;  ///< Of a zone, or the clear radius of a ring or a scribed circle.
  Color color = srgb(0x8FDCFF);
  Glyph glyph;

  // What the other shapes show while they are aimed.
  float width = 3.0F;   ///< Of a gate's opening.
  float height = 2.5F;  ///< Of a gate's jambs. A half circle springs from them.
  float hover = 0.3F;   ///< From the ground to the foot of a ring or a scribed circle.
  int lobes = 0;        ///< A ring's radius is multiplied by 1 + lobe_depth * cos(lobes * angle),
  float lobe_depth = 0.04F;  ///< with the angle measured from its crown.
  int segments = 24;
  int courses = 1;

  bool carries = false;  ///< Whether the caster rides the front, and stays where it lands.
};

/// The multipliers that a scene applies to all of its effects.
struct Gains {
  float speed = 1.0F;  ///< Of every front.
  float glow = 1.0F;
  float noise = 1.0F;
  float particles = 1.0F;
  float lights = 1.0F;
  float impact = 1.0F;
  float shake = 1.0F;

  bool operator==(const Gains&) const = default;
};

class Mount;

/// All that is stored of one playing effect. The rest is derived every frame, so edits reshape it.
struct EffectInstance {
  uint seed = 0;
  Placement caster;
  dvec3 target{0.0};
  Ticks start = 0;
  const Route* route = nullptr;    ///< Of a stroke cast, ending at the target. Its owner keeps it.
  bool held = false;               ///< It outlasts its duration, until it is dismissed.
  std::optional<Ticks> dismissal;  ///< When it was told to end, on the scene's clock.
  std::optional<Ticks> length;     ///< Takes the place of its duration, unless it loops.
  const Mount* mount = nullptr;    ///< What it is fastened to. Its owner keeps it.
  std::span<const double> tuning;  ///< Tuning::slots, if it has params of its own.
};

/// One part of a posed figure, as a capsule.
struct Limb {
  dvec3 from{0.0};
  dvec3 to{0.0};
  float radius = 0.0F;
};

/// A point of a posed figure's surface, in the frame of its feet.
struct SkinPoint {
  vec3 position{0.0F};
  vec3 normal = up_axis;
};

/// What an effect asks of the world that it plays in.
class EffectHost {
 public:
  virtual ~EffectHost() = default;

  virtual const Ground& ground() const = 0;

  /// Where the hand that casts `instance` is, at any time from the instance's start until now.
  virtual dvec3 hand_at(const EffectInstance& instance, Ticks time) const = 0;

  /// Likewise, where that caster's feet are, and which way it faces.
  virtual Placement body_at(const EffectInstance& instance, Ticks /*time*/) const {
    return instance.caster;
  }

  /// The caster's limbs: always the same ones, in the same order. The next call reuses the memory.
  virtual std::span<const Limb> limbs_at(const EffectInstance& /*instance*/, Ticks /*time*/) const {
    return {};
  }

  /// Fills `out` from an endless round of points that are scattered evenly by area over the
  /// caster's skin, starting at number `first`. A host that has no figure leaves it as it is.
  virtual void skin_at(const EffectInstance& /*instance*/, Ticks /*time*/, uint /*first*/,
                       std::span<SkinPoint> /*out*/) const {}
};

/// The layout and timing of one instance. Times are in seconds from its start.
struct CastGeometry {
  dvec3 caster{0.0};
  dvec3 target{0.0};
  vec3 heading{0.0F, 0.0F, 1.0F};  ///< Level, and of unit length, from the caster to the target.
  quat facing = no_rotation;       ///< Turns +Z to the heading.
  double distance = 0.0;           ///< Measured level, along the route if there is one.
  double release = 0.0;            ///< When the front leaves the hand.
  double impact = 0.0;             ///< When it reaches the target.

  const Route* route = nullptr;
  bool held = false;
  double dismissal = max_seconds;  ///< Never before the impact: a front that has left always lands.
  std::optional<double> length;    ///< Likewise.
  std::span<const double> tuning;

  /// How much of the way the front has come, from 0 to 1.
  double front_progress(double time) const;

  /// The way from the caster to the target, straight or not. Ask the ground for a point's height.
  dvec3 point_at(double metres) const;
  vec3 heading_at(double metres) const;

  /// When the front passes that point.
  double time_at(double metres) const;
};

/// With no rules, release and impact are both at 0.
CastGeometry cast_geometry(const EffectInstance& instance, const CastRules* rules,
                           float speed_gain = 1.0F);

}  // namespace cantrip

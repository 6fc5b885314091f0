#ifndef CANTRIP_LAYERS_TENTACLES_ARM_SHARED_H
#define CANTRIP_LAYERS_TENTACLES_ARM_SHARED_H

#include "layers/tentacles/spine.shared.h"

CANTRIP_SHARED_BEGIN

// Arms are drawn as instances of one strip: a grid with a row of suckers. A whip wraps one strip
// round itself, and a heavy arm two. The grid's vertices come first, and then each sucker's: a
// ring at its foot, a ring at its lip, and the bottom of its cup.
const int strip_columns = 6;
const int strip_grid_vertices = (spine_steps + 1) * (strip_columns + 1);
const int strip_suckers = 32;
const int sucker_sides = 8;
const int sucker_vertices = 2 * sucker_sides + 1;

/// One arm as it stands in this frame.
struct Arm {
  vec3 root;
  float span;   ///< The length that is out of the ground.
  vec3 inward;  ///< The pose's +X.
  float girth;  ///< The radius of its thickest part.
  vec3 up;      ///< The pose's +Y.
  float drawn;  ///< The share of it, counted from the tip, that is out of the ground.
  float seed;
  float flush;  ///< How excited it is: 0 at rest, and about 1 as it lands.
  float skin;   ///< The index of its ArmSkin.
  float strips;
  ArmPose pose;
};

/// What the arms of one layer share. tentacle_fields.cpp describes most of it.
struct ArmSkin {
  vec3 color;
  float roughness;
  vec3 belly_color;
  float belly_width;
  vec3 band_color;
  float band_strength;
  vec3 glow;
  float freckles;
  vec3 underglow;
  float underglow_height;
  vec3 foam_color;
  float wet_line;
  float band_count;
  float band_phase;  ///< In radians.
  float mottle;
  float warts;
  float translucency;
  float pulse;
  float taper;
  float twist;
  float sucker_size;
  float sucker_height;
  float sucker_spread;  ///< Of each row from the middle of the belly, in radians.
  float rim_width;
};

/// A point of an arm's spine, in local space.
CANTRIP_SHARED_FUNCTION vec3 arm_point(Arm arm, float share) {
  const mat3 local_from_pose = mat3(arm.inward, arm.up, cross(arm.inward, arm.up));
  return arm.root + local_from_pose * spine_point(arm.pose, share) * arm.span;
}

CANTRIP_SHARED_END

#endif

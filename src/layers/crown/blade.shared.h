#ifndef CANTRIP_LAYERS_CROWN_BLADE_SHARED_H
#define CANTRIP_LAYERS_CROWN_BLADE_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

/// Every blade is a grid with this many quads round it. One with fewer facets collapses some.
const uint blade_columns = 8U;

/// Its shadow has this many quads along it.
const uint blade_shadow_segments = 4U;

/// Seven even samples hold a gradient of two, three or four even stops exactly.
const uint crown_color_count = 7U;

/// One blade as it stands in this frame.
struct Blade {
  vec3 root;
  float height;  ///< Along its axis, so far.
  vec3 axis;
  float half_width;
  vec3 inward;  ///< Across the axis, toward the crown's centre.
  float seed;
  float facets;
  float flatness;  ///< Its thickness as a share of its width.
  float belly;     ///< How much it swells above the root.
  float bend;
  float roll;  ///< Of its flat side about the axis, at the root.
  float twist;
  float heat;   ///< Added to the crown's own.
  float burnt;  ///< From 0 while it is whole, to 1 when nothing is left.
  vec4 crown;   ///< In x, the index of its CrownLook.
};

/// What the blades of one crown share.
struct CrownLook {
  vec4 colors[crown_color_count];
  vec3 ash_color;
  float ash_length;
  float taper;
  float roughness;
  float sway;
  float climbed;  ///< How far the pattern has risen, in metres.
  float flame_size;
  float stretch;
  float warp;
  float sharp;
  float heat;
  float root_heat;
  float edge_heat;
  float fray;
  float gloss;
  float ember_width;
  uint first_blade;
  uint blade_count;
  uint casts_shadow;
  float scale;  ///< The layer's, for the sizes that the shaders fix.
  vec2 padding;
};

CANTRIP_SHARED_END

#endif

#ifndef CANTRIP_RENDER_VIEW_SHARED_H
#define CANTRIP_RENDER_VIEW_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

const uint max_cascades = 4U;

/// The camera, the light and the air of one frame. Every shader finds it at binding 0.
///
/// "Local" space has the world's axes and its origin at the unshaken camera. "Depth" is metres
/// along the camera's forward axis.
struct View {
  mat4 clip_from_local;  ///< Reversed depth, with no far plane.
  vec3 eye;
  float near_distance;
  vec3 right;
  float tan_half_width;
  vec3 up;
  float tan_half_height;
  vec3 forward;
  float fog_density;   ///< 1 / Lighting::fog_distance.
  vec3 sun_direction;  ///< Toward the light.
  float sun_tan_radius;
  vec3 sun_light;  ///< What a white surface that faces it shows.
  float ambient;
  vec3 rim_direction;
  float sky_rotation;
  vec3 rim_light;
  uint light_count;
  vec3 fog_color;
  uint cascade_count;
  vec3 zenith_color;
  float shadow_texel;         ///< One texel of a cascade, as a share of its width.
  vec4 ambient_harmonics[4];  ///< What a white surface shows: [0] + [1] x + [2] y + [3] z.
  mat4 cascade_from_local[max_cascades];  ///< To -1..1 across, and reversed 0..1 in depth.
  vec4 cascade_widths;                    ///< In metres.
};

CANTRIP_SHARED_END

#endif

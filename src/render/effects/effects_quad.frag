#version 460
// The raster path: the hardware finds the covered pixels, and blends.

#define STAMPS_BINDING 5
#define SHAPES_BINDING 7
#include "render/effects/shade.glsl"

layout(binding = 8) uniform sampler2D scene_depths;
layout(binding = 9) uniform sampler2D veil_colors;
layout(binding = 10) uniform sampler2D veil_depths;
layout(location = 0) flat in uint stamp_place;
layout(location = 0) out vec4 premultiplied;

void main() {
  const vec2 point = point_of(uvec2(gl_FragCoord.xy));
  const float scene_depth = texelFetch(scene_depths, ivec2(gl_FragCoord.xy), 0).r;
  Stamp stamp = read_stamp(stamp_place);
  Ink ink;
  if (takes_short_way(stamp)) {
    ink = shade_still_sprite(stamp, point, scene_depth);
  } else {
    read_rest(stamp_place, stamp);
    ink = shade_stamp(stamp, point, scene_depth);
  }
  if (has_veils) {
    ink.color = seen_through_veil(ink, texelFetch(veil_colors, ivec2(gl_FragCoord.xy), 0),
                                  texelFetch(veil_depths, ivec2(gl_FragCoord.xy), 0).r);
  }
  premultiplied = ink.amount * ink.color;
}

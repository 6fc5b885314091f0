#version 460
// The raster path: the hardware finds the covered pixels, and blends.

#define STAMPS_BINDING 5
#define SHAPES_BINDING 7
#define COAT_ROWS_BINDING 11
#define POOL_BINDING 13
#include "render/coats/shade_coated.glsl"

layout(binding = 8) uniform sampler2D scene_depths;
layout(binding = 9) uniform sampler2D veil_colors;
layout(binding = 10) uniform sampler2D veil_depths;
layout(location = 0) flat in uint stamp_place;
layout(location = 0) out vec4 premultiplied;

void main() {
  const vec2 point = point_of(uvec2(gl_FragCoord.xy));
  const float scene_depth = texelFetch(scene_depths, ivec2(gl_FragCoord.xy), 0).r;
  Stamp stamp = read_stamp(stamp_place);
  Ink ink = Ink(vec4(0.0), 0.0, 0.0);
  if (takes_short_way(stamp)) {
    ink = shade_still_sprite(stamp, point, scene_depth);
  } else if (is_plain_coat(stamp)) {
    ink = shade_plain(stamp, read_plain(stamp_place), point, scene_depth);
  } else {
    read_rest(stamp_place, stamp);
    if (is_any_coat(stamp)) {
      ink = shade_coated(stamp, unpack_coated(read_coated_rows(stamp_place)), point, scene_depth);
    } else if (inking != inking_bend) {
      ink = shade_stamp(stamp, point, scene_depth);
    }
  }
  if (has_veils) {
    ink.color = seen_through_veil(ink, texelFetch(veil_colors, ivec2(gl_FragCoord.xy), 0),
                                  texelFetch(veil_depths, ivec2(gl_FragCoord.xy), 0).r);
  }
  premultiplied = ink.amount * ink.color;
}

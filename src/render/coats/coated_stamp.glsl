// The stamps of coated primitives (render/effects/slab.shared.h).
//
// Most textured particles are plain: sprites that show one texture as it was painted. All but the
// place of the tap is then known beforehand, and fits in the six rows that a still sprite reads.
// Any other stamp carries its primitive's rows as they are.
#ifndef CANTRIP_RENDER_COATS_COATED_STAMP_GLSL
#define CANTRIP_RENDER_COATS_COATED_STAMP_GLSL

#include "render/coats/coated_rows.glsl"
#include "render/effects/slab.shared.h"

/// Rows 2 to 5. Places are in the pool, as shares of its size.
struct PlainStamp {
  vec3 far_color;
  float alpha;
  vec3 color_step;  ///< To the near side's.
  float frame_blend;
  vec4 corners;  ///< Of the frame, and of the next.
  vec2 size;
  vec3 fog;
  float mip;
  vec2 light;
  vec2 inset;  ///< As a share of the frame.
};

uvec4[4] pack_plain(PlainStamp it) {
  return uvec4[4](
      uvec4(pack_halves(vec4(it.far_color, it.alpha)),
            pack_halves(vec4(it.color_step, it.frame_blend))),
      floatBitsToUint(it.corners),
      uvec4(floatBitsToUint(it.size), pack_halves(vec4(it.fog, it.mip))),
      uvec4(pack_halves(vec4(it.light, it.inset)), 0U, floatBitsToUint(plain_coat_layer)));
}

PlainStamp unpack_plain(uvec4 rows[4]) {
  const vec4 far = unpack_halves(rows[0].xy);
  const vec4 step = unpack_halves(rows[0].zw);
  const vec4 fog = unpack_halves(rows[2].zw);
  const vec4 rest = unpack_halves(rows[3].xy);
  return PlainStamp(far.rgb, far.a, step.rgb, step.a, uintBitsToFloat(rows[1]),
                    uintBitsToFloat(rows[2].xy), fog.rgb, fog.a, rest.xy, rest.zw);
}

/// `footprint` is how much of u and of v a pixel spans.
PlainStamp plain_stamp(CoatHead coat, Coated it, vec2 footprint, vec2 pool_size) {
  const vec4 rectangle = numbers_of(coat, row_texture_rectangle);
  const FramePair frames = frames_at(coat, rectangle.xy, it.frame);
  const float mip = mip_for(footprint * rectangle.zw, numbers_of(coat, row_last_mips).x);
  const float opacity = it.colors[0].a;
  const float alpha = opacity * coat.cover;
  const vec3 far_color = it.colors[1].rgb * (opacity * it.clear);
  return PlainStamp(far_color, alpha, it.colors[0].rgb * (opacity * it.clear) - far_color,
                    frames.blend, vec4(frames.corner, frames.next_corner) / pool_size.xyxy,
                    rectangle.zw / pool_size, fog_on(it) * alpha, mip, it.normals[0].xy,
                    inset_at(mip, rectangle.zw) / rectangle.zw);
}

#endif

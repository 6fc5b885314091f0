// The colour of a coated stamp at one pixel. It adds to render/effects/shade.glsl. Define
// COAT_ROWS_BINDING, which takes two bindings, and POOL_BINDING first.
#ifndef CANTRIP_RENDER_COATS_SHADE_COATED_GLSL
#define CANTRIP_RENDER_COATS_SHADE_COATED_GLSL

#include "render/effects/shade.glsl"

BUFFER_READER(uvec4, coat_row, COAT_ROWS_BINDING)

#include "render/coats/coat.glsl"
#include "render/coats/coated_stamp.glsl"

bool is_plain_coat(Stamp stamp) {
  return has_coats && !is_software && stamp.layer == plain_coat_layer;
}

bool is_any_coat(Stamp stamp) {
  return has_coats && stamp.layer == any_coat_layer;
}

PlainStamp read_plain(uint place) {
  return unpack_plain(
      uvec4[4](read_row(place, 2U), read_row(place, 3U), read_row(place, 4U), read_row(place, 5U)));
}

CoatedRows read_coated_rows(uint place) {
  return CoatedRows(read_row(place, 5U).xy, read_row(place, 7U),
                    uvec4[3](read_row(place, 2U), read_row(place, 3U), read_row(place, 4U)));
}

Ink shade_plain(Stamp stamp, PlainStamp plain, vec2 point, float scene_depth) {
  const vec2 weights = sprite_uv(stamp, point);
  const vec2 place = 2.0 * weights - 1.0;
  const vec2 tap =
      clamp(vec2(weights.x, 1.0 - weights.y), plain.inset, 1.0 - plain.inset) * plain.size;
  vec4 texel = textureLod(texture_pool, plain.corners.xy + tap, plain.mip);
  if (plain.frame_blend > 0.0) {
    texel =
        mix(texel, textureLod(texture_pool, plain.corners.zw + tap, plain.mip), plain.frame_blend);
  }
  const vec3 tint = plain.far_color + plain.color_step * lit_share(plain.light, place);
  const float inside = float(max(abs(place.x), abs(place.y)) < 1.0);
  return Ink(vec4(texel.rgb * tint + texel.a * plain.fog, texel.a * plain.alpha),
             inside * soft_fade(stamp, stamp.depth_scale, scene_depth), stamp.depth_scale);
}

/// How much of u and of v a pixel spans, from the slopes of the corners' weights.
vec2 footprint_at(Stamp stamp, Coated it, vec2 weights, float scale) {
  const vec2 sum_slope = stamp.u_edge.xy + stamp.v_edge.xy + stamp.origin_edge.xy;
  const mat2 weight_slopes =
      mat2(stamp.u_edge.xy - weights.x * sum_slope, stamp.v_edge.xy - weights.y * sum_slope) *
      scale;
  const mat2 uv_slopes =
      weight_slopes * transpose(mat2(it.uvs[1] - it.uvs[0], it.uvs[2] - it.uvs[0]));
  return vec2(length(uv_slopes[0]), length(uv_slopes[1]));
}

/// The normal of a dome, or of a tube, whose x and y are known.
vec3 rounded(vec2 across) {
  const vec2 kept = across / max(length(across), 1.0);
  return vec3(kept, sqrt(max(1.0 - dot(kept, kept), 0.0)));
}

/// Any coated stamp, at a point that it covers.
Ink shade_coated(Stamp stamp, Coated it, vec2 point, float scene_depth) {
  const CoatHead coat = read_coat(it.coat);
  const vec3 edges = edges_at(stamp, point);
  const float scale = 1.0 / (edges.x + edges.y + edges.z);
  const vec2 weights = clamp(edges.xy * scale, 0.0, 1.0);
  const vec3 shares = vec3(1.0 - weights.x - weights.y, weights);
  const float depth = stamp.depth_scale * scale;

  vec4 tint;
  vec3 normal;
  if (it.is_triangle) {
    tint = mat3x4(it.colors[0], it.colors[1], it.colors[2]) * shares;
    tint.a *= saturate((depth - slab.near_distance) * (1.0 / near_fade_distance));
    normal = mat3(it.normals[0], it.normals[1], it.normals[2]) * shares;
    normal = has(coat, coat_is_solid) ? unit_or_zero(normal) : rounded(normal.xy);
  } else {
    const vec2 place = 2.0 * weights - 1.0;
    const mat2 axes = mat2(unit_or_zero(stamp.u_edge.xy), unit_or_zero(stamp.v_edge.xy));
    tint = mix(it.colors[1], it.colors[0], lit_share(it.normals[0].xy, place));
    normal = rounded(axes * place * vec2(1.0, -1.0));
  }
  const CoatShade shade =
      shade_coat(coat, CoatPoint(mat3x2(it.uvs[0], it.uvs[1], it.uvs[2]) * shares,
                                 footprint_at(stamp, it, weights, scale), normal, it.frame,
                                 dot(it.dissolves, shares), it.seed, scene_depth - depth));

  const float amount = max(tint.a, 0.0) * soft_fade(stamp, depth, scene_depth);
  if (inking == inking_bend) {
    const float pixels_per_metre = uintBitsToFloat(coat_row(coat_header_row).w) / depth;
    const vec2 pixels = shade.bend * vec2(1.0, -1.0) * pixels_per_metre;
    return Ink(vec4(pixels, length(pixels) / depth, 0.0), amount, depth);
  }
  const float alpha = shade.coverage * coat.cover;
  const vec3 light =
      (shade.color * max(tint.rgb, 0.0) + shade.glow) * it.clear + fog_on(it) * alpha;
  return Ink(vec4(light, alpha), amount, depth);
}

#endif

// The colour of one stamp at one pixel, for the tiled path and the raster path alike.
// Define STAMPS_BINDING and SHAPES_BINDING first.
#ifndef CANTRIP_RENDER_EFFECTS_SHADE_GLSL
#define CANTRIP_RENDER_EFFECTS_SHADE_GLSL

#include "render/effects/shape_atlas.shared.h"
#include "render/effects/slab.glsl"
#include "render/math.glsl"

layout(constant_id = 1) const uint shape_resolution = 128U;

/// Whether turbulence takes a second texture tap, to fray what it sways.
layout(constant_id = 2) const bool frays = true;

/// Whether the frame has veils (render/veils/veil.glsl).
layout(constant_id = 3) const bool has_veils = false;

layout(constant_id = 4) const uint inking = inking_color;

/// Whether any stamp wears an effect material (render/coats/shade_coated.glsl).
layout(constant_id = 5) const bool has_coats = false;

BUFFER_READER(uvec4, stamp_row, STAMPS_BINDING)
layout(binding = SHAPES_BINDING) uniform sampler2DArray shapes;

/// The share of a sheet's height over which its foot fades in.
const float sheet_foot = 0.07;

// Of inking_outline. The line lies just inside the side.
const float outline_half_width = 0.7;
const float outline_opacity = 0.45;

uvec4 read_row(uint place, uint row) {
  return stamp_row(place * rows_per_stamp + row);
}

/// Reads all that a still sprite needs.
Stamp read_stamp(uint place) {
  const vec4 u_edge = uintBitsToFloat(read_row(place, 0U));
  const vec4 v_edge = uintBitsToFloat(read_row(place, 1U));
  const vec4 second = uintBitsToFloat(read_row(place, 2U));
  const vec4 step = uintBitsToFloat(read_row(place, 3U));
  const vec4 tone = uintBitsToFloat(read_row(place, 4U));
  const uvec4 cell = read_row(place, 5U);
  const vec3 shape = uintBitsToFloat(cell.yzw);
  return Stamp(u_edge.xyz, u_edge.w, v_edge.xyz, v_edge.w, second.rgb, second.a, step.rgb, step.a,
               tone, cell.x, shape.x, shape.y, shape.z, vec3(0.0), 0U, vec2(0.0), vec2(0.0), 0.0,
               0.0, 0.0, 0.0);
}

void read_rest(uint place, inout Stamp stamp) {
  const uvec4 edge = read_row(place, 6U);
  const vec4 uv = uintBitsToFloat(read_row(place, 7U));
  const vec4 rest = uintBitsToFloat(read_row(place, 8U));
  stamp.origin_edge = uintBitsToFloat(edge.xyz);
  stamp.is_triangle = edge.w;
  stamp.uv_origin = uv.xy;
  stamp.uv_span = uv.zw;
  stamp.origin_opacity = rest.x;
  stamp.opacity_step = rest.y;
  stamp.turbulence = rest.z;
  stamp.phase = rest.w;
}

vec4 sample_cell(Stamp stamp, vec2 uv, float layer) {
  const vec2 texel = 1.0 / vec2(shape_layer_size(shape_resolution));
  const vec2 corner = vec2(stamp.cell_corner & 0xFFFFU, stamp.cell_corner >> 16U) * (0.5 * texel);
  return textureLod(shapes, vec3(corner + uv * (stamp.cell_side * texel), layer), 0.0);
}

/// A colour with its alpha, and how much of it there is. Their product is premultiplied.
struct Ink {
  vec4 color;
  float amount;
  float depth;
};

/// The picture already has the veil V over it. Ink that lies behind V is blended over both all the
/// same, as ink that has V over it: that gives exactly what sorting the three would.
vec4 seen_through_veil(Ink ink, vec4 veil, float veil_depth) {
  const vec3 behind = ink.color.rgb * (1.0 - veil.a) + ink.color.a * veil.rgb;
  return vec4(ink.depth > veil_depth ? behind : ink.color.rgb, ink.color.a);
}

Ink ink_of(Stamp stamp, vec4 texel, float threshold, float opacity, float depth) {
  const float margin = texel.g - threshold;
  const float tone = saturate(dot(stamp.tone.xyz, vec3(margin, texel.ba)) + stamp.tone.w);
  const vec3 color = stamp.second_color + tone * tone * stamp.color_step;
  return Ink(vec4(color, stamp.alpha), texel.r * saturate(margin * abs(stamp.sharpness)) * opacity,
             depth);
}

float soft_fade(Stamp stamp, float depth, float scene_depth) {
  return saturate((scene_depth - depth) * stamp.hardness);
}

vec2 sprite_uv(Stamp stamp, vec2 point) {
  const vec2 column =
      vec2(stamp.u_edge.x, stamp.v_edge.x) * point.x + vec2(stamp.u_edge.z, stamp.v_edge.z);
  return vec2(stamp.u_edge.y, stamp.v_edge.y) * point.y + column;
}

/// Outside the sprite, the clamp lands on the cell's empty border.
Ink shade_still_sprite(Stamp stamp, vec2 point, float scene_depth) {
  const vec4 texel = sample_cell(stamp, clamp(sprite_uv(stamp, point), 0.0, 1.0), stamp.layer);
  return ink_of(stamp, texel, stamp.threshold, soft_fade(stamp, stamp.depth_scale, scene_depth),
                stamp.depth_scale);
}

/// The u, v and origin edges at a point, rounded alike for every triangle that shares one.
vec3 edges_at(Stamp stamp, vec2 point) {
  const mat3 edges = transpose(mat3(stamp.u_edge, stamp.v_edge, stamp.origin_edge));
  precise const vec3 values = (edges[0] * point.x + edges[2]) + edges[1] * point.y;
  return values;
}

/// What an edge's value must exceed. A pixel right on an edge belongs to one side of it only.
float edge_limit(vec3 edge) {
  return (edge.x != 0.0 ? edge.x : edge.y) > 0.0 ? -1e-30 : 0.0;
}

bool covers(Stamp stamp, vec2 point) {
  const vec3 edges = edges_at(stamp, point);
  const bool in_triangle = edges.z > edge_limit(stamp.origin_edge);
  const bool in_sprite = max(edges.x, edges.y) < 1.0;
  return all(bvec3(edges.x > edge_limit(stamp.u_edge), edges.y > edge_limit(stamp.v_edge),
                   stamp.is_triangle != 0U ? in_triangle : in_sprite));
}

/// Like a sine with a period of 1, from -1 to 1.
float wave(float turns) {
  const float saw = fract(turns) - 0.5;
  return saw * (8.0 - 16.0 * abs(saw));
}

/// How far turbulence moves a point of a shape (xy) and its erosion order (z). All of it climbs,
/// and loops with the phase. The foot holds still, and a sprite's sides do too.
vec3 stir(Stamp stamp, vec2 uv, bool is_sheet) {
  const float sway = wave(1.3 * uv.y - 2.0 * stamp.phase + (is_sheet ? 3.0 : 0.4) * uv.x);
  vec3 shift = vec3(0.11 * sway, 0.0, 0.0);
  if (frays) {
    const vec2 place = vec2(uv.x, uv.y * sheet_height) * (is_sheet ? 2.0 : 0.6);
    const vec2 drift = vec2(0.37 * stamp.layer, -stamp.phase * (is_sheet ? 3.0 : 1.0));
    const vec3 noise = sample_cell(stamp, fract(place + drift), float(turbulence_layer)).rbg - 0.5;
    shift += noise * vec3(0.3, 0.3, 0.9);
  }
  const vec2 room = is_sheet ? vec2(0.3, 0.6) : max(4.0 * uv * (1.0 - uv), 0.0);
  return stamp.turbulence * uv.y * shift * vec3(room, 1.0);
}

float pixels_to_nearest_side(Stamp stamp, vec3 edges) {
  const vec3 slopes =
      vec3(length(stamp.u_edge.xy), length(stamp.v_edge.xy), length(stamp.origin_edge.xy));
  const vec3 inside = edges / max(slopes, 1e-30);
  const vec2 opposite = (1.0 - edges.xy) / max(slopes.xy, 1e-30);
  return min(min(inside.x, inside.y),
             stamp.is_triangle != 0U ? inside.z : min(opposite.x, opposite.y));
}

Ink debug_ink(Stamp stamp, vec3 edges, float depth, float scene_depth) {
  const float seen = float(depth >= slab.near_distance && depth < scene_depth);
  if (inking == inking_count) {
    return Ink(vec4(1.0, 0.0, 0.0, 0.0), seen, depth);
  }
  const float line =
      saturate(1.0 - abs(pixels_to_nearest_side(stamp, edges) / outline_half_width - 1.0));
  return Ink(vec4(1.0), seen * line * outline_opacity, depth);
}

/// Any stamp, at a point that it covers.
Ink shade_stamp(Stamp stamp, vec2 point, float scene_depth) {
  const vec3 edges = edges_at(stamp, point);
  const float scale = 1.0 / (edges.x + edges.y + edges.z);
  const vec2 weights = clamp(edges.xy * scale, 0.0, 1.0);
  const float depth = stamp.depth_scale * scale;
  if (inking != inking_color) {
    return debug_ink(stamp, edges, depth, scene_depth);
  }
  const vec2 uv = stamp.uv_origin + stamp.uv_span * weights;

  const bool is_sheet = is_sheet_layer(uint(stamp.layer));
  const vec3 shift = stir(stamp, uv, is_sheet);
  const vec2 moved = uv + shift.xy;
  const vec2 streamed = fract(vec2(moved.x, moved.y * sheet_height - stamp.phase));
  const vec4 texel = sample_cell(stamp, is_sheet ? streamed : clamp(moved, 0.0, 1.0), stamp.layer);

  // A sheet keeps less with height, and its foot starts softly.
  const float height = is_sheet ? uv.y : 0.0;
  const float foot_fade = is_sheet ? saturate(uv.y * (1.0 / sheet_foot)) : 1.0;
  const float threshold = mix(mix(stamp.threshold, 1.0, shift.z), 1.0, height);
  const float near_fade = saturate((depth - slab.near_distance) * (1.0 / near_fade_distance));
  const float opacity = (stamp.origin_opacity + stamp.opacity_step * weights.x) *
                        (stamp.is_triangle != 0U ? near_fade : 1.0) * foot_fade * foot_fade *
                        soft_fade(stamp, depth, scene_depth);
  return ink_of(stamp, texel, threshold, opacity, depth);
}

#endif

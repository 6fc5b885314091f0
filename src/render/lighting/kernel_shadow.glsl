// The shadows that kernels cast (RenderFeature::cast_shadows). They lie in words, which no sampler
// can compare or filter.
#ifndef CANTRIP_RENDER_LIGHTING_KERNEL_SHADOW_GLSL
#define CANTRIP_RENDER_LIGHTING_KERNEL_SHADOW_GLSL

#include "render/gbuffer.glsl"
#include "render/lighting/sun_shadow.glsl"

/// Sunlight goes on into a crown, through gaps and from leaf to leaf. Most of it falls to a third
/// in the first of these many metres, and the share that leaves scatter does in the second.
const vec2 leafy_depths = vec2(0.55, 3.5);
const float scattered_share = 0.16;

/// Trees are tall, so their shadows grow softer than a figure's. In metres.
const float softest_crown_gap = 24.0;

/// One cascade gives way to the next over this share of its half width.
const float cascade_overlap = 0.12;

/// How many metres nearer the sun each of the four texels round a tap is.
vec4 gaps_round(usampler2D atlas, ShadowPoint point, vec3 tap) {
  return (uintBitsToFloat(textureGather(atlas, tap.xy)) - tap.z) * point.width;
}

vec4 light_among_leaves(vec4 gaps) {
  const vec4 depths = max(gaps, 0.0);
  return mix(exp(-depths / leafy_depths.x), exp(-depths / leafy_depths.y), scattered_share);
}

float filtered_light(usampler2D atlas, ShadowPoint point, vec3 tap, bool is_leaf) {
  // A texel's corner is where the sampler and this sum are sure to agree.
  const vec2 size = vec2(textureSize(atlas, 0));
  const vec2 place = tap.xy * size - 0.5;
  const vec4 gaps = gaps_round(atlas, point, vec3((floor(place) + 1.0) / size, tap.z));
  const vec4 lit = is_leaf ? light_among_leaves(gaps) : step(gaps, vec4(0.0));
  return blend_corners(lit.wzxy, fract(place));
}

/// An imposter's surface is known only to a texel, which is a pixel or two. So what is neither
/// ground nor leaf takes its shadow from this many pixels out, and at most this many metres.
const float clearance_pixels = 2.0;
const float most_clearance = 0.25;

vec3 clear_of_itself(vec3 position, vec4 shape, float lines) {
  const float clearance =
      min(clearance_pixels * pixel_width(depth_of(position), lines), most_clearance);
  const bool is_solid = shape.w < 0.5 && unpack_airiness(shape).translucency == 0.0;
  return position + from_octahedron(shape.xy) * (is_solid ? clearance : 0.0);
}

ShadowPoint kernel_shadow_point(vec3 position, vec3 normal, bool is_leaf, float texel_share,
                                uint cascade) {
  return shadow_point(position, is_leaf ? view.sun_direction : normal,
                      is_leaf ? 0.5 * view.sun_direction : solid_lift(normal), texel_share, cascade,
                      view.cascade_count);
}

/// For cascade_at.
float dithered_margin(float spin) {
  return cascade_margin - cascade_overlap * spin;
}

/// How far from its point a tap can lie, in metres.
float widest_penumbra(float cascade_width, float texel_share) {
  return cascade_width *
         max(min(softest_crown_gap * view.sun_tan_radius / cascade_width, 0.01), texel_share);
}

/// As sun_visibility.
float kernel_sun_visibility(usampler2D atlas, vec3 position, vec3 normal, bool is_leaf, float spin,
                            const int taps) {
  const float texel_share = 1.0 / float(textureSize(atlas, 0).y);
  const uint cascade = cascade_at(position, dithered_margin(spin), view.cascade_count);
  const ShadowPoint point = kernel_shadow_point(position, normal, is_leaf, texel_share, cascade);
  if (taps == 1) {
    return mix(1.0, filtered_light(atlas, point, vec3(point.uv, point.depth), is_leaf),
               point.presence);
  }
  const float texel = point.width * texel_share;
  const float widest = widest_penumbra(point.width, texel_share);
  vec2 direction = vec2(cos(spin * tau), sin(spin * tau));

  // Each tap is of four texels, so half as many will do.
  const int search_taps = taps / 4 + 1;
  float gap = 0.0;
  float blockers = 1e-6;
  for (int index = 0; index < search_taps; ++index) {
    const vec3 tap = shadow_tap(point, direction, index == 0 ? 0.0 : widest, index, search_taps);
    const vec4 gaps = gaps_round(atlas, point, tap);
    gap += dot(max(gaps, 0.0), vec4(1.0));
    blockers += dot(vec4(greaterThan(gaps, vec4(0.0))), vec4(1.0));
    direction = golden_turn * direction;
  }
  const float radius = clamp(gap / blockers * view.sun_tan_radius, 0.7 * texel, widest);

  const int light_taps = taps / 2;
  float lit = 0.0;
  for (int index = 0; index < light_taps; ++index) {
    const vec3 tap = shadow_tap(point, direction, radius, index, light_taps);
    lit += filtered_light(atlas, point, tap, is_leaf);
    direction = golden_turn * direction;
  }
  return mix(1.0, lit / float(light_taps), point.presence);
}

#endif

// Percentage-closer soft shadows (Fernando 2005): sharp at the foot of a caster, and soft far from
// it.
#ifndef CANTRIP_RENDER_LIGHTING_SUN_SHADOW_GLSL
#define CANTRIP_RENDER_LIGHTING_SUN_SHADOW_GLSL

#include "render/noise.glsl"
#include "render/view.glsl"

/// The gap between caster and receiver beyond which a shadow grows no softer, in metres.
const float softest_gap = 4.0;

/// The share of a cascade's half width that may be read from, leaving room for the filter.
const float cascade_margin = 0.94;

/// A point in a cascade, with the slope of its surface, so that taps can follow the surface.
struct ShadowPoint {
  vec2 uv;
  float depth;
  vec2 depth_slope;  ///< Depth gained for each metre across the cascade.
  vec2 uv_per_metre;
  float width;

  /// Falls to 0 at the rim of the last cascade.
  float presence;
};

/// The finest that holds a point within `margin` of its middle, or else the last.
uint cascade_at(vec3 position, float margin, const uint cascades) {
  uint cascade = cascades - 1U;
  for (uint index = cascade; index-- > 0U;) {
    const vec3 inside = (view.cascade_from_local[index] * vec4(position, 1.0)).xyz;
    const vec3 reach = abs(vec3(inside.xy, inside.z * 2.0 - 1.0));
    cascade = max(max(reach.x, reach.y), reach.z) < margin ? index : cascade;
  }
  return cascade;
}

/// The point is moved by `lift` texels, each of which is `texel_share` of the cascade's width.
ShadowPoint shadow_point(vec3 position, vec3 normal, vec3 lift, float texel_share, uint cascade,
                         const uint cascades) {
  const mat4 cascade_from_local = view.cascade_from_local[cascade];
  const float width = view.cascade_widths[cascade];
  const vec3 lifted = position + lift * (width * texel_share);
  const vec3 point = (cascade_from_local * vec4(lifted, 1.0)).xyz;
  const vec3 facing = mat3(cascade_from_local) * normal * width * vec3(0.5, 0.5, 1.0);
  const vec2 atlas_scale = vec2(1.0 / float(cascades), 1.0);
  const float rim = max(max(abs(point.x), abs(point.y)), abs(point.z * 2.0 - 1.0));
  return ShadowPoint((point.xy * 0.5 + 0.5 + vec2(cascade, 0.0)) * atlas_scale, point.z,
                     -facing.xy / (max(facing.z, 0.25) * width), atlas_scale / width, width,
                     1.0 - smoothstep(0.8, cascade_margin, cascade + 1U < cascades ? 0.0 : rim));
}

/// What keeps a solid surface clear of its own depth, in texels.
vec3 solid_lift(vec3 normal) {
  return normal * 1.5 + view.sun_direction * 0.7;
}

/// Tap `index` of `count` on a disc, as a place in the atlas and the receiver's depth there.
vec3 shadow_tap(ShadowPoint point, vec2 direction, float radius, int index, int count) {
  const vec2 offset = direction * radius * sqrt((float(index) + 0.5) / float(count));
  return vec3(point.uv + offset * point.uv_per_metre, point.depth + dot(offset, point.depth_slope));
}

/// How much of the sun a surface sees. `spin` turns the taps from pixel to pixel.
float sun_visibility(sampler2D depths, sampler2DShadow comparisons, vec3 position, vec3 normal,
                     float spin, const uint cascades, const int taps) {
  const ShadowPoint point = shadow_point(position, normal, solid_lift(normal), view.shadow_texel,
                                         cascade_at(position, cascade_margin, cascades), cascades);
  if (taps == 1) {
    return mix(1.0, textureLod(comparisons, vec3(point.uv, point.depth), 0.0), point.presence);
  }
  const float texel = point.width * view.shadow_texel;
  const float widest = clamp(softest_gap * view.sun_tan_radius, texel, 0.02 * point.width);
  vec2 direction = vec2(cos(spin * tau), sin(spin * tau));

  const int search_taps = taps / 2 + 1;
  float gaps = 0.0;
  float blockers = 1e-6;
  for (int index = 0; index < search_taps; ++index) {
    const vec3 tap = shadow_tap(point, direction, index == 0 ? 0.0 : widest, index, search_taps);
    const float gap = (textureLod(depths, tap.xy, 0.0).x - tap.z) * point.width;
    gaps += max(gap, 0.0);
    blockers += float(gap > 0.0);
    direction = golden_turn * direction;
  }
  const float radius = clamp(gaps / blockers * view.sun_tan_radius, texel, widest);

  float lit = 0.0;
  for (int index = 0; index < taps; ++index) {
    lit += textureLod(comparisons, shadow_tap(point, direction, radius, index, taps), 0.0);
    direction = golden_turn * direction;
  }
  return mix(1.0, lit / float(taps), point.presence);
}

#endif

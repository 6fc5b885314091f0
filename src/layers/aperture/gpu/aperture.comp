#version 460
// A hole that hides the room and writes depth, and the stroke of fire round it.

#include "layers/aperture/aperture.shared.h"
#include "render/coverage.glsl"
#include "render/geometry.glsl"
#include "render/noise.glsl"
#include "render/ramp.glsl"
#include "render/veils/veil.glsl"

layout(binding = 7) uniform Apertures {
  ApertureDraw apertures[apertures_per_dispatch];
};

/// Where a pixel's ray crosses an aperture's plane.
struct Crossing {
  float depth;
  float range;      ///< From the centre.
  float angle;      ///< From 0 at the foot, to a full turn.
  float footprint;  ///< How much `range` changes across the pixel.
};

Crossing crossing_of(ApertureDraw aperture, VeilPixel pixel) {
  const vec3 normal = cross(aperture.across, aperture.up);
  const float closing = plane_approach(pixel.ray, normal);
  const float depth = dot(aperture.centre - view.eye, normal) / closing;
  const vec3 offset = view.eye + pixel.ray * depth - aperture.centre;
  const float range = max(length(offset), 1e-5);

  // A step across the picture slides the point along the ray, back onto the plane.
  const vec3 outward = offset / range;
  const vec3 slope = outward - normal * dot(pixel.ray, outward) / closing;
  const float footprint =
      pixel.spread * abs(depth) * length(vec2(dot(slope, view.right), dot(slope, view.up)));
  const float angle = pi - atan(dot(offset, aperture.across), dot(offset, aperture.up) + 1e-9);
  return Crossing(depth, range, angle, max(footprint, 1e-5));
}

vec3 fire_color(ApertureDraw aperture, float heat) {
  return heat_glow(aperture.glow, heat, 0.15);
}

/// Each strand leaves the line, swings out and dies, and all go round at their own pace.
vec3 strand_light(ApertureDraw aperture, Crossing point, float heat) {
  vec3 light = vec3(0.0);
  for (float strand = 0.0; strand < aperture.strands; ++strand) {
    const vec4 rolls = cell_rolls(vec2(strand, floor(aperture.seed * 4096.0)));
    const float pace = 0.625 + floor(rolls.x * 8.0) / 8.0;
    const float repeats = 1.0 + floor(rolls.y * 3.0);
    const float along = fract(repeats * (point.angle / tau - pace * aperture.turned) + rolls.z);
    const float swing = aperture.strand_spread * mix(0.15, 1.0, rolls.w * rolls.w) * along * along;
    const float life = smoothstep(0.0, 0.2, along) * (1.0 - smoothstep(0.55, 1.0, along));
    const float half_width = aperture.width * mix(0.4, 0.15, along);
    light += fire_color(aperture, heat * mix(0.95, 0.5, along)) * life *
             soft_line_coverage(point.range - aperture.radius - swing, half_width, point.footprint);
  }
  return light;
}

/// How much of the stroke is at an angle, from one lap of the spark (x), and that times the heat
/// of its trail (y). Both ends fade, and over more length away from the line, where the glow is.
vec2 lap_of_stroke(ApertureDraw aperture, float angle, float off_line) {
  const float feather = (aperture.feather + 2.0 * off_line) / aperture.radius;
  const float behind = aperture.drawn - angle;
  const float present =
      smoothstep(-feather, feather, angle) * smoothstep(-0.5 * feather, 0.5 * feather, behind);
  const float closing = 1.0 - smoothstep(-feather, feather, angle - tau);
  return present * closing * vec2(1.0, exp(-max(behind, 0.0) * aperture.radius / aperture.trail));
}

vec3 ring_light(ApertureDraw aperture, Crossing point) {
  const float off = point.range - aperture.radius;
  // The stroke's two ends lie across the seam of the angle, so the laps on either side count too.
  const vec2 stroke = lap_of_stroke(aperture, point.angle - tau, abs(off)) +
                      lap_of_stroke(aperture, point.angle, abs(off)) +
                      lap_of_stroke(aperture, point.angle + tau, abs(off));
  const float boost = 1.0 + (aperture.trail_heat - 1.0) * stroke.y / max(stroke.x, 1e-4);
  const float heat = aperture.heat * sqrt(sqrt(boost));

  const float reach = off < 0.0 ? aperture.inner : aperture.outer;
  const float glow = exp(-abs(off) / reach) * (1.0 - smoothstep(2.0, 4.0, abs(off) / reach));
  const vec3 light = fire_color(aperture, heat * 1.15) *
                         soft_line_coverage(off, 0.5 * aperture.width, point.footprint) +
                     fire_color(aperture, heat * aperture.halo * (0.5 + 0.9 * glow)) * glow +
                     strand_light(aperture, point, heat);
  return light * stroke.x * sqrt(boost);
}

void draw_aperture(ApertureDraw aperture, VeilPixel pixel) {
  const Crossing point = crossing_of(aperture, pixel);
  if (point.depth < view.near_distance || point.depth > pixel.scene_depth ||
      point.range > aperture_reach(aperture)) {
    return;
  }
  const float edge = min(aperture.hole_edge, aperture.hole_radius) + point.footprint;
  const float hole = saturate((aperture.hole_radius - point.range) / edge);
  const float above_ground = saturate((pixel.scene_depth - point.depth) / aperture.outer);
  const vec3 light = ring_light(aperture, point) * above_ground;

  // A hole takes the air away too.
  const float clear = fog_transmittance(point.depth * length(pixel.ray));
  add_clear_veil(vec4(aperture.hole_color * hole + light * clear, hole), point.depth);
  if (hole >= 1.0) {
    write_scene_depth(point.depth);
  }
}

void draw_veils(VeilPixel pixel) {
  for (uint index = 0U; index < veil_count; ++index) {
    draw_aperture(apertures[index], pixel);
  }
}

#version 460
// Joins a fire's licks into one field of heat, which rising eddies bend and eat away.
// licks_feature.cpp lays out the rows, and docs/boosts.md gives the maths.

#include "render/noise.glsl"
#include "render/veils/veil.glsl"

layout(binding = 7) uniform samplerBuffer fire_rows;
layout(binding = 8) uniform samplerBuffer bunch_rows;

layout(constant_id = 0) const uint detail = 2U;

const int rows_per_fire = 10;
const int rows_per_lick = 4;
const int rows_per_bunch = 17;

/// A surface less than this far behind a lick, and off the ground, is taken for the thing that
/// burns.
const float burning_depth = 0.9;
const float burning_height = 0.15;

/// The place in the gradient that colours the halo.
const float halo_level = 0.55;

/// What a folded noise comes to when it is too fine to be seen.
const float mean_fold = 0.36;

struct FireStyle {
  float frequency;
  float squash;
  float risen;
  float ragged;
  float edge;
  float halo;
  float halo_width;
  float softness;
  float merge;
  float clearance;
  float seed;
  float streams;
};

/// One pixel, as every lick of a fire needs it.
struct FirePixel {
  vec2 point;  ///< On the plane one metre in front of the camera.
  vec2 push;   ///< Of the eddies. At most 1 long.
  float scene_depth;
  float clearance;
};

struct HeatField {
  float hottest;
  vec2 on_hottest;  ///< Metres across and along the chain of licks.
  float total;
  float glow;
  float depth_sum;
  float depth_weight;
};

FireStyle fetch_style(int row) {
  const vec4 eddies = texelFetch(fire_rows, row + 5);
  const vec4 edges = texelFetch(fire_rows, row + 6);
  const vec4 rest = texelFetch(fire_rows, row + 7);
  return FireStyle(eddies.x, eddies.y, eddies.z, eddies.w, edges.x, edges.y, edges.z, edges.w,
                   rest.x, rest.y, rest.z, rest.w);
}

bool is_inside(vec2 point, vec4 box) {
  return all(greaterThan(point, box.xy)) && all(lessThan(point, box.zw));
}

/// A point among the eddies. Layers climb at different paces, so the fire changes as it rises.
vec2 eddy_cell(FireStyle style, vec2 metres, float pace) {
  return metres * style.frequency * vec2(1.0, style.squash) + vec2(style.seed, -pace * style.risen);
}

/// The curl of a noise, which winds a tongue where a plain warp would only dent it.
vec2 eddy_push(FireStyle style, vec2 metres) {
  const vec3 broad = value_noise_and_slope(eddy_cell(style, metres, 0.8) * vec2(0.3, 0.7));
  const vec3 fine = value_noise_and_slope(eddy_cell(style, metres, 1.15) * vec2(0.7, 1.5) + 0.37);
  const vec2 curl = 1.2 * vec2(broad.z, -0.5 * broad.y) + 0.6 * vec2(fine.z, -0.5 * fine.y);
  return curl * inversesqrt(1.0 + dot(curl, curl));
}

/// How far the eddies cool the fire (x), and the threads in it (y), which are the creases of a
/// folded noise. Both run from 0 to 1.
vec2 eddy_pattern(FireStyle style, vec2 metres, vec2 push, float pixel_metres) {
  const float broad = value_noise(eddy_cell(style, metres, 1.0) + 0.8 * push);
  float folded = mean_fold;
  if (detail > 0U) {
    const vec2 cell = (eddy_cell(style, metres, 1.25) + push + broad) * vec2(1.7, 1.0);
    const float resolved = saturate(1.6 - 5.0 * pixel_metres * style.frequency);
    folded = mix(folded, abs(2.0 * value_noise(cell + 11.5) - 1.0), resolved);
  }
  const float crease = 1.0 - folded;
  return vec2(smoothstep(0.0, 0.95, 0.6 * broad + 0.55 * folded), crease * crease * crease);
}

void add_lick(inout HeatField field, int row, FirePixel pixel, FireStyle style) {
  const vec4 line = texelFetch(bunch_rows, row);
  const vec4 radii_heats = texelFetch(bunch_rows, row + 1);
  const vec4 sways_depths = texelFetch(bunch_rows, row + 2);
  const vec4 course_measure = texelFetch(bunch_rows, row + 3);
  const vec2 measure = course_measure.zw;

  const vec2 plain = pixel.point - line.xy;
  const float plain_along = saturate(dot(plain, measure));
  const float sway = mix(sways_depths.x, sways_depths.y, plain_along);
  const vec2 offset = plain + pixel.push * (sway / sways_depths.z);
  const float beyond = dot(offset, measure);
  const float along = saturate(beyond);
  const float depth = mix(sways_depths.z, sways_depths.w, along);
  const float radius = max(mix(radii_heats.x, radii_heats.y, along), 1e-4);
  const float gap = length(offset - line.zw * along) * depth;

  const float room = pixel.scene_depth - depth;
  const float seen = saturate((room + radius) / (style.softness + radius));
  const float cleared = pixel.clearance * (1.0 - smoothstep(0.7, 1.3, room / burning_depth));
  const float peak = mix(radii_heats.z, radii_heats.w, along) * seen * (1.0 - cleared);
  const float heat = peak * saturate(1.0 - gap * gap / (radius * radius));

  const float plain_gap = length(plain - line.zw * plain_along) * depth;
  const float near = saturate(1.0 - plain_gap / (radius + style.halo_width));
  const float glow = peak * near * near * near;

  if (heat > field.hottest) {
    const float across = (offset.x * measure.y - offset.y * measure.x) * length(line.zw) * depth;
    field.on_hottest = vec2(across, mix(course_measure.x, course_measure.y, beyond));
    field.hottest = heat;
  }
  field.total += heat;
  field.glow += glow;
  field.depth_sum += depth * (heat + 0.01 * glow);
  field.depth_weight += heat + 0.01 * glow;
}

vec4 ramp_at(int row, float level) {
  const float place = 3.0 * level;
  const int stop = min(int(place), 2);
  return mix(texelFetch(fire_rows, row + 1 + stop), texelFetch(fire_rows, row + 2 + stop),
             place - float(stop));
}

void draw_fire(VeilPixel veil, vec2 point, int row) {
  const FireStyle style = fetch_style(row);
  const vec4 centre = texelFetch(fire_rows, row + 8);
  const ivec2 bunches = ivec2(texelFetch(fire_rows, row + 9).xy);
  const vec2 metres = (point - centre.xy) * centre.z;
  const float scene_height = view.eye.y + veil.ray.y * veil.scene_depth - centre.w;
  const FirePixel pixel = FirePixel(point, eddy_push(style, metres), veil.scene_depth,
                                    style.clearance * saturate(scene_height / burning_height));

  HeatField field = HeatField(0.0, vec2(0.0), 0.0, 0.0, 0.0, 0.0);
  for (int bunch = bunches.x; bunch < bunches.y; ++bunch) {
    const int first = bunch * rows_per_bunch;
    const int end = is_inside(point, texelFetch(bunch_rows, first)) ? first + rows_per_bunch : 0;
    for (int lick = first + 1; lick < end; lick += rows_per_lick) {
      add_lick(field, lick, pixel, style);
    }
  }
  if (field.depth_weight <= 0.0) {
    return;
  }

  const float pixel_metres = veil.spread * centre.z;
  const vec2 eddies = eddy_pattern(style, mix(metres, field.on_hottest, style.streams),
                                   pixel.push * (1.0 - 0.7 * style.streams), pixel_metres);
  const float fuel = mix(field.hottest, field.total, style.merge);
  const float heat = max(fuel - style.ragged * eddies.x * (0.6 + 0.4 * min(fuel, 1.5)), 0.0);
  // However many licks pile up, the fire only nears the top of its gradient, and keeps its detail.
  const float level = heat * inversesqrt(0.35 + heat * heat) * mix(0.74, 1.0, eddies.y);
  const float brightness = 0.5 + 1.1 * level * level;
  const float edge = max(style.edge, 1.5 * pixel_metres * style.frequency);
  const vec4 flame =
      ramp_at(row, level) * vec4(vec3(brightness), 1.0) * smoothstep(0.0, edge, heat);
  const vec3 halo = ramp_at(row, halo_level).rgb * style.halo * field.glow / (1.0 + field.glow);
  add_veil(veil, flame + vec4(halo, 0.0), field.depth_sum / field.depth_weight);
}

void draw_veils(VeilPixel pixel) {
  const vec2 point = vec2(dot(pixel.ray, view.right), dot(pixel.ray, view.up));
  for (int row = 0; row < int(veil_count) * rows_per_fire; row += rows_per_fire) {
    if (is_inside(point, texelFetch(fire_rows, row))) {
      draw_fire(pixel, point, row);
    }
  }
}

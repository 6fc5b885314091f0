// For kernels that put spray, drops and dust in the air over one world's water (SprayPainter).
// Binding 7 is their own, and 8 has ShownFlow::traces. Points are in the land's own frame.
#ifndef CANTRIP_KITS_FLOW_GPU_AIRBORNE_GLSL
#define CANTRIP_KITS_FLOW_GPU_AIRBORNE_GLSL

#extension GL_EXT_control_flow_attributes : require

#define LIGHTS_BINDING 5
#define LAND_BINDING 9
#include "kits/flow/gpu/shown.shared.h"
#include "kits/flow/gpu/water_at.glsl"
#include "kits/terrain/gpu/land.glsl"
#include "render/effects/emit.glsl"
#include "render/effects/gather_light.glsl"
#include "render/noise.glsl"

layout(local_size_x = 64) in;
layout(binding = 6) uniform sampler2D cells;
layout(push_constant) uniform ShownPush {
  ShownTerms shown;
};

const vec3 spray_albedo = vec3(0.78, 0.85, 0.9);
const vec3 upward = vec3(0.0, 1.0, 0.0);

/// Four numbers in [0, 1).
vec4 rolls_of(uint key, uint number) {
  const uint mixed = hash(key, number);
  return unit_floats(uvec4(mixed, hash(mixed), hash(mixed + 1U), hash(mixed + 2U)));
}

vec3 on_level(vec2 place) {
  return vec3(place.x, 0.0, place.y);
}

/// The point of the water's surface over a place, or else of the ground.
vec3 surface_point(vec2 place) {
  return vec3(place.x, shown.datum + water_at(cells, shown.cell, place).level, place.y);
}

/// From 0 up to 1 by the share `rise` of a life, and down again from `fall` to its end.
float swell_and_fade(float share, float rise, float fall) {
  return smoothstep(0.0, rise, share) * (1.0 - smoothstep(fall, 1.0, share));
}

/// How much of the sun clears the hills of the map. It reads their sheet alone, which is quicker,
/// and with `coarse_height` lavapipe 22.3 crashes on the rain's kernel.
float sunshine_at(vec3 point) {
  const int steps = 10;
  const vec3 to_sun = own_direction(view.sun_direction);
  float clearance = 1.0;
  float range = 3.0 * shown.cell;
  [[dont_unroll]] for (int step = 0; step < steps; ++step) {
    const vec3 along = point + to_sun * range;
    const vec2 place = clamp(along.xz, -land.sheets[0].inner, land.sheets[0].inner);
    const float ground = sheet_sample(land_heights, 0U, place, 0.2 * range).x;
    clearance = min(clearance, (along.y - ground) / range);
    range *= 1.7;
  }
  return smoothstep(-0.05, 0.03, clearance);
}

/// Lit, and fogged. `clearness` is 0 for earth and 1 for water, through which light comes on.
PrimitiveLook lit_look(uint shape, vec3 point, float radius, vec3 albedo, float clearness,
                       float opacity) {
  const vec3 position = local_point(point);
  const float sunshine = sunshine_at(point);
  const TwoSidedLight light = gather_light(position, radius, view.light_count, sunshine);
  const float toward_sun = dot(normalize(position - view.eye), view.sun_direction);
  const vec3 onward = view.sun_light * sunshine * clearness * 0.5 * pow(saturate(toward_sun), 6.0);
  const vec3 sky = ambient_light(local_direction(upward));
  const vec3 lit_side = 0.7 * light.near_side + 0.3 * sky + onward;
  const vec3 far_side = mix(light.far_side, lit_side, 0.15 + 0.35 * clearness);

  const float clear = fog_transmittance(distance(position, view.eye));
  PrimitiveLook look = plain_look(shape, vec3(0.0), opacity);
  look.color = mix(view.fog_color, albedo * lit_side, clear) * opacity;
  look.second_color = mix(view.fog_color, albedo * far_side, clear) * opacity;
  look.light_direction = light.direction;
  look.softness = 0.7 * radius;
  return look;
}

PrimitiveLook spray_look(uint shape, vec3 point, float radius, float opacity) {
  return lit_look(shape, point, radius, spray_albedo, 1.0, opacity);
}

/// A puff thins out as the camera comes into it.
float thinned_near_eye(vec3 point, float radius) {
  return smoothstep(0.8 * radius, 3.0 * radius, distance(point, land.eye));
}

/// Drawn out along `reach`, which is in the land's frame.
Sprite streaked_sprite(vec3 point, float radius, vec3 reach) {
  return stretched_sprite(local_point(point), radius, local_direction(reach));
}

#endif

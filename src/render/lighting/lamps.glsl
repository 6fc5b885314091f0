// The point lights that reach a pixel. It takes bindings 9 and 10, and the kernel defines
// `has_all_highlights` before it includes this.
#ifndef CANTRIP_RENDER_LIGHTING_LAMPS_GLSL
#define CANTRIP_RENDER_LIGHTING_LAMPS_GLSL

#include "render/lighting/brdf.glsl"
#include "render/lighting/light_grid.shared.h"
#include "render/point_light.glsl"
#include "render/view.glsl"

layout(binding = 9) uniform usamplerBuffer light_masks;
layout(binding = 10) uniform samplerBuffer light_rows;

vec3 from_lamp(Shading shading, vec3 to_light, float spread) {
  return has_all_highlights ? reflected(shading, to_light, spread) : scattered(shading, to_light);
}

vec3 point_lights(Shading shading, vec3 position, vec2 uv, float depth) {
  const vec3 place = vec3(uv * float(light_grid_cuts), log2(1.0 + depth) * slices_per_octave);
  const int cuts = int(light_grid_cuts);
  ivec3 masks = min(ivec3(place), cuts - 1) + ivec3(0, 1, 2) * cuts;

  vec3 sum = vec3(0.0);
  uint first = 0U;
  do {
    uint reaching = texelFetch(light_masks, masks.x).x & texelFetch(light_masks, masks.y).x &
                    texelFetch(light_masks, masks.z).x;
    masks += 3 * cuts;
    // Tested at the end, because a software device runs one turn more of a loop tested at its
    // start.
    if (reaching == 0U) {
      continue;
    }
    do {
      const PointLight light = fetch_light(light_rows, int(first) + findLSB(reaching));
      const vec3 offset = light.position - position;
      const float range_squared = dot(offset, offset) + 1e-6;
      const float nearness = inversesqrt(range_squared);
      sum += light.intensity * light_falloff(light, range_squared) *
             from_lamp(shading, offset * nearness, light.source_radius * nearness);
      reaching &= reaching - 1U;
    } while (reaching != 0U);
  } while ((first += lights_per_word) < view.light_count);
  return sum;
}

#endif

// The light on a particle, gathered once for the whole of it. Define LIGHTS_BINDING first.
#ifndef CANTRIP_RENDER_EFFECTS_GATHER_LIGHT_GLSL
#define CANTRIP_RENDER_EFFECTS_GATHER_LIGHT_GLSL

#include "render/point_light.glsl"
#include "render/view.glsl"

layout(binding = LIGHTS_BINDING) uniform LightBlock {
  PointLight lights[max_lights];
};

/// What a white particle shows on the side that faces most of its light, and on the other.
struct TwoSidedLight {
  vec3 direction;
  vec3 near_side;
  vec3 far_side;
};

/// Sums the lights as first-order spherical harmonics, one for each colour. So a puff can be orange
/// on the side of a fire and blue on the side of the moon. `sunshine` is the share of the sun that
/// reaches it.
TwoSidedLight gather_light(vec3 position, float radius, uint light_count, float sunshine) {
  vec3 total = view.sun_light * sunshine + view.rim_light;
  mat3 moments = outerProduct(view.sun_light * sunshine, view.sun_direction) +
                 outerProduct(view.rim_light, view.rim_direction);
  for (uint index = 0U; index < light_count; ++index) {
    const PointLight light = lights[index];
    const vec3 offset = light.position - position;
    // A light inside a puff reaches it from all sides, and no nearer than its radius.
    const float distance_squared = dot(offset, offset) + radius * radius + 1e-6;
    const vec3 arriving = light.intensity * light_falloff(light, distance_squared);
    total += arriving;
    moments += outerProduct(arriving, offset * inversesqrt(distance_squared));
  }

  const vec3 luminance = vec3(0.2126, 0.7152, 0.0722);
  const vec3 direction = normalize(luminance * moments + vec3(0.0, 1e-6, 0.0));
  const vec3 even = total * (0.5 + 0.5 * translucency);
  // A puff shades itself, so it is more one-sided than the light that reaches it.
  const vec3 uneven = clamp(moments * direction * 0.9, -even, even) * (1.0 - translucency);
  return TwoSidedLight(direction, ambient_light(direction) + even + uneven,
                       ambient_light(-direction) + even - uneven);
}

TwoSidedLight gather_light(vec3 position, float radius, uint light_count) {
  return gather_light(position, radius, light_count, 1.0);
}

#endif

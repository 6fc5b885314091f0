#version 460
// Lights the G-buffer with the sun, the rim light, the sky and the point lights, and adds fog.

#include "render/lighting/backdrop.glsl"
#include "render/lighting/shading.glsl"

/// The rim light stands for a broad source.
const float rim_spread = 0.25;

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = imageSize(lit_image);
  if (is_outside(pixel, size)) {
    return;
  }
  const vec2 uv = centre_of(pixel, size);
  const vec3 ray = view_ray(uv);
  const vec3 direction = normalize(ray);
  const float depth = texelFetch(depth_map, pixel, 0).x;

  vec3 color = backdrop(direction);
  if (depth < sky_depth) {
    const Surface surface = surface_at(pixel);
    const vec3 position = view.eye + ray * depth;
    const LightShares shares = light_shares_at(pixel, uv, position, surface.normal);
    const Shading shading = shading_of(surface, -direction, shares);

    vec3 light = surface.emission + sky_light(shading, surface.roughness) * shares.sky;
    light += view.sun_light * shares.sun * from_sun(shading, shares);
    // These cast no shadow, so occlusion stands in for one. The rim is for figures, not the floor.
    const float rim_share = surface.is_ground ? 0.1 : 1.0;
    light += view.rim_light * shares.sky * rim_share *
             from_lamp(shading, view.rim_direction, rim_spread);
    light += point_lights(shading, position, uv, depth) * mix(shares.sky, 1.0, 0.25);
    color = mix(color, min(light, max_radiance), fog_transmittance(depth * length(ray)));
  }
  imageStore(lit_image, pixel, vec4(color, 1.0));
}

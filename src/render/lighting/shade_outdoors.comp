#version 460
// Lights the G-buffer under an open sky, with the sun or the moon, the sky and the point lights.
// The sky is left black, and the air is left to render/sky/sky_paint.comp.

#define SKY_BINDING 12
#include "render/lighting/shading.glsl"
#include "render/sky/air.glsl"

/// RenderFeature::dim_daylight's.
layout(binding = 14) uniform sampler2D daylight_map;

// The discs are drawn far dimmer than they are, and a highlight must not outshine them. These are
// multiples of a white, matt surface.
const float brightest_sun_glint = 24.0;
const float brightest_moon_glint = 1.6;

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = imageSize(lit_image);
  if (is_outside(pixel, size)) {
    return;
  }
  const float depth = texelFetch(depth_map, pixel, 0).x;
  if (depth >= sky_depth) {
    imageStore(lit_image, pixel, vec4(0.0, 0.0, 0.0, 1.0));
    return;
  }
  const vec2 uv = centre_of(pixel, size);
  const vec3 ray = view_ray(uv);
  const vec3 position = view.eye + ray * depth;
  const Surface surface = surface_at(pixel);
  const LightShares shares = light_shares_at(pixel, uv, position, surface.normal);
  const Shading shading = shading_of(surface, -normalize(ray), shares);

  const vec2 daylight = textureLod(daylight_map, uv, 0.0).xy;
  const float brightest = sky.moon_is_key != 0U ? brightest_moon_glint : brightest_sun_glint;
  const vec3 from_key = key_light_at(position) * min(shares.sun, daylight.x) *
                        min(from_sun(shading, shares), brightest);
  const vec3 from_sky = sky_light(shading, surface.roughness) * shares.sky * daylight.y;

  // A fire is bright enough to show colours at night.
  const vec3 light = as_seen_by_night(from_key + from_sky) + surface.emission +
                     point_lights(shading, position, uv, depth) * mix(shares.sky, 1.0, 0.25);
  imageStore(lit_image, pixel, vec4(min(light, max_radiance), 1.0));
}

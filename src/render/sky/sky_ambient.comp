#version 460
// Copies the View, and gives the copy the sky's harmonics and the colour of its fog. The sums are
// those of render/lighting/sky_light.cpp.

#include "render/sky/mist.glsl"
#include "render/sky/sky_view.glsl"

layout(local_size_x = ambient_rays) in;
layout(binding = 4) uniform sampler2D sky_view_table;
layout(binding = 5) writeonly buffer LitBlock {
  View lit_view;
};

const int step_count = 12;

shared vec3 lights[ambient_rays];
shared vec3 directions[ambient_rays];
shared vec3 harmonics[4];

/// A Fibonacci spiral, which covers the sphere evenly.
vec3 spiral_direction(uint ray) {
  const float rise = 1.0 - 2.0 * (float(ray) + 0.5) / float(ambient_rays);
  const float bearing = tau * fract(float(ray) * 0.618034);
  return sky_axes() * vec3(vec2(cos(bearing), sin(bearing)) * sqrt(1.0 - rise * rise), rise);
}

/// What far things fade to in the middle of the view.
vec3 fog_ahead(vec3 from_sky) {
  const vec3 level = view.forward - sky.up * dot(view.forward, sky.up);
  const vec3 ahead = dot(level, level) > 1e-6 ? normalize(level) : view.up;
  const float in_air = air_at(sky.air, sky.altitude).extinction.g * kilometres_per_metre;
  const float in_mist = sky.mist_density * exp(min(sky.mist_level, 0.0) / sky.mist_depth);
  return mix(read_sky_view(sky_view_table, ahead), mist_light(ahead, from_sky),
             in_mist / max(in_air + in_mist, 1e-20));
}

void main() {
  const uint ray = gl_LocalInvocationID.x;
  const vec3 direction = spiral_direction(ray);
  const bool meets_ground = dot(direction, sky.up) < horizon_rise(sky.air, sky.scene_altitude);
  lights[ray] = march_sky(sky.scene_altitude, direction, meets_ground, step_count);
  directions[ray] = direction;
  barrier();

  if (ray < 4U) {
    vec3 sum = vec3(0.0);
    for (uint other = 0U; other < ambient_rays; ++other) {
      sum += lights[other] * vec4(1.0, 2.0 * directions[other])[ray];
    }
    harmonics[ray] = sum * sky.ambient * sky.shade_lift / float(ambient_rays);
  }
  barrier();

  if (ray == 0U) {
    View lit = view;
    for (int term = 0; term < 4; ++term) {
      lit.ambient_harmonics[term] = vec4(harmonics[term], 0.0);
    }
    lit.fog_color =
        fog_ahead(harmonics[0] + 0.5 * mat3(harmonics[1], harmonics[2], harmonics[3]) * sky.up);
    lit.zenith_color = read_sky_view(sky_view_table, sky.up);
    lit_view = lit;
  }
}

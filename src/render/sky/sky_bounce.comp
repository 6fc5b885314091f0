#version 460
// The table of multiple scattering (Hillaire 2020, section 5.5). A group gathers the light that
// reaches one point after one bounce, and the share that each further bounce gives back. The sum of
// all bounces is then a geometric series.

#define SKY_BINDING 1
#include "render/sky/air.glsl"

layout(local_size_x = bounce_rays) in;
layout(binding = 3) uniform writeonly image2D table;

const int step_count = 12;
const uint bearings = 4U;
const uint rings = bounce_rays / bearings;

shared vec3 once[bounce_rays];
shared vec3 again[bounce_rays];

void gather(uint ray, float altitude, float sun_rise) {
  // Rays crowd toward the horizon, where most of the air is. The two sides of the sun are alike.
  const float ring = 2.0 * (float(ray / bearings) + 0.5) / float(rings) - 1.0;
  const float horizon = horizon_rise(sky.air, altitude);
  const float side = ring > 0.0 ? 1.0 - horizon : 1.0 + horizon;
  const float rise = horizon + side * ring * abs(ring);
  const float weight = 2.0 * side * abs(ring) / float(bounce_rays);
  const float bearing = pi * (float(ray % bearings) + 0.5) / float(bearings);
  const float levels = max((1.0 - rise * rise) * (1.0 - sun_rise * sun_rise), 0.0);
  const float facing = rise * sun_rise + sqrt(levels) * cos(bearing);

  const float range = ring > 0.0 ? span_below(sky.air, sky.air.thickness, altitude, rise).y
                                 : span_below(sky.air, 0.0, altitude, rise).x;
  const AirSteps steps = air_steps(sky.air, altitude, rise, vec2(0.0, range), step_count);
  const float sun_height = (sky.air.radius + altitude) * sun_rise;

  vec3 light = vec3(0.0);
  vec3 returned = vec3(0.0);
  vec3 clear = vec3(1.0);
  for (int index = 0; index < step_count; ++index) {
    const vec2 piece = air_step(steps, index);
    const float height = altitude_along(sky.air, altitude, rise, piece.x);
    const AirSample here = air_at(sky.air, height);
    const vec3 kept = exp(-here.extinction * piece.y);
    const vec3 scattered =
        clear * (here.rayleigh + here.mie) * (1.0 - kept) / max(here.extinction, 1e-12);
    const float sun_here = (sun_height + piece.x * facing) / (sky.air.radius + height);
    light += 0.25 * scattered * sunlight_at(height, sun_here, 0.03);
    returned += scattered;
    clear *= kept;
  }
  const float on_ground =
      ring > 0.0 ? 0.0 : saturate((sun_height + range * facing) / sky.air.radius);
  light += clear * sky.air.ground_albedo * transmittance_from(0.0, on_ground) * on_ground;
  once[ray] = light * weight;
  again[ray] = returned * weight;
}

void main() {
  const vec2 place = vec2(gl_WorkGroupID.xy) / float(bounce_table_side - 1U);
  const float across = 2.0 * place.x - 1.0;
  gather(gl_LocalInvocationID.x, place.y * place.y * sky.air.thickness, across * abs(across));
  barrier();

  if (gl_LocalInvocationID.x == 0U) {
    vec3 light = vec3(1e-14);
    vec3 returned = vec3(0.0);
    for (uint ray = 0U; ray < bounce_rays; ++ray) {
      light += once[ray];
      returned += again[ray];
    }
    imageStore(table, ivec2(gl_WorkGroupID.xy), vec4(log2(light / max(1.0 - returned, 0.02)), 1.0));
  }
}

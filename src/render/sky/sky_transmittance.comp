#version 460
// Writes the table that render/sky/air.glsl reads.

#include "draw/open_sky.shared.h"
#include "render/pixel_kernel.glsl"
#include "render/sky/sky_tables.shared.h"

layout(binding = 0) uniform SkyBlock {
  OpenSky sky;
};
layout(binding = 1) uniform writeonly image2D table;

void main() {
  const vec2 place = vec2(this_pixel()) / vec2(transmittance_table_size - 1U);
  const float top_horizon = sqrt(horizon_squared(sky.air, sky.air.thickness));
  const float horizon = place.y * top_horizon;
  const float radius = length(vec2(horizon, sky.air.radius));
  const float altitude = min(horizon * horizon / (radius + sky.air.radius), sky.air.thickness);

  const float range = mix(sky.air.thickness - altitude, horizon + top_horizon, place.x);
  const float room = (top_horizon - horizon) * (top_horizon + horizon);
  const float rise = clamp((room - range * range) / max(2.0 * radius * range, 1e-9), -1.0, 1.0);
  imageStore(table, this_pixel(), vec4(transmittance_to_space(sky.air, altitude, rise), 1.0));
}

#version 460
// The sky and the bare ground, all round the eye.

#include "render/pixel_kernel.glsl"
#include "render/sky/sky_view.glsl"

layout(binding = 4) uniform writeonly image2D table;

layout(constant_id = 0) const int step_count = 32;

void main() {
  const ivec2 texel = this_pixel();
  if (is_outside(texel, ivec2(sky_view_table_size))) {
    return;
  }
  const bool meets_ground = texel.y >= int(sky_view_half);
  const vec3 light = march_sky(sky.altitude, sky_view_direction(texel), meets_ground, step_count);
  imageStore(table, texel, vec4(light, 1.0));
}

#version 460
// Writes every mip of the reflections (render/lighting/sky_map.glsl) from the sky view table. That
// has no sun in it, so a few taps over the GGX lobe are enough.

#include "render/lighting/sky.shared.h"
#include "render/noise.glsl"
#include "render/octahedral.glsl"
#include "render/pixel_kernel.glsl"
#include "render/sky/sky_view.glsl"

layout(binding = 4) uniform sampler2D sky_view_table;
layout(binding = 5) uniform writeonly image2D mip_0;
layout(binding = 6) uniform writeonly image2D mip_1;
layout(binding = 7) uniform writeonly image2D mip_2;
layout(binding = 8) uniform writeonly image2D mip_3;
layout(binding = 9) uniform writeonly image2D mip_4;
layout(binding = 10) uniform writeonly image2D mip_5;

vec3 blurred_sky(vec3 normal, float roughness) {
  const vec3 tangent = normalize(cross(vec3(0.0, 1.0, 0.0), normal));
  const mat3 basis = mat3(tangent, cross(normal, tangent), normal);
  const float alpha_squared = roughness * roughness * roughness * roughness;
  const int taps = roughness == 0.0 ? 1 : (roughness < 0.3 ? 6 : 12);

  vec4 sum = vec4(0.0);
  vec2 spoke = vec2(1.0, 0.0);
  for (int tap = 0; tap < taps; ++tap) {
    const float share = (float(tap) + 0.5) / float(taps);
    const float cosine_squared = min((1.0 - share) / (1.0 + (alpha_squared - 1.0) * share), 1.0);
    const vec3 halfway = vec3(spoke * sqrt(1.0 - cosine_squared), sqrt(cosine_squared));
    const vec3 mirrored = reflect(vec3(0.0, 0.0, -1.0), halfway);
    sum += vec4(read_sky_view(sky_view_table, basis * mirrored), 1.0) * max(mirrored.z, 0.0);
    spoke = golden_turn * spoke;
  }
  return sum.rgb / sum.a;
}

void store_in_mip(int mip, ivec2 pixel, vec4 light) {
  switch (mip) {
    case 0:
      imageStore(mip_0, pixel, light);
      break;
    case 1:
      imageStore(mip_1, pixel, light);
      break;
    case 2:
      imageStore(mip_2, pixel, light);
      break;
    case 3:
      imageStore(mip_3, pixel, light);
      break;
    case 4:
      imageStore(mip_4, pixel, light);
      break;
    case 5:
      imageStore(mip_5, pixel, light);
      break;
  }
}

// In the dispatch, the first mip lies above a row of all the others.
void main() {
  const int side = imageSize(mip_0).x;
  const ivec2 place = this_pixel();
  const int mip = place.y < side ? 0 : findMSB(side) - findMSB(side - 1 - place.x);
  const int size = side >> mip;
  const ivec2 pixel = mip == 0 ? place : place - ivec2(side - 2 * size, side);
  if (mip >= int(sky_map_mips) || is_outside(pixel, ivec2(size))) {
    return;
  }
  const vec3 normal = from_octahedron(centre_of(pixel, ivec2(size)) * 2.0 - 1.0);
  store_in_mip(mip, pixel, vec4(blurred_sky(normal, float(mip) / float(sky_map_mips - 1U)), 1.0));
}

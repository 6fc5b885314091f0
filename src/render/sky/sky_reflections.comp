#version 460
// Writes one mip of the reflections (render/lighting/sky_map.glsl) from the sky view table. That
// has no sun in it, so a few taps over the GGX lobe are enough.

#include "render/noise.glsl"
#include "render/octahedral.glsl"
#include "render/pixel_kernel.glsl"
#include "render/sky/sky_view.glsl"

layout(binding = 4) uniform sampler2D sky_view_table;
layout(binding = 5) uniform writeonly image2D reflections;
layout(push_constant) uniform Push {
  float roughness;
};

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = imageSize(reflections);
  if (is_outside(pixel, size)) {
    return;
  }
  const vec3 normal = from_octahedron(centre_of(pixel, size) * 2.0 - 1.0);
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
  imageStore(reflections, pixel, vec4(sum.rgb / sum.a, 1.0));
}

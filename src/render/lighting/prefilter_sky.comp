#version 460
// Blurs an equirectangular sky by the GGX lobe of one roughness. Each sample reads the mip that
// matches its share of the lobe (Křivánek and Colbert, "Real-time Shading with Filtered Importance
// Sampling", 2008).

#include "render/noise.glsl"
#include "render/octahedral.glsl"
#include "render/pixel_kernel.glsl"

layout(binding = 0) uniform sampler2D panorama;
layout(binding = 1) uniform writeonly image2D reflections;
layout(push_constant) uniform Push {
  float roughness;
};

/// The inverse of panorama_direction in sky_light.cpp.
vec3 sky_toward(vec3 direction, float mip) {
  const vec2 uv = vec2(0.5 - atan(direction.x, direction.z + 1e-9) / tau,
                       acos(clamp(direction.y, -1.0, 1.0)) / pi);
  const float half_row = min(0.5 * exp2(mip) / float(textureSize(panorama, 0).y), 0.5);
  return textureLod(panorama, vec2(uv.x, clamp(uv.y, half_row, 1.0 - half_row)), mip).rgb;
}

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = imageSize(reflections);
  if (is_outside(pixel, size)) {
    return;
  }
  const vec3 normal = from_octahedron(centre_of(pixel, size) * 2.0 - 1.0);
  const vec3 tangent =
      normalize(cross(abs(normal.y) < 0.99 ? vec3(0, 1, 0) : vec3(1, 0, 0), normal));
  const mat3 basis = mat3(tangent, cross(normal, tangent), normal);

  const vec2 panorama_size = vec2(textureSize(panorama, 0));
  const float texel_angle = 4.0 * pi / (panorama_size.x * panorama_size.y);
  const float least_angle = 4.0 * pi / float(size.x * size.y);
  const float alpha_squared = max(pow(roughness, 4.0), 1e-6);
  const int samples = roughness == 0.0 ? 1 : clamp(4096 / size.x, 32, 256);

  vec4 sum = vec4(0.0);
  for (int index = 0; index < samples; ++index) {
    const float share = (float(index) + 0.5) / float(samples);
    const float cosine_squared = (1.0 - share) / (1.0 + (alpha_squared - 1.0) * share);
    const float angle = tau * fract(float(index) * 0.618034);
    const vec3 halfway = vec3(vec2(cos(angle), sin(angle)) * sqrt(max(1.0 - cosine_squared, 0.0)),
                              sqrt(cosine_squared));
    const vec3 direction = reflect(vec3(0.0, 0.0, -1.0), halfway);

    const float peak = cosine_squared * (alpha_squared - 1.0) + 1.0;
    const float sample_angle = 4.0 * pi * peak * peak / (alpha_squared * float(samples));
    const float mip = max(0.5 * log2(max(2.0 * sample_angle, least_angle) / texel_angle), 0.0);
    sum += vec4(sky_toward(basis * direction, mip), 1.0) * max(direction.z, 0.0);
  }
  imageStore(reflections, pixel, vec4(sum.rgb / sum.a, 1.0));
}

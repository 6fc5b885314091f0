#version 460

// Blurs a picture of any size into a small one: what is seen through the interface's cards.

layout(local_size_x = 8, local_size_y = 8) in;

layout(binding = 0) uniform sampler2D source;
layout(binding = 1, rgba16f) uniform writeonly image2D target;

layout(push_constant) uniform Push {
  float reach;  // In texels of the target.
};

const int taps_each_way = 2;

void main() {
  const ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
  const ivec2 size = imageSize(target);
  if (any(greaterThanEqual(texel, size))) {
    return;
  }
  vec4 sum = vec4(0.0);
  for (int y = -taps_each_way; y <= taps_each_way; ++y) {
    for (int x = -taps_each_way; x <= taps_each_way; ++x) {
      const vec2 offset = vec2(x, y) / taps_each_way;
      const vec2 uv = (vec2(texel) + 0.5 + offset * reach) / vec2(size);
      const float weight = exp(-1.5 * dot(offset, offset));
      sum += vec4(textureLod(source, uv, 0.0).rgb, 1.0) * weight;
    }
  }
  imageStore(target, texel, sum / sum.a);
}

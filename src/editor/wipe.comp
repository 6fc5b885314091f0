#version 460

// One picture up to an upright line, and another beyond it.

layout(local_size_x = 8, local_size_y = 8) in;

layout(binding = 0) uniform sampler2D left;
layout(binding = 1) uniform sampler2D right;
layout(binding = 2, rgba8) uniform writeonly image2D target;

layout(push_constant) uniform Push {
  float split;  // A share of the width.
};

void main() {
  const ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
  const ivec2 size = imageSize(target);
  if (any(greaterThanEqual(texel, size))) {
    return;
  }
  const bool is_left = float(texel.x) + 0.5 < split * float(size.x);
  imageStore(target, texel, is_left ? texelFetch(left, texel, 0) : texelFetch(right, texel, 0));
}

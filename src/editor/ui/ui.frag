#version 460

// The interface blends in sRGB, as the tools that its colours are picked in do.

layout(constant_id = 0) const uint texture_is_coverage = 1;

layout(binding = 0) uniform sampler2D image;

layout(location = 0) in vec2 uv;
layout(location = 1) in vec4 ink;

layout(location = 0) out vec4 premultiplied;

void main() {
  const vec4 texel = textureLod(image, uv, 0.0);
  const vec4 color = ink * (texture_is_coverage != 0 ? vec4(1.0, 1.0, 1.0, texel.r) : texel);
  premultiplied = vec4(color.rgb * color.a, color.a);
}

#version 460

layout(push_constant) uniform Push {
  vec2 clip_from_pixels;
};

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 vertex_uv;
layout(location = 2) in vec4 vertex_ink;

layout(location = 0) out vec2 uv;
layout(location = 1) out vec4 ink;

void main() {
  uv = vertex_uv;
  ink = vertex_ink;
  gl_Position = vec4(position * clip_from_pixels - 1.0, 0.0, 1.0);
}

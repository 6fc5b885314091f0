#version 460
// Writes the square of each input, plus a bias. Binding 1 is left unused on purpose.

layout(local_size_x_id = 0) in;

layout(binding = 0) uniform usamplerBuffer values;
layout(binding = 2) writeonly buffer Squares {
  uint squares[];
};
layout(push_constant) uniform Push {
  uint bias;
};

void main() {
  const uint value = texelFetch(values, int(gl_GlobalInvocationID.x)).x;
  squares[gl_GlobalInvocationID.x] = value * value + bias;
}

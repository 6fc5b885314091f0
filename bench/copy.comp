#version 460
// Copies a buffer, to find how fast the device's memory is.

layout(local_size_x = 256) in;
layout(binding = 0) readonly buffer Source {
  vec4 source[];
};
layout(binding = 1) writeonly buffer Target {
  vec4 target[];
};

void main() {
  const uint index =
      gl_GlobalInvocationID.y * gl_NumWorkGroups.x * gl_WorkGroupSize.x + gl_GlobalInvocationID.x;
  target[index] = source[index];
}

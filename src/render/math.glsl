// The small sums that most shaders need.
#ifndef CANTRIP_RENDER_MATH_GLSL
#define CANTRIP_RENDER_MATH_GLSL

const float pi = 3.14159265;
const float tau = 6.28318531;

float saturate(float value) {
  return clamp(value, 0.0, 1.0);
}

vec2 unit_or_zero(vec2 vector) {
  return vector / max(length(vector), 1e-9);
}

vec3 unit_or_zero(vec3 vector) {
  return vector / max(length(vector), 1e-9);
}

/// Turns +X toward +Y.
mat2 rotation_by(float angle) {
  const vec2 turn = vec2(cos(angle), sin(angle));
  return mat2(turn, -turn.y, turn.x);
}

#endif

// For vertex shaders that draw both to the camera and into the sun's cascades. For the cascades,
// each instance is drawn once for each of them, so a thing's shadows take a single draw.
#ifndef CANTRIP_RENDER_PROJECT_GLSL
#define CANTRIP_RENDER_PROJECT_GLSL

#include "render/view.glsl"

/// Set by for_shadows and for_gbuffer (render/gbuffer.hpp).
layout(constant_id = 0) const bool draws_shadows = false;

out gl_PerVertex {
  vec4 gl_Position;
  float gl_ClipDistance[2];
};

int this_instance() {
  return draws_shadows ? gl_InstanceIndex / int(view.cascade_count) : gl_InstanceIndex;
}

void project(vec3 position) {
  vec4 clip = view.clip_from_local * vec4(position, 1.0);
  vec2 inside_sides = vec2(1.0);
  if (draws_shadows) {
    const int cascade = gl_InstanceIndex % int(view.cascade_count);
    clip = view.cascade_from_local[cascade] * vec4(position, 1.0);
    inside_sides = 1.0 + vec2(clip.x, -clip.x);
    clip.x = (clip.x + 1.0 + 2.0 * float(cascade)) / float(view.cascade_count) - 1.0;
  }
  gl_Position = clip;
  gl_ClipDistance[0] = inside_sides.x;
  gl_ClipDistance[1] = inside_sides.y;
}

/// For all corners of a triangle that is not to be drawn.
void project_nowhere() {
  gl_Position = vec4(2.0, 2.0, 0.0, 1.0);
  gl_ClipDistance[0] = -1.0;
  gl_ClipDistance[1] = -1.0;
}

#endif

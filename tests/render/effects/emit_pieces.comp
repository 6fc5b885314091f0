#version 460
// Emits the sprites and panels that a test lists (rig.hpp).

#include "render/effects/emit.glsl"

layout(local_size_x = 64) in;

struct Piece {
  vec3 centre;
  float radius;
  vec3 reach;
  float angle;
  vec3 color;
  float alpha;
  vec3 second_color;
  float erosion;
  vec3 light_direction;
  float softness;
  float turbulence;
  float phase;
  uint shape;
  uint variant;
  vec4 corners[4];
  vec2 u;
  uint is_panel;
  uint place;
};

layout(binding = 5) readonly buffer Pieces {
  Piece pieces[];
};
layout(push_constant) uniform Push {
  uint first;
  uint count;
};

void main() {
  if (gl_GlobalInvocationID.x >= count) {
    return;
  }
  const Piece piece = pieces[gl_GlobalInvocationID.x];
  const PrimitiveLook look = PrimitiveLook(
      piece.shape, piece.variant, piece.color, piece.second_color, piece.alpha,
      piece.light_direction, piece.erosion, piece.softness, piece.turbulence, piece.phase);
  if (piece.is_panel != 0U) {
    const Panel panel = Panel(piece.corners[0].xyz, piece.corners[1].xyz, piece.corners[2].xyz,
                              piece.corners[3].xyz, piece.u, vec2(1.0));
    emit_panel(first + piece.place, panel, look);
    return;
  }
  const Sprite sprite = piece.reach == vec3(0.0)
                            ? turned_sprite(piece.centre, piece.radius, piece.angle)
                            : stretched_sprite(piece.centre, piece.radius, piece.reach);
  emit_sprite(first + piece.place, sprite, look);
}

#version 460

#include "layers/crown/gpu/burn.glsl"

layout(location = 1) in vec4 coordinates;
layout(location = 4) flat in BladeState blade;

void main() {
  if (blade.burnt > 0.0 && burn_at(look_of(blade.crown), blade, coordinates.xyz).has_crumbled) {
    discard;
  }
}

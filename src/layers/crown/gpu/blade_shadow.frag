#version 460

#include "layers/crown/gpu/burn.glsl"

void main() {
  if (burn_here().has_crumbled) {
    discard;
  }
}

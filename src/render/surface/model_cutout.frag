#version 460
// Lets the sun through the holes of a cut-out material.

#include "render/surface/model.shared.h"

layout(binding = 3) uniform sampler2D base_color_map;
layout(push_constant) uniform Push {
  PartConstants part;
};

layout(location = 0) in vec2 uv;
layout(location = 1) in vec4 color;

void main() {
  if (color.a * texture(base_color_map, uv).a < part.alpha_cutoff) {
    discard;
  }
}

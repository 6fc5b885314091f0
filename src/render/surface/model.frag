#version 460
// A posed model's material, and perhaps an aura, written to the G-buffer.

#include "render/gbuffer_output.glsl"
#include "render/surface/model.shared.h"
#include "render/surface/model_aura.glsl"
#include "render/surface/model_material.glsl"
#include "render/view.glsl"

layout(push_constant) uniform Push {
  PartConstants part;
};

layout(constant_id = 2) const bool has_aura = false;

layout(location = 0) in vec2 uv;
layout(location = 1) in vec4 color;
layout(location = 2) in vec3 position;
layout(location = 3) in vec3 normal;
layout(location = 4) in vec3 on_skin;

void main() {
  const vec4 base = color * texture(base_color_map, uv);
  Surface surface = model_surface(part, base.rgb, uv, position, normal);
  if (has_aura) {
    wear_aura(surface, position, on_skin, normalize(view.eye - position));
  }
  if (base.a < part.alpha_cutoff) {
    discard;
  }
  write_surface(surface);
}

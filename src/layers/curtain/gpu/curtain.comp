#version 460
// Fogs the panels of every curtain, and writes them into the list of primitives.

#include "layers/curtain/curtain.shared.h"
#include "render/effects/emit.glsl"

layout(local_size_x = 64) in;

layout(binding = 5) readonly buffer CurtainPanels {
  CurtainPanel panels[];
};

layout(push_constant) uniform Dispatch {
  uint first_place;
  uint panel_count;
};

/// Fog thins a post, and does not tint the panel, so that neighbours still match along their edge.
float opacity_of(CurtainPost post) {
  return post.opacity * fog_transmittance(distance(post.foot, view.eye));
}

PrimitiveLook look_of(CurtainLook sheet) {
  const uint shape = sheet.is_spray != 0U ? shape_spray_wall : shape_flame_wall;
  PrimitiveLook look = plain_look(shape, sheet.core_color, sheet.alpha);
  look.variant = sheet.variant;
  look.second_color = sheet.edge_color;
  look.erosion = sheet.erosion;
  look.softness = sheet.softness;
  look.turbulence = sheet.churn;
  look.phase = sheet.phase;
  return look;
}

void main() {
  const uint index = gl_GlobalInvocationID.x;
  if (index >= panel_count) {
    return;
  }
  const CurtainPost start = panels[index].start;
  const CurtainPost end = panels[index].end;
  const Panel panel = Panel(start.foot, end.foot, start.top, end.top, vec2(start.u, end.u),
                            vec2(opacity_of(start), opacity_of(end)));
  emit_panel(first_place + index * primitives_per_panel, panel, look_of(panels[index].look));
}

#version 460
// An opaque mesh's own material with its coat over it, written to the G-buffer.

#include "render/gbuffer_output.glsl"
#include "render/meshes/opaque_coat.glsl"
#include "render/surface/model_material.glsl"
#include "render/view.glsl"

layout(location = 5) in vec3 position;
layout(location = 6) in vec3 normal;
layout(location = 7) flat in vec3 tint;

/// A coat with no colours of its own shows the model's. What is too bright for an albedo glows.
void wear_coat(inout Surface surface, CoatHead coat, CoatTaps taps) {
  const bool has_paint = has(coat, coat_has_texture | coat_has_color_map);
  const vec4 painted = paint_of(coat, taps);
  const vec4 paint = has_paint ? painted : vec4(surface.albedo * painted.rgb, 1.0);
  const vec3 light = paint.rgb * tint;
  surface.albedo *= 1.0 - paint.a;
  if (has(coat, coat_is_lit)) {
    surface.emission += max(surface.albedo + light - 1.0, 0.0);
    surface.albedo = clamp(surface.albedo + light, 0.0, 1.0);
  } else {
    surface.emission += light;
    surface.roughness = mix(surface.roughness, 1.0, paint.a);
    surface.metallic *= 1.0 - paint.a;
  }
}

void main() {
  const vec4 base = color * part.base_color * texture(base_color_map, uv);
  Surface surface = model_surface(part, base.rgb, uv, position, normal);

  const CoatHead coat = read_coat(mesh.coat);
  const CoatPoint point = coat_point(dot(surface.normal, normalize(view.eye - position)));
  const CoatTaps taps = tap_coat(coat, point);
  const MeshCut cut = cut_at(coat, point, taps);
  wear_coat(surface, coat, taps);

  CoatShade shade = CoatShade(vec3(0.0), 1.0, numbers_of(coat, row_edge).rgb * cut.glow, vec2(0.0));
  if (has(coat, coat_has_rim)) {
    turn_to_eye(coat, point, 1.0, shade);
  }
  surface.emission += shade.glow;

  if (cut.is_gone || base.a < part.alpha_cutoff) {
    discard;
  }
  write_surface(surface);
}

#version 460
// Opaque flame: one warped field that climbs the blade, sharpened into tongues, through a heat
// ramp.

#include "layers/crown/gpu/burn.glsl"
#include "render/gbuffer_output.glsl"
#include "render/view.glsl"

layout(location = 0) in vec3 position;
layout(location = 2) in vec2 grid;
layout(location = 3) in vec3 smooth_normal;

layout(constant_id = 2) const bool has_strands = true;

/// From -1 to 1. Finer layers climb faster, so tongues change shape as they rise.
float flame_field() {
  const vec3 scale = vec3(1.0, 1.0, 1.0 / look.stretch) / look.flame_size;
  const vec3 point = pattern * scale + vec3(61.0, 37.0, 11.0) * state.y;
  const float climbed = look.climbed * scale.z;
  const vec2 curl =
      value_noise_and_slope(vec2(0.5 * (point.x + point.y), 2.0 * point.z - 1.4 * climbed)).yz;
  const vec3 warped = point + vec3(curl, 0.0) * 0.45 * look.warp;
  const float coarse = value_noise(warped - vec3(0.0, 0.0, climbed));
  const float fine = value_noise(warped * vec3(2.9, 2.9, 2.0) - vec3(coarse, 0.0, 2.8 * climbed));
  const float strands =
      value_noise(vec2(7.0 * (warped.x - warped.y) + 2.0 * fine, 3.5 * warped.z - 5.5 * climbed));
  return 2.9 * (0.54 * coarse + 0.32 * fine + 0.14 * (has_strands ? strands : fine) - 0.5);
}

/// Hotter is also brighter, so that only the cores bloom.
vec3 heat_color(float heat) {
  const float place = saturate(heat) * float(crown_color_count - 1U);
  vec3 color = look.colors[0].rgb;
  for (uint index = 1U; index < crown_color_count; ++index) {
    color = mix(color, look.colors[index].rgb, saturate(place - float(index - 1U)));
  }
  return color * (0.3 + 2.0 * heat * heat);
}

void main() {
  const float along = saturate(grid.y);
  const vec3 facet_normal = normalize(cross(dFdy(position), dFdx(position)));
  const vec3 to_eye = normalize(view.eye - position);
  const float facing = abs(dot(normalize(smooth_normal), to_eye));
  const float from_edge = 0.5 - abs(fract(grid.x) - 0.5);
  const float edge = 1.0 - smoothstep(0.0, 0.05 + 1.2 * fwidth(grid.x), from_edge);

  const Burn burn = burn_here();
  const float field = flame_field();
  const float fuel = field + look.root_heat * (1.6 - 4.0 * along) + 2.5 * state.z - 1.2 * state.w;
  const float softness = mix(1.6, 0.03, sqrt(look.sharp));
  const float tongue = smoothstep(-softness, softness, fuel + 2.0 * (look.heat - 0.5));

  // Facets that turn away are cooler, which keeps one blade distinct from the next.
  const float turned = abs(dot(facet_normal, normalize(to_eye + 0.6 * view.right)));
  float heat = look.heat + 0.34 * (tongue - 0.5) + 0.27 * fuel + 0.2 * (turned - 0.6);
  const float rim = 0.7 * edge * (0.75 + 0.5 * field) + 0.6 * pow(1.0 - facing, 3.0);
  heat += look.edge_heat * rim * (1.3 - saturate(heat));

  const float ash = smoothstep(0.0, 0.5 * look.ember_width, burn.past);
  const float ember = exp(-abs(burn.past) / look.ember_width) * saturate(12.0 * state.w);
  heat = max(heat * (1.0 - ash), ember * (0.75 + 0.4 * burn.grain));

  const float tear = look.fray * smoothstep(0.35, 1.1, along + 0.25 * (1.0 - facing));
  if (burn.has_crumbled || 0.5 + 0.45 * field < 1.1 * tear - 0.15) {
    discard;
  }
  const vec3 albedo = mix(min(look.colors[0].rgb, 0.5), look.ash_color * (0.5 + burn.grain), ash);
  write_surface(Surface(min(albedo, 1.0), 0.0, faceforward(facet_normal, -to_eye, facet_normal),
                        mix(1.0 - 0.9 * look.gloss, 1.0, ash),
                        heat_color(heat) * max(1.0 - ash, ember), 0.0, false));
}

// Opaque flame: one warped field that climbs the blade, sharpened into tongues, through a heat
// ramp.
//
// A point's coordinates are its place on the straightened blade, in metres, and the number of the
// corner that it is at. Its extra is how squarely the rounded blade faces the eye.
#ifndef CANTRIP_LAYERS_CROWN_GPU_BLADE_GLSL
#define CANTRIP_LAYERS_CROWN_GPU_BLADE_GLSL

#include "layers/crown/gpu/burn.glsl"
#include "render/surface/material.glsl"

layout(constant_id = 4) const bool has_strands = true;

/// From -1 to 1. Finer layers climb faster, so tongues change shape as they rise.
float flame_field(CrownLook look, BladeState blade, vec3 pattern) {
  const vec3 scale = vec3(1.0, 1.0, 1.0 / look.stretch) / look.flame_size;
  const vec3 point = pattern * scale + vec3(61.0, 37.0, 11.0) * blade.seed;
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
vec3 heat_color(CrownLook look, float heat) {
  const float place = saturate(heat) * float(crown_color_count - 1U);
  vec3 color = look.colors[0].rgb;
  for (uint index = 1U; index < crown_color_count; ++index) {
    color = mix(color, look.colors[index].rgb, saturate(place - float(index - 1U)));
  }
  return color * (0.3 + 2.0 * heat * heat);
}

Surface blade_surface(CrownLook look, BladeState blade, MaterialPoint point) {
  const float field = flame_field(look, blade, point.coordinates.xyz);
  const Burn burn = burn_at(look, blade, point.coordinates.xyz);
  const float along = saturate(point.coordinates.z / blade.height);
  const vec3 to_eye = normalize(view.eye - point.position);
  const float facet_width = tau * length(point.coordinates.xy) / blade.facets;
  const float from_edge = 0.5 - abs(fract(point.coordinates.w) - 0.5);
  const float edge =
      1.0 - smoothstep(0.0, 0.05 + 2.0 * point.footprint / (facet_width + 1e-4), from_edge);

  const float fuel =
      field + look.root_heat * (1.6 - 4.0 * along) + 2.5 * blade.heat - 1.2 * blade.burnt;
  const float softness = mix(1.6, 0.03, sqrt(look.sharp));
  const float tongue = smoothstep(-softness, softness, fuel + 2.0 * (look.heat - 0.5));

  // Facets that turn away are cooler, which keeps one blade distinct from the next.
  const float turned = abs(dot(point.normal, normalize(to_eye + 0.6 * view.right)));
  float heat = look.heat + 0.34 * (tongue - 0.5) + 0.27 * fuel + 0.2 * (turned - 0.6);
  const float grazing = saturate(1.0 - point.extra);
  const float rim = 0.7 * edge * (0.75 + 0.5 * field) + 0.6 * grazing * grazing * grazing;
  heat += look.edge_heat * rim * (1.3 - saturate(heat));

  const float ash = smoothstep(0.0, 0.5 * look.ember_width, burn.past);
  const float ember = exp(-abs(burn.past) / look.ember_width) * saturate(12.0 * blade.burnt);
  heat = max(heat * (1.0 - ash), ember * (0.75 + 0.4 * burn.grain));

  const vec3 albedo = mix(min(look.colors[0].rgb, 0.5), look.ash_color * (0.5 + burn.grain), ash);
  return Surface(min(albedo, 1.0), 0.0, point.normal, mix(1.0 - 0.9 * look.gloss, 1.0, ash),
                 heat_color(look, heat) * max(1.0 - ash, ember), 0.0, false);
}

#endif

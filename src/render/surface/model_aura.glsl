// The glow that a boost lays on a figure's own materials. docs/boosts.md describes its parts.
#ifndef CANTRIP_RENDER_SURFACE_MODEL_AURA_GLSL
#define CANTRIP_RENDER_SURFACE_MODEL_AURA_GLSL

#include "render/gbuffer.glsl"
#include "render/noise.glsl"
#include "render/surface/model_aura.shared.h"

layout(binding = 7) uniform AuraBlock {
  WornAura worn;
};

/// Turns the noise lattice off the axes that a figure is built along.
const mat3 off_axis = mat3(0.0, 0.8, 0.6, -0.8, 0.36, -0.48, -0.6, -0.48, 0.64);

/// The cells of what climbs the figure are taller than they are wide.
const vec3 climbing_frequency = vec3(7.0, 3.0, 7.0);

struct AuraPoint {
  vec3 position;
  vec3 on_skin;  ///< In metres, and fixed to the surface however it is posed.
  float pixel;   ///< The width of a pixel there.
  float grazing;
  float paleness;  ///< Of the material: trim and pale cloth let more light through.
};

/// The contours of a noise. Dividing by its slope gives them an even width, and they keep their
/// energy when they are thinner than a pixel.
float aura_veins(AuraClaim claim, AuraPoint point, float field) {
  const float pixel = point.pixel * claim.vein_frequency;
  const float width = claim.vein_width + pixel;
  const float slope = max(length(vec2(dFdx(field), dFdy(field))) / max(pixel, 1e-9), 0.05);
  const float nearness = saturate(1.0 - abs(field - 0.5) / (slope * width));
  return nearness * nearness * claim.vein_width / width;
}

/// A sharp leading edge, with a long wake below it.
float aura_sweep(AuraClaim claim, float level) {
  const float behind = (claim.sweep_level - level) / claim.sweep_width;
  return smoothstep(-0.25, 0.0, behind) * exp(-2.0 * max(behind, 0.0));
}

vec3 aura_light(AuraClaim claim, AuraPoint point) {
  const vec3 from_feet = point.position - claim.feet;
  const float level = from_feet.y / claim.height;
  const vec3 cell = off_axis * point.on_skin * claim.vein_frequency;
  const float grain = value_noise(cell * 3.1);
  const float field = mix(value_noise(cell), grain, 0.14);
  const float climbing =
      value_noise((from_feet - vec3(0.0, claim.risen, 0.0)) * climbing_frequency);

  const float rim = pow(point.grazing, claim.rim_power);
  const float veins = aura_veins(claim, point, field) * (0.1 + 2.0 * grain * grain);
  const float pulse = smoothstep(0.35, 0.85, climbing);
  const float fuel = 0.68 * climbing + 0.12 * grain + 0.35 * point.grazing - 0.15 * level;
  const float heat = saturate(2.0 * (fuel + claim.heat_cover - 0.95));

  return claim.rim_light * rim * (0.55 + 0.9 * climbing) + claim.inner_light * point.paleness +
         claim.vein_light * veins * (0.08 + pulse) +
         claim.sweep_light * aura_sweep(claim, level) * (0.12 + rim + veins) +
         claim.heat_light * heat * heat;
}

void wear_aura(inout Surface surface, vec3 position, vec3 on_skin, vec3 to_eye) {
  const float pale = dot(surface.albedo, vec3(1.0 / 3.0));
  const AuraPoint point = AuraPoint(position, on_skin, length(fwidth(position)) * 0.5,
                                    clamp(1.0 - abs(dot(surface.normal, to_eye)), 1e-4, 1.0),
                                    0.05 + min(4.0 * pale, 1.0));
  float charring = 0.0;
  uint index = 0U;
  do {
    surface.emission += worn.shares[index] * aura_light(worn.claims[index], point);
    charring += worn.shares[index] * worn.claims[index].charring;
  } while (++index < max_aura_claims && worn.shares[index] > 0.0);
  surface.albedo *= 1.0 - charring;
  surface.sheen *= 1.0 - charring;
}

#endif

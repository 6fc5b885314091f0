// The material of an arm: wet, mottled skin, travelling bands, and suckers with glowing rims.
//
//                   on the skin                         on a sucker
//   coordinates.x   what is left of the arm             the same
//   coordinates.y   the way round: 0 on the back,       its radius, in metres
//                   and -1 or 1 on the belly
//   coordinates.zw  the direction of the tip            the direction from its axis
//   normal          the normal                          its axis
//   extra           0                                   1 to 2 up the stalk, and then 2 plus the
//                                                       distance from the middle of the cup
#ifndef CANTRIP_LAYERS_TENTACLES_GPU_ARM_SKIN_GLSL
#define CANTRIP_LAYERS_TENTACLES_GPU_ARM_SKIN_GLSL

#include "layers/tentacles/gpu/arm_records.glsl"
#include "render/cells.glsl"
#include "render/surface/material.glsl"

layout(constant_id = 2) const int detail = 2;

const float stalk_part = 1.0;
const float cup_part = 2.0;

/// Arm radii in one unit of station, so that markings are about as long as they are wide.
const float radii_per_station = 13.0;

/// From 0 between the bands to 1 on one. They run toward the tip.
float band_at(Arm arm, ArmSkin skin, float left, float ragged) {
  const float phase = tau * (skin.band_count * (1.0 - left) + 7.0 * arm.seed) - skin.band_phase;
  return 0.5 + 0.5 * sin(phase + ragged);
}

vec3 living_light(Arm arm, ArmSkin skin, float band) {
  return skin.glow * (1.0 - skin.pulse * (1.0 - band * band) + arm.flush);
}

/// How much of a pattern with cells of this size can be seen.
float resolved(float cell_size, float footprint) {
  return smoothstep(1.0, 3.0, cell_size / footprint);
}

Surface shade_skin(Arm arm, ArmSkin skin, MaterialPoint point) {
  const float left = point.coordinates.x;
  const float station = station_at(left);
  const float radius = girth_at(arm, skin, left);
  const vec2 chart =
      vec2(pi * point.coordinates.y, radii_per_station * station) + floor(arm.seed * 64.0) * 3.7;

  const vec3 blotch = value_noise_and_slope(chart * vec2(1.3, 0.9));
  const vec3 grain = value_noise_and_slope(next_octave * chart * 2.4 + blotch.yz * 0.4);
  const vec3 folds = value_noise_and_slope(chart * vec2(0.9, 6.0) + vec2(0.0, 1.6 * blotch.x));
  const float from_belly = 1.0 - abs(point.coordinates.y);
  const float belly =
      1.0 -
      smoothstep(-0.12, 0.1, from_belly - skin.belly_width + 0.14 * (blotch.x + grain.x - 1.0));

  // Each cell is a wart, and a sac of pigment that opens as a band passes over it.
  const float cells_per_radius = 3.6;
  const Cell cell = detail > 0 ? cell_at(chart * cells_per_radius + 0.12 * grain.yz)
                               : Cell(0.25, vec2(0.0), vec2(grain.x), 0.0);
  const float fine = resolved(radius / cells_per_radius, point.footprint);
  const float dome = mix(0.5, smoothstep(0.0, 0.4, cell.edge), fine);
  const float band = band_at(arm, skin, left, 2.2 * blotch.x + 0.9 * cell.rolls.x * fine);
  const float open = skin.band_strength * smoothstep(0.5, 0.95, band) * (0.45 + 0.55 * dome);

  const float dark = skin.mottle * smoothstep(0.3, 0.7, 0.62 * blotch.x + 0.38 * grain.x);
  const float spine = smoothstep(0.5, 1.0, from_belly);
  vec3 back = skin.color * (1.0 - 0.8 * dark) * (1.0 - 0.35 * spine) * (0.7 + 0.6 * dome);
  back = mix(back, skin.band_color, open);
  const vec3 under = mix(skin.belly_color, skin.color, 0.3 + 0.3 * folds.x + 0.2 * dark) * 0.75;

  const vec2 wart = cell.outward * dome * (1.0 - dome) * (0.4 + 2.4 * cell.rolls.y) * fine;
  const vec2 wrinkle = vec2(0.04, 0.26) * folds.yz * resolved(radius / 6.0, point.footprint);
  const vec2 tilt =
      skin.warts * ((wart - 0.16 * blotch.yz - 0.1 * grain.yz * fine) * (1.0 - belly) - wrinkle);
  const vec3 along = from_octahedron(point.coordinates.zw);
  const vec3 normal =
      normalize(point.normal + cross(along, point.normal) * tilt.x + along * tilt.y);

  const float freckle = step(0.9, cell.rolls.y) * smoothstep(0.2, 0.38, cell.edge) * (1.0 - belly);
  return Surface(mix(back, under, belly), 0.0, normal, skin.roughness * (0.8 + 0.5 * grain.x),
                 living_light(arm, skin, band) * skin.freckles * freckle * fine, 0.0, false);
}

Surface shade_sucker(Arm arm, ArmSkin skin, MaterialPoint point) {
  const vec3 spoke = from_octahedron(point.coordinates.zw);
  const vec3 light = living_light(arm, skin, band_at(arm, skin, point.coordinates.x, 1.5));
  if (point.extra < cup_part) {
    const float up = point.extra - stalk_part;
    const vec3 flesh = mix(mix(skin.color, skin.belly_color, 0.3), skin.belly_color, up * up);
    const float lip = smoothstep(0.7, 1.0, up);
    return Surface(0.8 * flesh, 0.0, normalize(spoke + point.normal * (1.2 * lip - 0.2)),
                   skin.roughness, 0.2 * light * lip, 0.0, false);
  }

  // From the outside in: a rounded lip, the glowing rim, a funnel, and a dark throat.
  const float rim_place = 0.7;
  const float reach = point.extra - cup_part;
  const float blur = point.footprint / max(point.coordinates.y, 1e-5);
  const float half_width = 0.5 * skin.rim_width + 0.5 * blur;
  const float off_rim = (reach - rim_place) / half_width;
  const float rim = exp(-off_rim * off_rim) * 0.5 * skin.rim_width / half_width;
  const float funnel = smoothstep(0.15, rim_place + 0.1, reach);
  const float slope = mix(-0.9 * funnel, 1.1, smoothstep(rim_place - 0.1, 1.0, reach));
  const vec3 flesh = mix(0.12 * skin.color, 0.8 * skin.belly_color, funnel * funnel);
  return Surface(flesh * (1.0 - 0.8 * rim), 0.0, normalize(point.normal + spoke * slope),
                 skin.roughness, light * (rim + 0.05 * funnel), 0.0, false);
}

/// Foam clings where the arm leaves the water, and above that it is darker and lit from below.
void soak(Arm arm, ArmSkin skin, MaterialPoint point, inout Surface surface) {
  const vec3 offset = point.position - arm.root;
  const float height = max(dot(offset, arm.up), 0.0);
  const float lap = value_noise(offset * 7.0 + vec3(0.0, sin(skin.band_phase), 0.0));
  const float line = skin.wet_line * (0.3 + 1.2 * lap) + 1e-5;
  const float foam = (1.0 - smoothstep(0.5 * line, line, height)) * (0.3 + 0.7 * lap);
  const float drenched = 1.0 - smoothstep(line, 5.0 * line, height);
  surface.albedo = mix(surface.albedo * (1.0 - 0.55 * drenched), skin.foam_color, foam);
  surface.roughness *= 1.0 - 0.4 * drenched;

  const float downward = saturate(0.4 - 0.6 * dot(surface.normal, arm.up));
  const float fade = exp(-height / skin.underglow_height);
  surface.emission += skin.underglow * fade * (downward * (surface.albedo + 0.06) + foam);
}

Surface shade_material(MaterialPoint point) {
  const Arm arm = fetch_arm(int(point.instance));
  const ArmSkin skin = fetch_skin(arm);
  Surface surface = point.extra < 0.5 * stalk_part ? shade_skin(arm, skin, point)
                                                   : shade_sucker(arm, skin, point);

  // Light seeps through where the flesh is thin, at the tip and along the outline, and takes the
  // colour of the blood.
  const float grazing = 1.0 - saturate(dot(surface.normal, normalize(view.eye - point.position)));
  const float thin = 0.5 + grazing * grazing + (1.0 - saturate(point.coordinates.x));
  const vec3 blood = mix(vec3(1.0), skin.color / max(skin.color.r + skin.color.b, 1e-3), 0.4);
  surface.emission += surface.albedo * blood * skin.translucency * thin * (1.0 + 0.6 * arm.flush);
  soak(arm, skin, point, surface);
  return surface;
}

#endif

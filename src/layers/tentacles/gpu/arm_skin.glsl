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

/// A round spot in each square of a chart.
struct Speck {
  vec2 offset;  ///< From its middle, in squares. It has room up to a length of 0.3.
  vec2 rolls;
  float blur;  ///< The width of a pixel, in squares.
};

Speck speck_at(vec2 chart, float per_radius, float pixel) {
  const vec2 point = next_octave * chart * (0.5 * per_radius);
  const vec4 rolls = cell_rolls(floor(point));
  return Speck(fract(point) - 0.3 - 0.4 * rolls.xy, rolls.zw, pixel * per_radius);
}

/// How much of a pixel a spot covers. One finer than a pixel spreads, and thins to match.
float speck_cover(Speck speck, float radius) {
  const float drawn = max(radius, 0.6 * speck.blur);
  const float inside = saturate((drawn - length(speck.offset)) / (speck.blur + 0.05) + 0.5);
  return inside * radius * radius / (drawn * drawn);
}

Surface shade_skin(Arm arm, ArmSkin skin, MaterialPoint point) {
  const float left = point.coordinates.x;
  const float pixel = point.footprint / girth_at(arm, skin, left);
  const vec2 chart = vec2(pi * point.coordinates.y, radii_per_station * station_at(left)) +
                     floor(arm.seed * 64.0) * 3.7;

  const vec3 blotch = value_noise_and_slope(chart * vec2(1.5, 1.0));
  const vec3 grain = value_noise_and_slope(next_octave * chart * 2.2 + blotch.yz * 0.5);
  const vec3 folds = value_noise_and_slope(chart * vec2(0.8, 5.0) + vec2(0.0, 1.6 * blotch.x));
  const float from_belly = 1.0 - abs(point.coordinates.y);
  const float frontier = from_belly - skin.belly_width + 0.13 * (blotch.x + grain.x - 1.0);
  const float belly = 1.0 - smoothstep(-0.14, 0.08, frontier);

  // Sacs of pigment open as a band passes over them.
  const float band = band_at(arm, skin, left, 1.6 * blotch.x + 0.8 * grain.x);
  const float open = smoothstep(0.45, 0.95, band);
  const Speck sac = speck_at(chart + 0.05 * grain.yz, 8.0, pixel);
  const float pigment = detail > 0 ? speck_cover(sac, 0.1 + 0.2 * sac.rolls.x) : 0.15;

  const float dark = skin.mottle * smoothstep(0.35, 0.65, 0.6 * blotch.x + 0.4 * grain.x);
  const float spine = smoothstep(0.35, 0.95, from_belly);
  vec3 back = skin.color * (1.0 - 0.75 * dark) * (1.0 - 0.55 * spine) * (1.1 - 0.6 * pigment);
  back = mix(back, skin.band_color, skin.band_strength * open * (0.6 - 0.3 * dark + 0.4 * pigment));
  const vec3 under = 0.6 * mix(skin.belly_color, skin.color, 0.45 + 0.25 * folds.x + 0.3 * pigment);

  // Some of the warts along each flank are organs of light, which wake as a band passes.
  const Speck wart = speck_at(chart + 0.16 * blotch.yz, 3.2, pixel);
  const float warty = smoothstep(0.4, 0.8, 0.5 * (blotch.x + wart.rolls.y));
  const float wart_radius = 0.14 + 0.16 * wart.rolls.x;
  const vec2 on_wart = wart.offset / wart_radius;
  const vec2 dome = on_wart * saturate(1.0 - dot(on_wart, on_wart)) * next_octave * warty;
  const float flank = 1.0 - smoothstep(0.05, 0.3, abs(frontier - 0.14));
  const float freckle = flank * warty * (0.2 + open) * speck_cover(wart, 0.4 * wart_radius);

  const vec2 pores = detail > 1 ? value_noise_and_slope(chart * 15.0 + grain.yz).yz : vec2(0.0);
  const vec2 bumps = (0.8 * dome - 0.2 * grain.yz) * resolved(0.2, pixel) - 0.2 * blotch.yz -
                     0.16 * pores * resolved(0.05, pixel);
  const vec2 wrinkle = vec2(0.05, 0.3) * folds.yz * resolved(0.2, pixel);
  const vec2 tilt = skin.warts * (bumps * (1.0 - belly) - wrinkle);
  const vec3 along = from_octahedron(point.coordinates.zw);
  const vec3 normal =
      normalize(point.normal + cross(along, point.normal) * tilt.x + along * tilt.y);
  return Surface(mix(back, under, belly), 0.0, normal, skin.roughness * (0.8 + 0.5 * grain.x),
                 living_light(arm, skin, band) * skin.freckles * freckle * (1.0 - belly), 0.0,
                 false);
}

Surface shade_sucker(Arm arm, ArmSkin skin, MaterialPoint point) {
  const vec3 spoke = from_octahedron(point.coordinates.zw);
  const vec3 light = living_light(arm, skin, band_at(arm, skin, point.coordinates.x, 1.5));
  if (point.extra < cup_part) {
    const float up = point.extra - stalk_part;
    const vec3 flesh = mix(skin.color, skin.belly_color, 0.06 + 0.4 * up * up * up);
    const float lip = smoothstep(0.78, 1.0, up);
    return Surface(0.55 * flesh, 0.0, normalize(spoke + point.normal * (1.2 * lip - 0.2)),
                   skin.roughness, 0.3 * light * lip * lip, 0.0, false);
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
  const vec3 flesh =
      mix(0.12 * skin.color, 0.4 * mix(skin.band_color, skin.belly_color, 0.5), funnel * funnel);
  return Surface(flesh * (1.0 - rim), 0.0, normalize(point.normal + spoke * slope), skin.roughness,
                 light * (rim + 0.05 * funnel), 0.0, false);
}

/// Foam clings where the arm leaves the water. Above that the skin is darker, is lit from below,
/// and mirrors the glow.
void soak(Arm arm, ArmSkin skin, MaterialPoint point, vec3 to_eye, inout Surface surface) {
  const vec3 offset = point.position - arm.root;
  const float height = max(dot(offset, arm.up), 0.0);
  const float lap = value_noise(offset * vec3(13.0, 6.0, 13.0) + arm.up * sin(skin.band_phase));
  const float line = skin.wet_line * (0.15 + 2.6 * lap * lap * lap) + 1e-5;
  const float foam = (1.0 - smoothstep(0.0, line, height)) * (1.0 - 0.5 * lap);
  const float drenched = 1.0 - smoothstep(line, line + 4.0 * skin.wet_line + 1e-5, height);
  surface.albedo = mix(surface.albedo * (1.0 - 0.7 * drenched), 0.4 * skin.foam_color, foam);
  surface.roughness *= 1.0 - 0.4 * drenched;

  const float downward = saturate(0.4 - 0.6 * dot(surface.normal, arm.up));
  const float fade = exp(-height / skin.underglow_height);
  const float grazing = 1.0 - saturate(dot(surface.normal, to_eye));
  const float sees_water = smoothstep(0.1, 0.6, -dot(reflect(-to_eye, surface.normal), arm.up));
  const float mirrored = sees_water * pow(grazing, 4.0) * (1.0 - surface.roughness);
  surface.emission += skin.underglow * (fade * (downward * (surface.albedo + 0.02) + foam) +
                                        mirrored * (0.3 + 0.7 * fade));
}

Surface shade_material(MaterialPoint point) {
  const Arm arm = fetch_arm(int(point.instance));
  const ArmSkin skin = fetch_skin(arm);
  Surface surface = point.extra < 0.5 * stalk_part ? shade_skin(arm, skin, point)
                                                   : shade_sucker(arm, skin, point);

  // Light seeps through where the flesh is thin, at the tip and along the outline, and takes the
  // colour of the blood.
  const vec3 to_eye = normalize(view.eye - point.position);
  const float grazing = 1.0 - saturate(dot(surface.normal, to_eye));
  const float thin = 0.5 + grazing * grazing + (1.0 - saturate(point.coordinates.x));
  const vec3 blood = mix(vec3(1.0), skin.color / max(skin.color.r + skin.color.b, 1e-3), 0.4);
  surface.emission += surface.albedo * blood * skin.translucency * thin * (1.0 + 0.6 * arm.flush);
  soak(arm, skin, point, to_eye, surface);
  return surface;
}

#endif

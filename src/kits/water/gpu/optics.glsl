// What water does to the light that goes through it.
#ifndef CANTRIP_KITS_WATER_GPU_OPTICS_GLSL
#define CANTRIP_KITS_WATER_GPU_OPTICS_GLSL

#include "kits/water/gpu/drift.glsl"

const vec3 foam_color = vec3(0.66, 0.67, 0.66);

/// What is in the water, as a whole.
struct Murk {
  vec3 extinction;  ///< For each metre.
  vec3 color;       ///< The albedo of water that is too deep to see through.
};

/// Silt and bubbles are from 0 to 1.
Murk murk_of(float silt, float bubbles) {
  const float from_silt = 5.0 * silt * silt * water.silt;
  const float from_bubbles = 1.1 * bubbles * bubbles * water.foam;
  const vec3 extinction = water.absorption + from_silt + from_bubbles;
  const vec3 milk = 0.3 * exp(-water.absorption * 0.7 / (water.absorption.g + 1.0));
  const vec3 scattered =
      water.deep_color * water.absorption + water.silt_color * from_silt + milk * from_bubbles;
  return Murk(extinction, scattered / extinction);
}

/// What fine grains scatter back from water that is neither thin nor deep, which is where it shows
/// its own hue the most.
vec3 shallow_glow(Murk murk, float path) {
  const float strength = 1.6 * max(water.deep_color.g, water.deep_color.b);
  return strength * (1.0 - exp(-1.5 * murk.extinction.g * path)) *
         exp(-0.6 * murk.extinction * path);
}

/// The share of light that is reflected, by Schlick's approximation. `cosine` is in the air.
float fresnel_of(float cosine) {
  return 0.02 + 0.98 * pow(1.0 - saturate(cosine), 5.0);
}

/// Toward the sun, from under a calm surface.
vec3 sunken_sun() {
  const vec2 level = own_direction(view.sun_direction).xz / water_index;
  return vec3(level.x, sqrt(1.0 - dot(level, level)), level.y);
}

/// The sun's share of the light on level ground.
float sun_share_of_light() {
  const vec3 up = local_direction(vec3(0.0, 1.0, 0.0));
  const float sun = view.sun_light.g * saturate(dot(view.sun_direction, up));
  return sun / max(sun + ambient_light(up).g, 1e-9);
}

/// What ripples add to the sunlight on a bed that is `sunk` under them, as a share of it. Its mean
/// is 0. Two nets slide over each other, and are brightest where they cross.
float caustics_at(Spot spot, float sunk) {
  const float side = 4.6;
  const vec3 to_sun = sunken_sun();
  spot.place += to_sun.xz * (sunk / to_sun.y);
  const float mip = mip_for(lace_map, side, max(spot.footprint, 0.008 * sunk));
  const vec2 slide = vec2(0.04, 0.023) * water.seconds;
  vec2 nets;
  if (has_flow) {
    const Copies copies = copies_of(spot, mat2(1.0 / side), 1.6);
    nets = vec2(textureLod(lace_map, copies.uvs[0] + slide, mip).z,
                textureLod(lace_map, copies.uvs[1] - slide, mip).z) *
           copies.weights;
  } else {
    const vec2 uv = spot.place / side;
    nets = 0.7 * vec2(textureLod(lace_map, uv + slide, mip).z,
                      textureLod(lace_map, mat2(0.9, 0.8, -0.8, 0.9) * uv - slide, mip).z);
  }
  const float focus = smoothstep(0.02, 0.45, sunk) / (1.0 + 0.12 * sunk);
  return max(water.caustics * focus * (0.5 * (nets.x + nets.y) + 0.35 * nets.x * nets.y), -0.8);
}

#endif

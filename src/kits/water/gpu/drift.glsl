// Patterns that a current carries, after Neyret, "Advected Textures" (2003). Two copies each drift
// for a short life, half a life apart, and are born again elsewhere while they count for nothing.
// The squares of their weights add up to 1, so that the contrast never pulses.
#ifndef CANTRIP_KITS_WATER_GPU_DRIFT_GLSL
#define CANTRIP_KITS_WATER_GPU_DRIFT_GLSL

#include "kits/water/gpu/water.glsl"

/// A pixel's patch of the surface.
struct Spot {
  vec2 place;
  vec2 velocity;
  float footprint;  ///< Its width, in metres.
  vec4 mottle;      ///< Slow noises.
  float lead;  ///< How far its copies are ahead in their lives, so that no two reaches keep step.
};

Spot spot_at(vec2 place, vec2 velocity, float footprint) {
  // A lead that changed any faster would stretch the patterns.
  const float lead =
      0.25 * (sin(dot(place, vec2(0.031, 0.017))) + sin(dot(place, vec2(-0.013, 0.037))));
  return Spot(place, velocity, footprint, speckle(place / 13.0, 76U), lead);
}

/// The mip of a tile that is `side` metres across.
float mip_for(sampler2D map, float side, float footprint) {
  return log2(footprint / side * float(textureSize(map, 0).x));
}

/// Where in a tile each copy is read, and its weight.
struct Copies {
  vec2 uvs[2];
  vec2 weights;
};

/// `life` is in seconds, and must divide the time after which the water's clock starts again.
Copies copies_of(Spot spot, mat2 tile_from_own, float life) {
  Copies copies;
  const float lives = water.seconds / life + spot.lead + 1.0;
  for (int copy = 0; copy < 2; ++copy) {
    const float count = lives + 0.5 * float(copy);
    const float age = fract(count);
    const float birth = mod(floor(count), 25.0) + 25.0 * float(copy);
    const vec2 drifted = spot.place - spot.velocity * (age - 0.5) * life;
    copies.uvs[copy] = tile_from_own * drifted + birth * vec2(0.7549, 0.5698);
    copies.weights[copy] = sin(pi * age) * sin(pi * age);
  }
  copies.weights = normalize(copies.weights);
  return copies;
}

vec4 read_copies(sampler2D map, Copies copies, vec2 shift, float mip) {
  return textureLod(map, copies.uvs[0] + shift, mip) * copies.weights.x +
         textureLod(map, copies.uvs[1] + shift, mip) * copies.weights.y;
}

#endif

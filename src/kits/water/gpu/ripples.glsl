// The slopes that are too small to have a height: of the wind, of the current and of rain.
#ifndef CANTRIP_KITS_WATER_GPU_RIPPLES_GLSL
#define CANTRIP_KITS_WATER_GPU_RIPPLES_GLSL

#include "kits/water/gpu/complex.glsl"
#include "kits/water/gpu/drift.glsl"

struct Ruffle {
  vec2 slope;
  float lost_slopes;  ///< The mean square of those that are finer than a pixel.
};

const int ripple_octaves = 5;

/// For each octave: its wavelength, how its tile is turned, its beats in a `motion_period`, and the
/// life of its copies.
const vec4 octaves[ripple_octaves] =
    vec4[](vec4(5.3, 0.9, 190.0, 2.5), vec4(1.9, -0.45, 520.0, 1.6), vec4(0.68, 0.5, 1100.0, 1.25),
           vec4(0.25, -0.6, 1900.0, 1.0), vec4(0.09, 0.3, 3100.0, 0.8));

/// The ripple map's tile holds this many wavelengths.
const float ripples_in_tile = 16.0;

/// The slope that the wind raises. Its cat's paws lie in long streaks, with calm between.
float wind_ruffle(vec2 place, float footprint, float exposure) {
  const vec2 circle = vec2(cos(land.cycle), sin(land.cycle));
  const float gusts =
      mottle_band(place * vec2(0.35, 1.0) + 60.0 * circle, 130.0, 4, footprint, 71U).x;
  const float wind = smoothstep(-0.2, 0.45, gusts + 1.2 * water.ripples - 0.6);
  const float breeze = min(4.0 * water.ripples, 1.0) * mix(0.008, 0.06, wind);
  return breeze + exposure * 0.055 * sqrt(length(waves.wind)) * max(1.0 + 0.8 * gusts, 0.3);
}

/// `wind` and `stir` are the slopes that the wind and the current raise, over all octaves.
Ruffle ripples_at(Spot spot, float wind, float stir, float depth) {
  const float heading = has_waves ? atan(waves.wind.x, waves.wind.y + 1e-9) : 0.0;
  const float cycle = water.seconds / 1000.0;
  Ruffle ruffle = Ruffle(vec2(0.0), 0.0);
  for (int index = has_flow ? 0 : 1; index < ripple_octaves; ++index) {
    const vec4 octave = octaves[index];
    const float strength =
        0.47 * length(vec2(index == 0 ? 0.0 : wind, index == 0 ? 0.5 * stir : stir)) *
        min(0.25 + 30.0 * depth / octave.x, 1.0) * (1.0 + 0.5 * spot.mottle[1 + index % 3]);
    const float lost = smoothstep(0.1, 0.6, spot.footprint / octave.x);
    ruffle.lost_slopes += lost * strength * strength;
    if (lost == 1.0 || (detail == 0 && index + 1 == ripple_octaves)) {
      continue;
    }
    const float side = ripples_in_tile * octave.x;
    const mat2 turn = rotation_by(heading + octave.y);
    const float mip = mip_for(ripple_map, side, spot.footprint);
    const vec2 bend = 0.5 * spot.mottle.zw / (ripples_in_tile * sqrt(octave.x));
    const vec4 texel =
        has_flow ? read_copies(ripple_map, copies_of(spot, turn / side, octave.w), bend, mip)
                 : textureLod(ripple_map, turn * spot.place / side + bend, mip);
    const vec2 beat = phasor(octave.z * cycle);
    ruffle.slope += vec2(dot(texel.xy, beat), dot(texel.zw, beat)) * turn * strength;
  }
  return ruffle;
}

/// The rings that raindrops make, with one drop at a time in each square of a few lattices.
Ruffle rain_rings(Spot spot) {
  const float spacing = 0.42;
  const float density = 1.0 - exp(-water.rain / 25.0);
  const float seen = resolved(0.05, spot.footprint);
  Ruffle rings = Ruffle(vec2(0.0), (1.0 - seen) * 0.004 * density);
  [[dont_unroll]] for (int lattice = 0; lattice < 2 + detail && seen * density > 0.0; ++lattice) {
    const mat2 turn = rotation_by(1.1 * float(lattice) + 0.3);
    const vec2 point = turn * spot.place / spacing + 0.37 * float(lattice);
    const uint key = cell_key(floor(point), 77U + uint(lattice));
    const float drops = 1.25 * water.seconds + corner_rolls(key).x;
    const vec4 rolls = corner_rolls(key + uint(drops) % 50U + 1U);
    const float age = fract(drops);
    const vec2 offset = fract(point) - 0.35 - 0.3 * rolls.xy;
    const float ahead = (length(offset) - 0.3 * age) / (0.035 + 0.03 * age);
    const float wave = sin(3.0 * ahead) * exp(-ahead * ahead) * (1.0 - age) * (1.0 - age);
    rings.slope += unit_or_zero(offset) * turn * wave * (0.25 + 0.3 * rolls.w) * seen *
                   float(rolls.z < density);
  }
  return rings;
}

#endif

// A wood on the GPU. It takes bindings 1 to 4. A kernel that draws into the sun's cascades defines
// FOR_SUN first.
#ifndef CANTRIP_KITS_IMPOSTER_GPU_WOOD_GLSL
#define CANTRIP_KITS_IMPOSTER_GPU_WOOD_GLSL

#include "kits/imposter/gpu/wood_view.shared.h"
#include "render/noise.glsl"
#include "render/view.glsl"

#ifdef FOR_SUN
const bool is_sun = true;
#else
const bool is_sun = false;
#endif

layout(binding = 1) uniform WoodBlock {
  WoodView wood;
};
layout(binding = 2) uniform usamplerBuffer planting_rows;
layout(binding = 3) uniform usamplerBuffer species_rows;
layout(binding = 4) uniform samplerBuffer spin_rows;

layout(push_constant) uniform Push {
  Round this_round;
};

Lens lens_of(uint index) {
  return wood.lenses[is_sun ? index : 0U];
}

SpeciesRows species_of(uint index) {
  const int first = 5 * int(index);
  const vec4 drum = uintBitsToFloat(texelFetch(species_rows, first));
  const vec4 form = uintBitsToFloat(texelFetch(species_rows, first + 1));
  const vec4 errors = uintBitsToFloat(texelFetch(species_rows, first + 2));
  const uvec4 last = texelFetch(species_rows, first + 4);
  return SpeciesRows(drum.xyz, drum.w, form.x, form.y, form.z, form.w, errors.xyz, errors.w,
                     texelFetch(species_rows, first + 3), uintBitsToFloat(last.xyz), last.w);
}

/// The length of its drum's longest side.
float span_of(SpeciesRows species) {
  return 2.0 * max(species.radius, species.half_height);
}

mat3 matrix_of(vec4 turn) {
  const vec3 twice = 2.0 * turn.xyz;
  const vec3 squares = turn.xyz * twice;
  const vec3 pairs = turn.yzx * twice.zxy;
  const vec3 skews = turn.w * twice;
  return mat3(1.0 - squares.y - squares.z, pairs.z + skews.z, pairs.y - skews.y,  //
              pairs.z - skews.z, 1.0 - squares.x - squares.z, pairs.x + skews.x,  //
              pairs.y + skews.y, pairs.x - skews.x, 1.0 - squares.x - squares.y);
}

vec4 turned(vec4 outer, vec4 inner) {
  return vec4(outer.w * inner.xyz + inner.w * outer.xyz + cross(outer.xyz, inner.xyz),
              outer.w * inner.w - dot(outer.xyz, inner.xyz));
}

/// A planting as it stands in this frame.
struct Placed {
  SpeciesRows species;
  vec3 position;  ///< In local space.
  float scale;
  mat3 local_from_model;  ///< Without its scale.
  vec2 place;             ///< In its world.
  vec3 tint;
  uint flags;
  float roll;  ///< Its own, from 0 to 1.
};

Placed placed_of(uint planting) {
  const vec4 stand = uintBitsToFloat(texelFetch(planting_rows, 2 * int(planting)));
  const uvec4 rest = texelFetch(planting_rows, 2 * int(planting) + 1);
  const vec4 own_turn = normalize(vec4(unpackSnorm2x16(rest.x), unpackSnorm2x16(rest.y)));
  const vec4 spin = texelFetch(spin_rows, int(rest.w >> 16U));

  precise vec3 offset = (stand.xyz - wood.origin) - wood.origin_excess;
  const float beyond = max(length(offset.xz) - wood.level_range, 0.0);
  offset.y -= beyond * beyond * wood.curvature;
  return Placed(species_of(rest.w & 0xFFFFU), matrix_of(wood.local_from_own) * offset, stand.w,
                matrix_of(turned(wood.local_from_own, turned(own_turn, spin))), stand.xz,
                2.0 * unpackUnorm4x8(rest.z).rgb, rest.z >> 24U,
                unit_float(hash(floatBitsToUint(stand.x), floatBitsToUint(stand.z))));
}

/// The wind is never more than this many times its steady strength.
const float strongest_gust = 1.05;

/// The wind at a planting, along its model's own x and z. Gusts cross the wood as waves, and each
/// trunk rocks in them by itself.
vec2 wind_on(Placed placed) {
  const float front = 0.035 * dot(placed.place, unit_or_zero(wood.wind)) +
                      1.5 * sin(dot(placed.place, vec2(0.011, -0.017)));
  const float gust = 0.6 + 0.4 * sin(front - wood.wind_phases.x);
  const float rocking = wood.wind_phases.y + tau * placed.roll;
  const vec2 own = gust * (wood.wind * (0.7 + 0.3 * sin(rocking)) +
                           vec2(-wood.wind.y, wood.wind.x) * 0.2 * cos(rocking + 1.0));
  return (matrix_of(wood.local_from_own) * vec3(own.x, 0.0, own.y) * placed.local_from_model).xz;
}

/// The share of a planting's pixels that one form of it draws in a cross-fade: those whose dither
/// is from `low` up to `high`. It shares a word with the lens.
uint gate_of(uint lens, float low, float high) {
  return lens | uint(low * 256.0 + 0.5) << 8U | uint(high * 256.0 + 0.5) << 20U;
}

uint lens_in(uint gate) {
  return gate & 0xFFU;
}

bool is_wide_open(uint gate) {
  return gate >> 8U == 256U << 12U;
}

bool is_shut(uint gate) {
  return (gate >> 8U & 0xFFFU) >= gate >> 20U;
}

bool lets_through(uint gate, ivec2 pixel) {
  const uint dither = uint(pixel_dither(vec2(pixel)) * 256.0);
  return dither >= (gate >> 8U & 0xFFFU) && dither < gate >> 20U;
}

uint pack_pixel(ivec2 pixel) {
  return uint(pixel.x) | uint(pixel.y) << 16U;
}

ivec2 unpack_pixel(uint word) {
  return ivec2(word & 0xFFFFU, word >> 16U);
}

#endif

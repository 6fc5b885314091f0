// What the kernels draw into, at binding 9. `is_hidden` may read what a pixel held a moment ago,
// which only lets more through to `plot`.
#ifndef CANTRIP_KITS_IMPOSTER_GPU_TARGET_GLSL
#define CANTRIP_KITS_IMPOSTER_GPU_TARGET_GLSL

#include "kits/imposter/gpu/keys.glsl"
#include "kits/imposter/gpu/wood.glsl"

#ifdef FOR_SUN

layout(binding = 9, r32ui) uniform uimage2D cascade_words;

bool is_hidden(Lens lens, ivec2 pixel, float nearness) {
  return nearness <= uintBitsToFloat(imageLoad(cascade_words, lens.corner + pixel).x);
}

void plot(Lens lens, ivec2 pixel, float nearness, uvec2 name) {
  imageAtomicMax(cascade_words, lens.corner + pixel, floatBitsToUint(max(nearness, 0.0)));
}

/// In the square of one of the pyramid's finest texels.
float least_nearness_in(ivec2 first) {
  const ivec2 last = imageSize(cascade_words) - 1;
  uint least = 0x7F000000U;
  for (int index = 0; index < pyramid_texel * pyramid_texel; ++index) {
    const ivec2 pixel = first + ivec2(index % pyramid_texel, index / pyramid_texel);
    least = min(least, imageLoad(cascade_words, min(pixel, last)).x);
  }
  return uintBitsToFloat(least);
}

#else

#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
#extension GL_EXT_shader_atomic_int64 : require

layout(binding = 9) buffer Keys {
  uint64_t keys[];
};

bool is_hidden(Lens lens, ivec2 pixel, float nearness) {
  const uvec2 kept = unpackUint2x32(keys[key_index(pixel, lens.size.x)]);
  return key_of(nearness, no_planting).y < kept.y;
}

void plot(Lens lens, ivec2 pixel, float nearness, uvec2 name) {
  if (nearness >= least_nearness && nearness <= 1.0) {
    atomicMax(keys[key_index(pixel, lens.size.x)], packUint2x32(key_of(nearness, name)));
  }
}

float least_nearness_in(ivec2 first) {
  const ivec2 size = wood.lenses[0].size;
  uint least = 0xFFFFFFFFU;
  for (int index = 0; index < pyramid_texel * pyramid_texel; ++index) {
    const ivec2 pixel = first + ivec2(index % pyramid_texel, index / pyramid_texel);
    least = min(least, unpackUint2x32(keys[key_index(min(pixel, size - 1), size.x)]).y);
  }
  return nearness_in(uvec2(0U, least));
}

#endif

#endif

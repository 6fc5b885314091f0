// Culls by what has been drawn (Greene et al., "Hierarchical Z-Buffer Visibility", 1993). It takes
// binding 14.
#ifndef CANTRIP_KITS_IMPOSTER_GPU_PYRAMID_GLSL
#define CANTRIP_KITS_IMPOSTER_GPU_PYRAMID_GLSL

#include "kits/imposter/gpu/wood.glsl"

/// The least nearness under each texel.
layout(binding = 14) uniform sampler2D pyramid;

/// Whether something nearer is in every pixel of a box. It reads `taps` texels along each side.
bool is_occluded(ivec4 box, float nearness, const int taps) {
  const ivec2 extent = (box.zw - box.xy) / (taps - 1) + 1;
  const int mip = findMSB((max(extent.x, extent.y) - 1) / pyramid_texel) + 1;
  if (mip >= pyramid_mips || wood.culls == 0U) {
    return false;
  }
  const ivec4 texels = box / pyramid_texel >> mip;
  float least = 1e30;
  for (int index = 0; index < taps * taps; ++index) {
    const ivec2 texel = min(texels.xy + ivec2(index % taps, index / taps), texels.zw);
    least = min(least, texelFetch(pyramid, texel, mip).x);
  }
  return nearness < least;
}

bool is_occluded(Lens lens, ivec4 box, float nearness, const int taps) {
  return is_occluded(box + lens.corner.xyxy, nearness, taps);
}

#endif

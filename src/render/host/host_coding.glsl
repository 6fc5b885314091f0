// Between a host's texels and our light and depth. It takes the push constants and constant 0.
#ifndef CANTRIP_RENDER_HOST_HOST_CODING_GLSL
#define CANTRIP_RENDER_HOST_HOST_CODING_GLSL

#include "render/gbuffer.glsl"
#include "render/host/host.shared.h"
#include "render/post/tone_map.glsl"
#include "render/view.glsl"

layout(push_constant) uniform HostPush {
  HostCoding coding;
};

layout(constant_id = 0) const uint host_holds = host_holds_light;

float metres_from_host(float stored) {
  const float nearness = (stored - coding.depth_at_infinity) / coding.depth_slope;
  return stored != coding.cleared_depth && nearness > 0.0 ? 1.0 / nearness : sky_depth;
}

float host_from_metres(float depth) {
  return clamp(coding.depth_at_infinity + coding.depth_slope / depth, 0.0, 1.0);
}

vec3 light_from_host(vec3 texel) {
  if (host_holds == host_holds_display) {
    texel = decode_srgb(texel);
  }
  if (host_holds >= host_holds_display) {
    texel = undo_tone_map(texel);
  }
  const vec3 light = clamp(texel / coding.light_scale, -max_radiance, max_radiance);
  return mix(light, vec3(0.0), isnan(texel));
}

/// A device may round toward zero, so that the faintest smoke would take off a whole step.
vec3 nearest_packed(vec3 light) {
  const uvec3 steps = uvec3(1U) << uvec3(23 - 6, 23 - 6, 23 - 5);
  return uintBitsToFloat((floatBitsToUint(max(light, 0.0)) + steps / 2U) & ~(steps - 1U));
}

/// `dither` runs from 0 to 1.
vec3 host_from_light(vec3 light, float dither) {
  const float largest_small_float = 64512.0;
  light *= coding.light_scale;
  if (host_holds != host_holds_light) {
    light = min(light, largest_small_float);
  }
  if (host_holds < host_holds_display) {
    return host_holds == host_holds_packed_light ? nearest_packed(light) : light;
  }
  const vec3 encoded = encode_srgb(tone_map(light)) + (dither - 0.5) * (0.8 / 255.0);
  return host_holds == host_holds_srgb ? decode_srgb(clamp(encoded, 0.0, 1.0)) : encoded;
}

#endif

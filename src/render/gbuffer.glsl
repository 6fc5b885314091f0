// What is stored of the nearest opaque surface in each pixel.
#ifndef CANTRIP_RENDER_GBUFFER_GLSL
#define CANTRIP_RENDER_GBUFFER_GLSL

#include "render/octahedral.glsl"

/// The largest light that half floats carry safely through every later pass.
const float max_radiance = 30000.0;

struct Surface {
  vec3 albedo;
  float metallic;
  vec3 normal;
  float roughness;
  vec3 emission;
  float sheen;
  bool is_ground;  ///< Marks land on it.
};

/// One texel of each of the three images.
struct PackedSurface {
  vec4 color;     ///< rgba8. The square root of albedo spends the bits on dark values.
  vec4 shape;     ///< rgba16f
  vec4 emission;  ///< rgba16f
};

PackedSurface pack_surface(Surface surface) {
  return PackedSurface(
      vec4(sqrt(surface.albedo), surface.metallic),
      vec4(to_octahedron(surface.normal), surface.roughness, float(surface.is_ground)),
      vec4(min(surface.emission, max_radiance), surface.sheen));
}

Surface unpack_surface(PackedSurface texels) {
  return Surface(texels.color.rgb * texels.color.rgb, texels.color.a,
                 from_octahedron(texels.shape.xy), texels.shape.z, texels.emission.rgb,
                 texels.emission.a, texels.shape.w > 0.5);
}

/// What scenery says of a surface that is not ground, in the channel that would say so.
struct Airiness {
  float openness;      ///< The share of the sky that its own model leaves it.
  float translucency;  ///< 1 for a thin leaf.
};

/// Under a half, and exact in a half float. Fully open and opaque is 0.
float pack_airiness(Airiness air) {
  const vec2 steps =
      round(clamp(vec2(1.0 - air.openness, air.translucency), 0.0, 1.0) * vec2(127.0, 15.0));
  return (steps.x * 16.0 + steps.y) / 4096.0;
}

Airiness unpack_airiness(vec4 shape) {
  const int code = shape.w < 0.5 ? int(shape.w * 4096.0 + 0.5) : 0;
  return Airiness(1.0 - float(code >> 4) / 127.0, float(code & 15) / 15.0);
}

#endif

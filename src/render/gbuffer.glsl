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

#endif

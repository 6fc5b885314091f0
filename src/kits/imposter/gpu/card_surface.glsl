// The surface of an imposter at a pixel. It takes bindings 12 and 13 too.
#ifndef CANTRIP_KITS_IMPOSTER_GPU_CARD_SURFACE_GLSL
#define CANTRIP_KITS_IMPOSTER_GPU_CARD_SURFACE_GLSL

#include "kits/imposter/gpu/card.glsl"
#include "render/gbuffer.glsl"

layout(binding = 12) uniform sampler2DArray color_atlases;
layout(binding = 13) uniform sampler2DArray normal_atlases;

/// Its normal is in the model's axes, and of any length.
Surface card_surface(Placed placed, ivec2 pixel, out Airiness air) {
  const Card card = card_of(placed, lens_of(0U));
  const Sighting sighting = sighting_of(card, ray_at(card, pixel));
  vec4 color = vec4(0.0);
  vec4 facing = vec4(0.0);
  vec4 shape = vec4(0.0);
  for (int index = 0; index < 3; ++index) {
    const vec3 place = atlas_place(card, card.cells[index], sighting.points[index]);
    color += sighting.shares[index] * textureLod(color_atlases, place, card.mip);
    facing += sighting.shares[index] * textureLod(normal_atlases, place, card.mip);
    shape += sighting.shares[index] * textureLod(shape_atlases, place, card.mip);
  }
  const float substance = 2.0 * shape.z - 1.0;
  air = Airiness(color.a, max(substance, 0.0));
  return Surface(color.rgb, max(-substance, 0.0), 2.0 * facing.xyz - 1.0, facing.a,
                 placed.species.glow * shape.w, 0.0, false);
}

#endif

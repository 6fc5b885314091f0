// The surface of an imposter at a pixel. It takes bindings 12 and 13 too.
#ifndef CANTRIP_KITS_IMPOSTER_GPU_CARD_SURFACE_GLSL
#define CANTRIP_KITS_IMPOSTER_GPU_CARD_SURFACE_GLSL

#include "kits/imposter/gpu/card.glsl"
#include "render/gbuffer.glsl"

/// After the colours come the glows of those imposters that have any, which are the first.
layout(binding = 12) uniform sampler2DArray color_atlases;
layout(binding = 13) uniform sampler2DArray normal_atlases;

/// A view counts for half where what it shows is this many texels from the point.
const float halving_gap = 2.0;

/// Gives two numbers from -1 to 1 a mean square of about 1 between them.
const float leaf_scatter = 1.2;

/// Blending shortens a normal by as much as the leaves in it disagree (Toksvig, "Mipmapping Normal
/// Maps", 2005). Lit as one, they would be too bright toward the sun and too dark away from it. So
/// this scatters it by that much again, at each texel of the model, for as long as those can be
/// seen.
vec3 scattered(vec3 normal, Card card, vec3 point) {
  const float spread = sqrt(max(0.97 - dot(normal, normal), 0.0)) * saturate(2.0 - card.mip);
  const vec3 cell = floor(point * wood.cell / (2.0 * max(card.drum.x, card.drum.y)));
  const vec3 rolls = 2.0 * cell_rolls(cell.xz + vec2(1031.0, 0.0) * cell.y).xyz - 1.0;
  const vec3 along = unit_or_zero(normal);
  return normal + leaf_scatter * spread * (rolls - along * dot(rolls, along));
}

/// Of what the pixel's ray met at that nearness. Its normal is in the model's axes, and of any
/// length.
Surface card_surface(Placed placed, ivec2 pixel, float nearness, out Airiness air) {
  const Card card = card_of(placed, lens_of(0U));
  const CardRay ray = ray_at(card, pixel);
  const float reach = (view.near_distance / nearness - ray.along.x) / ray.along.y;
  const bool glows = placed.species.glow != vec3(0.0);
  const vec3 to_glow = vec3(0.0, 0.0, textureSize(shape_atlases, 0).z);

  vec4 color = vec4(0.0);
  vec4 facing = vec4(0.0);
  vec4 rest = vec4(0.0);  // Its glow and its substance.
  float total = 0.0;
  for (int index = 0; index < 3; ++index) {
    const ViewRay seen = in_view(card, index, ray);
    const vec3 place = place_on(card, index, seen, reach);
    const vec4 shape = textureLod(shape_atlases, place, card.mip);
    const float gap = (slab_of(shape, seen).ends.x - reach) / (halving_gap * card.texel);
    const float share = card.weights[index] * (shape.x + 1e-3) / (1.0 + gap * gap);
    color += share * textureLod(color_atlases, place, card.mip);
    facing += share * textureLod(normal_atlases, place, card.mip);
    if (glows) {
      rest.rgb += share * textureLod(color_atlases, place + to_glow, card.mip).rgb;
    }
    rest.a += share * shape.w;
    total += share;
  }
  color /= total;
  facing /= total;
  rest /= total;
  const float substance = 2.0 * rest.a - 1.0;
  vec3 normal = 2.0 * facing.xyz - 1.0;
  if (substance > 0.1) {
    normal = scattered(normal, card, ray.origin + ray.way * reach);
  }
  air = Airiness(color.a, max(substance, 0.0));
  return Surface(color.rgb, max(-substance, 0.0), normal, facing.a, placed.species.glow * rest.rgb,
                 0.0, false);
}

#endif

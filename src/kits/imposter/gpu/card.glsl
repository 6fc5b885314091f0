// Finds where a ray meets an imposter. There is no card to speak of: each of the three nearest
// views is a field of depths that the ray is traced through. It takes binding 8.
#ifndef CANTRIP_KITS_IMPOSTER_GPU_CARD_GLSL
#define CANTRIP_KITS_IMPOSTER_GPU_CARD_GLSL

#include "kits/baker/views.shared.h"
#include "kits/imposter/gpu/wood.glsl"

layout(binding = 8) uniform sampler2DArray shape_atlases;

const int most_march_steps = 12;
const float texels_per_step = 1.5;

/// How far behind a view's surface is still taken to be solid, in its texels.
const float skin_texels = 2.0;

/// What a view's word is worth where the ray has passed behind all that it shows.
const float blind_trust = 0.2;

/// An imposter as one lens sees it. Its space is its model's, from the middle of its drum.
struct Card {
  vec3 ray_constant;  ///< As the Lens has them.
  mat3 ray_terms;
  vec2 drum;  ///< Its radius and half its height.

  mat3 views[3];  ///< view_from_drum of the nearest.
  vec2 cells[3];
  vec3 weights;
  float layer;
  float mip;
  float texel;  ///< At that mip, in the model's metres.
};

void choose_views(vec3 to_viewer, bool is_sphere, inout Card card) {
  const float last = wood.grid - 1.0;
  const vec2 point = clamp(0.5 + 0.5 * view_point(to_viewer, is_sphere), 0.0, 1.0) * last;
  const vec2 cell = min(floor(point), last - 1.0);
  const vec2 within = point - cell;
  card.cells =
      vec2[3](cell, cell + (within.x > within.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0)), cell + 1.0);
  card.weights =
      vec3(1.0 - max(within.x, within.y), abs(within.x - within.y), min(within.x, within.y));
  for (int index = 0; index < 3; ++index) {
    const vec3 direction = view_direction(card.cells[index] / last * 2.0 - 1.0, is_sphere);
    card.views[index] = view_from_drum(direction, card.drum.x, card.drum.y);
  }
}

Card card_of(Placed placed, Lens lens) {
  // The wind shears it by about as much as it bends the mesh.
  const vec2 lean = 0.8 * placed.species.flex * wind_on(placed);
  const mat3 unshear = mat3(1.0, 0.0, 0.0, -lean.x, 1.0, -lean.y, 0.0, 0.0, 1.0);
  const mat3 from_local = unshear * transpose(placed.local_from_model) / placed.scale;
  const vec3 centre = placed.species.centre;

  Card card;
  card.ray_terms =
      from_local * mat3(lens.ray_terms[0].xyz, lens.ray_terms[1].xyz, lens.ray_terms[2].xyz);
  card.ray_constant = from_local * lens.ray_constant;
  const vec3 shift = from_local * placed.position + centre;
  if (is_sun) {
    card.ray_terms[2] -= shift;
  } else {
    card.ray_constant -= shift;
  }
  card.drum = vec2(placed.species.radius, placed.species.half_height);
  card.layer = placed.species.layer;
  choose_views(unit_or_zero(is_sun ? -card.ray_constant : card.ray_constant),
               placed.species.is_sphere != 0.0, card);

  const float pixel = lens.spread * (is_sun ? 1.0 / placed.scale : length(card.ray_constant));
  const float finest = span_of(placed.species) / wood.cell;
  card.mip = clamp(log2(pixel / finest), 0.0, log2(wood.cell) - 2.0);
  card.texel = finest * exp2(card.mip);
  return card;
}

/// A pixel's ray, from where it is nearest the middle of the drum.
struct CardRay {
  vec3 origin;
  vec3 way;    ///< Of unit length.
  vec2 span;   ///< Where it is in the drum. It misses if this is empty.
  vec2 along;  ///< The lens's own measure along the ray is x + y times this one's.
};

CardRay ray_at(Card card, ivec2 pixel) {
  const vec3 varying_half = card.ray_terms * vec3(pixel, 1.0);
  const vec3 start = is_sun ? varying_half : card.ray_constant;
  const vec3 run = is_sun ? card.ray_constant : varying_half;
  const float rate = inversesqrt(dot(run, run));

  CardRay ray;
  ray.way = run * rate;
  const float to_middle = -dot(start, ray.way);
  ray.origin = start + ray.way * to_middle;
  ray.along = vec2(to_middle, 1.0) * rate;

  const float level = max(dot(ray.way.xz, ray.way.xz), 1e-12);
  const float to_axis = -dot(ray.origin.xz, ray.way.xz) / level;
  const vec2 aside = ray.origin.xz + ray.way.xz * to_axis;
  const float room = card.drum.x * card.drum.x - dot(aside, aside);
  const float half_chord = sqrt(max(room, 0.0) / level);
  const float climb = abs(ray.way.y) < 1e-6 ? 1e-6 : ray.way.y;
  const float to_waist = -ray.origin.y / climb;
  const float half_slab = card.drum.y / abs(climb);
  ray.span = vec2(max(to_axis - half_chord, to_waist - half_slab),
                  min(to_axis + half_chord, to_waist + half_slab));
  ray.span.x = is_sun ? ray.span.x : max(ray.span.x, view.near_distance / rate - to_middle);
  return ray;
}

float nearness_on(CardRay ray, float reach) {
  const float along = ray.along.x + ray.along.y * reach;
  return is_sun ? -along : 1.0 / along;
}

/// For a point of a view from -1 to 1. It keeps clear of the next view.
vec3 atlas_place(Card card, vec2 cell, vec2 point) {
  const float rim = 1.0 - exp2(ceil(card.mip)) / wood.cell;
  return vec3((cell + 0.5 + 0.5 * clamp(point, -rim, rim)) / wood.grid, card.layer);
}

/// What one view says of a ray.
struct Glimpse {
  vec2 point;
  float reach;  ///< Along the ray.
  float coverage;
  float trust;
};

/// Marches a view's depths, as in Policarpo et al., "Real-Time Relief Mapping on Arbitrary
/// Polygonal Surfaces" (2005). A small imposter takes one step, which is plain parallax.
Glimpse glimpse_of(Card card, mat3 view_matrix, vec2 cell, CardRay ray) {
  const vec3 start = view_matrix * ray.origin;
  const vec3 run = view_matrix * ray.way;
  const float chord = ray.span.y - ray.span.x;
  const float texels = length(run.xy) * chord * 0.5 * wood.cell * exp2(-card.mip);
  const int steps = clamp(int(ceil(texels / texels_per_step)), 1, most_march_steps);
  const float stride = chord / float(steps);
  const float sink = 1.0 / min(run.z, -1e-6);

  Glimpse best = Glimpse(start.xy, 0.0, 0.0, 1.0);
  float from = ray.span.x;
  float blind = 0.0;
  for (int step = 0; step < steps && best.coverage < 0.5; ++step, from += stride) {
    const vec2 point = start.xy + run.xy * (from + 0.5 * stride);
    const vec2 shape = textureLod(shape_atlases, atlas_place(card, cell, point), card.mip).xy;
    const float reach = (2.0 * shape.y - 1.0 - start.z) * sink;
    if (reach < from - skin_texels * card.texel) {
      blind += shape.x * stride;
      const float guess = min(blind / card.drum.x, 0.49);
      best = guess > best.coverage ? Glimpse(point, from, guess, blind_trust) : best;
    } else if (reach <= from + stride) {
      const vec2 met = start.xy + run.xy * max(reach, from);
      const vec2 there = textureLod(shape_atlases, atlas_place(card, cell, met), card.mip).xy;
      const float exact = (2.0 * there.y - 1.0 - start.z) * sink;
      best = there.x > best.coverage ? Glimpse(met, clamp(exact, from, from + stride), there.x, 1.0)
                                     : best;
    }
  }
  best.coverage *= best.trust < 1.0 ? 2.0 : 1.0;
  return best;
}

/// The three views together.
struct Sighting {
  vec2 points[3];
  vec3 shares;  ///< Of each in what is seen.
  float reach;
  float coverage;  ///< The ray is stopped if this is a half or more.
};

Sighting sighting_of(Card card, CardRay ray) {
  Sighting sighting;
  vec3 reaches;
  float trust = 1e-9;
  for (int index = 0; index < 3; ++index) {
    const Glimpse glimpse = glimpse_of(card, card.views[index], card.cells[index], ray);
    sighting.points[index] = glimpse.point;
    sighting.shares[index] = card.weights[index] * glimpse.trust * glimpse.coverage + 1e-9;
    reaches[index] = glimpse.reach;
    trust += card.weights[index] * glimpse.trust;
  }
  const float covered = dot(sighting.shares, vec3(1.0));
  sighting.shares /= covered;
  sighting.reach = dot(sighting.shares, reaches);
  sighting.coverage = covered / trust;
  return sighting;
}

#endif

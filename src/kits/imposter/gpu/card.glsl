// Finds where a ray meets an imposter. There is no card to speak of: each of the three nearest
// views holds the model between two fields of depths, which the ray is traced through. It takes
// binding 8.
#ifndef CANTRIP_KITS_IMPOSTER_GPU_CARD_GLSL
#define CANTRIP_KITS_IMPOSTER_GPU_CARD_GLSL

#include "kits/baker/views.shared.h"
#include "kits/imposter/gpu/wood.glsl"

layout(binding = 8) uniform sampler2DArray shape_atlases;

const int most_march_steps = 16;
const float texels_per_step = 1.25;

/// A texel's depths are means, so a slab's ends are soft by this many texels.
const float skin_texels = 3.5;

/// How likely a ray is to be stopped between a slab's ends, where the view could not see.
const float inner_solidity = 0.7;

/// Where the nearest view covers less than this, the others are not asked.
const float least_lead_coverage = 0.1;

const float least_vote = 0.5;

/// An imposter as one lens sees it. Its space is its model's, from the middle of its drum.
struct Card {
  vec3 ray_constant;  ///< As the Lens has them.
  mat3 ray_terms;
  vec2 drum;  ///< Its radius and half its height.

  mat3 views[3];  ///< view_from_drum of the nearest three. The first is the nearest of all.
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
  const vec2 side = cell + (within.x > within.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0));
  const vec3 weights =
      vec3(1.0 - max(within.x, within.y), abs(within.x - within.y), min(within.x, within.y));
  if (weights.x >= max(weights.y, weights.z)) {
    card.cells = vec2[3](cell, side, cell + 1.0);
    card.weights = weights;
  } else if (weights.y >= weights.z) {
    card.cells = vec2[3](side, cell, cell + 1.0);
    card.weights = weights.yxz;
  } else {
    card.cells = vec2[3](cell + 1.0, side, cell);
    card.weights = weights.zyx;
  }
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
  return is_sun ? -along : view.near_distance / along;
}

/// For a point of a view from -1 to 1. It keeps clear of the next view.
vec3 atlas_place(Card card, vec2 cell, vec2 point) {
  const float rim = 1.0 - exp2(ceil(card.mip)) / wood.cell;
  return vec3((cell + 0.5 + 0.5 * clamp(point, -rim, rim)) / wood.grid, card.layer);
}

/// What a view shows of a point on a ray: a slab, from the model's nearest surface to its farthest.
struct Slab {
  float coverage;
  vec2 ends;  ///< Along the ray.
  float leafiness;
};

/// A ray in the space of one view.
struct ViewRay {
  vec3 start;
  vec3 run;
};

ViewRay in_view(Card card, int index, CardRay ray) {
  return ViewRay(card.views[index] * ray.origin, card.views[index] * ray.way);
}

vec3 place_on(Card card, int index, ViewRay ray, float reach) {
  return atlas_place(card, card.cells[index], ray.start.xy + ray.run.xy * reach);
}

Slab slab_of(vec4 shape, ViewRay ray) {
  return Slab(shape.x, (2.0 * shape.yz - 1.0 - ray.start.z) / min(ray.run.z, -1e-6),
              saturate(8.0 * shape.w - 4.1));
}

Slab slab_at(Card card, int index, ViewRay ray, float reach) {
  return slab_of(textureLod(shape_atlases, place_on(card, index, ray, reach), card.mip), ray);
}

/// Where a ray is stopped.
struct Sighting {
  float reach;
  float leafiness;  ///< From 0 for what is solid, to 1.
  bool is_hit;
};

/// The three views vote on whether a stretch of a ray is solid, by what they show at one point of
/// it. Those that see a surface there say how far along that is.
Sighting vote_on(Card card, CardRay ray, vec2 stretch, float point) {
  const float skin = skin_texels * card.texel;
  const vec2 widened = stretch + vec2(-skin, skin);
  float solid = 0.0;
  float leafy = 0.0;
  vec2 reach = vec2(0.0, 1e-9);
  for (int index = 0; index < 3; ++index) {
    const Slab slab = slab_at(card, index, in_view(card, index, ray), point);
    const float miss = max(slab.ends.x - stretch.y, stretch.x - slab.ends.y);
    const bool is_behind = slab.ends.x < widened.x;
    const float trust = is_behind && slab.ends.y > widened.y ? inner_solidity : 1.0;
    const float vote = card.weights[index] * slab.coverage * trust * saturate(1.0 - miss / skin);
    solid += vote;
    leafy += vote * slab.leafiness;
    reach += (is_behind ? vec2(point, 1.0) * 0.02 : vec2(min(slab.ends.x, widened.y), 1.0)) * vote;
  }
  return Sighting(reach.x / reach.y, leafy / max(solid, 1e-9), solid >= least_vote);
}

/// It marches the nearest view alone, much as in Policarpo and Oliveira, "Relief Mapping of
/// Non-Height-Field Surface Details" (2006), and calls a vote wherever that shows something.
/// A small imposter takes one step.
Sighting sighting_of(Card card, CardRay ray) {
  const ViewRay lead = in_view(card, 0, ray);
  const float chord = ray.span.y - ray.span.x;
  const float texels = length(lead.run.xy) * chord * 0.5 * wood.cell * exp2(-card.mip);
  const int steps = clamp(int(ceil(texels / texels_per_step)), 1, most_march_steps);
  const float stride = chord / float(steps);
  const float skin = skin_texels * card.texel;

  Sighting sighting = Sighting(0.0, 0.0, false);
  vec2 stretch = ray.span.x + vec2(0.0, stride);
  for (int step = 0; step < steps && !sighting.is_hit; ++step, stretch += stride) {
    const float middle = 0.5 * (stretch.x + stretch.y);
    const Slab slab = slab_at(card, 0, lead, middle);
    const vec2 widened = stretch + vec2(-skin, skin);
    if (slab.coverage >= least_lead_coverage && slab.ends.x <= widened.y &&
        slab.ends.y >= widened.x) {
      const float hidden = slab.ends.y <= stretch.y ? slab.ends.y : middle;
      const float point = slab.ends.x >= widened.x ? slab.ends.x : hidden;
      sighting = vote_on(card, ray, stretch, max(point, stretch.x));
    }
  }
  return sighting;
}

#endif

// Chooses between a planting's levels and its imposter.
#ifndef CANTRIP_KITS_IMPOSTER_GPU_DETAIL_GLSL
#define CANTRIP_KITS_IMPOSTER_GPU_DETAIL_GLSL

#include "kits/imposter/gpu/drum.glsl"

/// One level of a mesh gives way to the next while it shrinks by this share.
const float level_band = 0.15;

/// A shadow gives way to its imposter's at this share of the range at which its mesh does, so that
/// the two changes never add up.
const float shadow_switch = 0.6;

/// What is fewer pixels across than this fades, and at half of it is gone.
const float least_pixels = 1.0;

/// The forms in which a planting is drawn. A pixel's dither picks one: the imposter up to
/// `imposter_end`, the level after `level` up to `coarser_end`, `level` up to `end`, and then none.
struct Detail {
  uint level;
  float imposter_end;
  float coarser_end;
  float end;
  float pixels;  ///< Across it.
};

uint guise_of(Placed placed) {
  const uint own = placed.flags & guise_bits;
  return placed.species.layer < 0.0 ? guise_mesh : own != guise_by_range ? own : wood.guise;
}

float imposter_share(Placed placed, float range, float pixels) {
  const uint guise = guise_of(placed);
  if (guise != guise_by_range) {
    return float(guise == guise_imposter);
  }
  // A coarse cascade could show no more of a mesh, however near the camera it is.
  if (is_sun && pixels < wood.cell) {
    return 1.0;
  }
  const float size = max(span_of(placed.species) * placed.scale / wood.usual_span, 1.0);
  const float switch_range = wood.switch_range * size * (is_sun ? shadow_switch : 1.0);
  return saturate(0.5 + (range / switch_range - 1.0) / max(wood.switch_band, 1e-4));
}

Detail detail_of(Placed placed, Drum drum, Lens lens) {
  const float range = distance(drum.centre, view.eye);
  const float nearest = max(range - drum.radius, view.near_distance);
  const float pixels_per_metre = placed.scale / (lens.spread * (is_sun ? 1.0 : nearest));

  Detail detail;
  detail.pixels = span_of(placed.species) * pixels_per_metre;
  detail.end = saturate(2.0 * detail.pixels / least_pixels - 1.0);
  if (!is_sun && (placed.flags & joins_canopy_bit) != 0U) {
    detail.end *= 1.0 - smoothstep(wood.canopy_ranges.x, wood.canopy_ranges.y, range);
  }
  const vec3 fits = wood.mesh_error / max(placed.species.level_errors * pixels_per_metre, 1e-9);
  const float blend = dot(clamp((fits - 1.0) / level_band, 0.0, 1.0), vec3(1.0));
  const float level = is_sun ? floor(blend) : blend;
  const float imposter = imposter_share(placed, range, detail.pixels);
  detail.level = uint(level);
  detail.imposter_end = detail.end * imposter;
  detail.coarser_end = detail.end * mix(imposter, 1.0, fract(level));
  return detail;
}

#endif

#include "kits/imposter/gpu/wood_view.hpp"

#include "kits/terrain/gpu/land_view.shared.h"

namespace cantrip::imposter {
namespace {

/// Of gusts, trunks, boughs and leaves, in hertz.
constexpr glm::dvec4 wind_rates{0.11, 0.27, 0.53, 2.1};

/// A storage buffer of 128 MiB holds this many items.
constexpr uint most_items = 1U << 23U;

/// More meshes than this might not fit in the list in short batches.
constexpr std::size_t crowd_of_meshes = 4096;

/// From -1..1 across a picture to its pixels. It leaves z and w alone.
mat4 pixel_from_clip(uvec2 size) {
  const vec2 half = 0.5F * vec2(size);
  mat4 matrix(1.0F);
  matrix[0][0] = half.x;
  matrix[1][1] = half.y;
  matrix[3] = {half - 0.5F, 0.0F, 1.0F};
  return matrix;
}

Lens camera_lens(const View& view, uvec2 size) {
  const vec2 pixels = size;
  const vec3 across = view.right * (2.0F * view.tan_half_width / pixels.x);
  const vec3 down = view.up * (-2.0F * view.tan_half_height / pixels.y);
  const vec3 first = view.forward + 0.5F * (across * (1.0F - pixels.x) + down * (1.0F - pixels.y));
  return {.pixel_from_local = pixel_from_clip(size) * view.clip_from_local,
          .ray_constant = view.eye,
          .spread = glm::length(down),
          .ray_terms = {vec4(across, 0.0F), vec4(down, 0.0F), vec4(first, 0.0F)},
          .size = size};
}

Lens cascade_lens(const View& view, uint cascade, uint side) {
  const mat4 pixel_from_local = pixel_from_clip(uvec2(side)) * view.cascade_from_local[cascade];
  const mat4 local_from_pixel = glm::inverse(glm::dmat4(pixel_from_local));
  return {.pixel_from_local = pixel_from_local,
          .ray_constant = -local_from_pixel[2],
          .spread = glm::length(local_from_pixel[0]),
          .ray_terms = {local_from_pixel[0], local_from_pixel[1], local_from_pixel[3]},
          .corner = ivec2(cascade * side, 0),
          .size = ivec2(static_cast<int>(side))};
}

/// To be drawn into so many pixels.
WoodView view_without_lenses(const ShownWood& shown, uint pixels) {
  const WoodRecord& record = *shown.record;
  const Wood& wood = *record.wood;
  const auto count = static_cast<uint>(wood.plantings.size());
  const quat turn = record.local_from_own;
  const vec3 origin = record.origin;
  const std::size_t lasting_meshes = record.guise == Guise::mesh ? count : shown.lasting_meshes;
  return {.local_from_own = {turn.x, turn.y, turn.z, turn.w},
          .origin = origin,
          .planting_count = count,
          .origin_excess = record.origin - dvec3(origin),
          .list_capacity = std::min(most_items / 8 + count, most_items),
          .wind_phases = tau * vec4(glm::fract(wind_rates * record.seconds)),
          .wind = record.wind,
          .canopy_ranges = record.canopy_ranges,
          .switch_range = record.switch_range,
          .switch_band = record.switch_band,
          .mesh_error = record.mesh_error,
          .usual_span = usual_span,
          .level_range = terrain::level_range,
          .curvature = record.land >= 0 ? 0.5F / terrain::earth_radius : 0.0F,
          .grid = static_cast<float>(wood.atlas.grid),
          .cell = static_cast<float>(wood.atlas.cell),
          .guise = static_cast<uint>(record.guise),
          .culls = record.culls ? 1U : 0U,
          .shows_levels = record.shows_levels ? 1U : 0U,
          .patch_capacity = std::clamp(pixels / 4, most_items / 8, most_items),
          .is_crowded_with_meshes = lasting_meshes > crowd_of_meshes ? 1U : 0U};
}

}  // namespace

WoodView camera_view_of(const ShownWood& shown, const View& view, uvec2 size) {
  WoodView wood = view_without_lenses(shown, size.x * size.y);
  wood.lenses[0] = camera_lens(view, size);
  return wood;
}

WoodView sun_view_of(const ShownWood& shown, const View& view, uint side) {
  WoodView wood = view_without_lenses(shown, side * side * view.cascade_count);
  for (uint cascade = 0; cascade < view.cascade_count; ++cascade) {
    wood.lenses[cascade] = cascade_lens(view, cascade, side);
  }
  return wood;
}

}  // namespace cantrip::imposter

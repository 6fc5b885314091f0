#include "kits/terrain/boulders.hpp"
#include "kits/terrain/boulders.shared.h"
#include "kits/terrain/gpu/cover_painter.hpp"
#include "kits/terrain/gpu/shaders.hpp"

namespace cantrip::terrain {
namespace {

/// Cuts along the edge of an octahedron's face, for each batch.
constexpr std::array<uint, 3> sphere_cuts{14, 6, 3};

/// A boulder takes the first batch whose radius, in pixels, it reaches.
constexpr std::array<float, 3> least_pixels{45.0F, 9.0F, 0.0F};

/// In a smaller picture than this makes, a boulder underfoot must still be where it is stood on.
constexpr float coarsest_pixel = 0.004F;

/// One that is out of view but nearer than this may still cast a shadow into it, in metres.
constexpr float shadow_range = 25.0F;

/// A power of two, and more than the squares that are in reach along one side.
constexpr uint known_side = 64;

/// The inverse of render/octahedral.glsl's mapping.
vec4 sphere_corner(vec2 point) {
  const float height = 1.0F - std::abs(point.x) - std::abs(point.y);
  const vec2 folded{std::copysign(1.0F - std::abs(point.y), point.x),
                    std::copysign(1.0F - std::abs(point.x), point.y)};
  const vec2 level = height >= 0.0F ? point : folded;
  return {glm::normalize(vec3(level.x, height, level.y)), 0.0F};
}

void add_sphere(uint cuts, std::vector<vec4>& corners, std::vector<uint>& indices) {
  const uint side = 2 * cuts + 1;
  for (uint z = 0; z < side; ++z) {
    for (uint x = 0; x < side; ++x) {
      const auto here = static_cast<uint>(corners.size());
      corners.push_back(
          sphere_corner((vec2(x, z) - static_cast<float>(cuts)) / static_cast<float>(cuts)));
      if (x + 1 == side || z + 1 == side) {
        continue;
      }
      // Each square is cut along the octahedron's equator.
      const uint below = here + side;
      if ((x < cuts) == (z < cuts)) {
        indices.insert(indices.end(), {here, below, here + 1, here + 1, below, below + 1});
      } else {
        indices.insert(indices.end(), {here, below, below + 1, here, below + 1, here + 1});
      }
    }
  }
}

bool sphere_is_in_view(const View& view, vec3 offset, float radius) {
  const float depth = glm::dot(offset, view.forward) + radius;
  return std::abs(glm::dot(offset, view.right)) < depth * view.tan_half_width + radius &&
         std::abs(glm::dot(offset, view.up)) < depth * view.tan_half_height + radius;
}

}  // namespace

BoulderPainter::BoulderPainter(gpu::Device& device, const QualitySettings& quality)
    : reach_(14.0F + 6.0F * static_cast<float>(quality.detail)),
      known_(boulder_grades.size() * known_side * known_side),
      material_(device, quality,
                {.vertex = shaders::land_boulder_vert,
                 .fragment = shaders::land_boulder_frag,
                 .kernel = shaders::land_boulder_comp}) {
  std::vector<vec4> corners;
  std::vector<uint> indices;
  for (std::size_t batch = 0; batch < batches_.size(); ++batch) {
    const auto first = static_cast<uint>(indices.size());
    add_sphere(sphere_cuts[batch], corners, indices);
    batches_[batch].call = {.count = static_cast<uint>(indices.size()) - first,
                            .first = first,
                            .cull = gpu::Cull::back};
  }
  corners_ = device.buffer(std::as_bytes(std::span(corners)));
  indices_ = device.buffer(std::as_bytes(std::span(indices)));
}

const std::optional<Boulder>& BoulderPainter::boulder_of(const ShownLand& land, uint grade,
                                                         ivec2 square) {
  const Heightfield& heights = *land.record->land;
  const uvec2 wrapped = uvec2(square) % known_side;
  KnownSquare& known = known_[(grade * known_side + wrapped.y) * known_side + wrapped.x];
  const float side = boulder_grades[grade].square;
  const std::uint64_t revision =
      heights.revision_within(vec2(square) * side, vec2(square + 1) * side);
  const KnownSquare::Key key(heights.identity.value(), revision, land.cover->boulders,
                             land.cover->seed, square);
  if (known.key != key) {
    const BoulderField field(heights, land.cover->boulders, land.cover->seed);
    const std::optional<vec2> site = field.site_in(grade, square);
    known = {key, site ? field.boulder_in(grade, square, *site) : std::nullopt};
  }
  return known.boulder;
}

void BoulderPainter::list_grade(const PassContext& context, const ShownLand& land, uint grade) {
  const LandRecord& record = *land.record;
  const float square = boulder_grades[grade].square;
  const float reach = reach_ * square;
  const vec3 eye = land.view.eye;
  const ivec2 first = glm::floor((ground_place(eye) - reach) / square);
  const ivec2 last = glm::floor((ground_place(eye) + reach) / square);
  for (int z = first.y; z <= last.y && land.above_ground < 2.0F * reach; ++z) {
    for (int x = first.x; x <= last.x; ++x) {
      const std::optional<Boulder>& boulder = boulder_of(land, grade, {x, z});
      if (!boulder || glm::distance(ground_place(boulder->centre), ground_place(eye)) >= reach) {
        continue;
      }
      const vec3 centre = record.local_from_own * vec3(dvec3(boulder->centre) - record.origin);
      const float range = glm::distance(centre, context.view.eye);
      // It dwindles away over the last part of its reach.
      const vec3 radii = boulder->radii * saturate(4.0F * (1.0F - range / reach));
      const bool is_seen =
          sphere_is_in_view(context.view, centre - context.view.eye, 2.0F * radii.x);
      if (radii.x == 0.0F || (!is_seen && range > shadow_range * std::min(radii.x, 1.0F))) {
        continue;
      }
      const float spread = std::min(land.view.pixel_spread, coarsest_pixel);
      const float pixels = is_seen ? radii.x / (range * spread) : 0.0F;
      const auto fineness =
          std::ranges::find_if(least_pixels, [&](float least) { return pixels >= least; });
      const float snow = progress(boulder->centre.y, record.climate.snow_line - 40.0F, 120.0F);
      const quat turn = record.local_from_own * boulder->turn;
      std::vector<vec4>& rows = batches_.at(fineness - least_pixels.begin()).rows;
      rows.insert(rows.end(), {vec4(centre, boulder->seed), vec4(radii, snow),
                               vec4(turn.x, turn.y, turn.z, turn.w)});
    }
  }
}

void BoulderPainter::prepare(const PassContext& context, std::span<const ShownLand> lands) {
  for (const ShownLand& land : lands) {
    for (uint grade = 0; land.cover != nullptr && grade < boulder_grades.size(); ++grade) {
      list_grade(context, land, grade);
    }
  }
  rows_.clear();
  const gpu::Buffer indices = context.graph.import(indices_);
  for (Batch& batch : batches_) {
    batch.call.indices = indices;
    batch.call.first_instance = static_cast<uint>(rows_.size()) / boulder_rows;
    batch.call.instances = static_cast<uint>(batch.rows.size()) / boulder_rows;
    rows_.insert(rows_.end(), batch.rows.begin(), batch.rows.end());
    batch.rows.clear();
  }
  if (!rows_.empty()) {
    own_ = {context.graph.upload<vec4>(rows_), context.graph.import(corners_)};
  }
}

void BoulderPainter::draw_shadows(const PassContext& context) const {
  for (const Batch& batch : batches_) {
    if (batch.call.instances > 0) {
      material_.draw_shadow(context, batch.call, own_);
    }
  }
}

void BoulderPainter::draw_surfaces(const PassContext& context) {
  for (const Batch& batch : batches_) {
    if (batch.call.instances > 0) {
      material_.draw(context, batch.call, own_);
    }
  }
}

void BoulderPainter::shade_surfaces(const PassContext& context, const GBuffer& gbuffer) {
  material_.shade(context, gbuffer, own_);
}

}  // namespace cantrip::terrain

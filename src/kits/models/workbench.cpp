#include "kits/models/workbench.hpp"

#include "kits/models/levels.hpp"

namespace cantrip::models {
namespace {

/// Takes a patch's `uv`s from metres to repeats of its material.
void lay_material(Patch& patch, const MaterialPlan& material, const Fitting& fitting) {
  const std::optional<float> tile = material.tile();
  Bounds extent;
  for (const Corner& corner : patch.corners) {
    extent.include({corner.uv, 0.0F});
  }
  vec2 size = tile ? vec2(*tile) : glm::max(vec2(extent.size()), 1e-6F);
  if (tile && patch.girth > 0.5F * *tile) {
    size.x = patch.girth / std::round(patch.girth / *tile);
  }
  // Courses stay level from part to part, and each timber shows a grain of its own.
  const bool has_grain = traits_of(material.pattern).has_grain;
  const vec2 start = tile ? vec2(0.0F, fitting.model_from_part[3].y) : vec2(extent.min);
  const vec2 shift = has_grain ? vec2(fitting.dice.roll(30), fitting.dice.roll(31)) : vec2(0.0F);
  const float angle =
      glm::radians(material.pattern_turn + (has_grain && patch.is_tall ? 90.0F : 0.0F));
  const glm::mat2 turn{std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle)};
  for (Corner& corner : patch.corners) {
    corner.uv = turn * ((corner.uv - start) / size) + shift;
  }
}

void tint_corners(std::span<Corner> corners, vec3 tint) {
  for (Corner& corner : corners) {
    corner.color = glm::min(corner.color * tint, 1.0F);
  }
}

Finish recolored(const Finish& leaves, const MaterialPlan& material) {
  Finish finish = overlaid(leaves, material);
  if (material.gives("color") && !material.is_mapped() && finish.color_map) {
    finish.color /= mean_color_of(*finish.color_map);
  }
  return finish;
}

/// Each level has that level of every piece, or its last.
Scenery joined_sceneries(std::span<const Scenery> pieces) {
  Scenery whole;
  for (const Scenery& piece : pieces) {
    whole.levels.resize(std::max(whole.levels.size(), piece.levels.size()));
  }
  whole.flex = pieces.front().flex;
  for (const Scenery& piece : pieces) {
    const auto first_corner = static_cast<uint>(whole.corners.size());
    const auto first_finish = static_cast<uint>(whole.finishes.size());
    for (std::size_t index = 0; index < whole.levels.size(); ++index) {
      const DetailLevel& level = piece.levels[std::min(index, piece.levels.size() - 1)];
      whole.levels[index].error = std::max(whole.levels[index].error, level.error);
      for (const Facet& facet : level.facets) {
        whole.levels[index].facets.push_back(
            {facet.corners + first_corner, facet.finish + first_finish});
      }
    }
    whole.corners.insert(whole.corners.end(), piece.corners.begin(), piece.corners.end());
    whole.finishes.insert(whole.finishes.end(), piece.finishes.begin(), piece.finishes.end());
    whole.flex = std::min(whole.flex, piece.flex);
  }
  return whole;
}

std::size_t facets_in(const Scenery& scenery) {
  std::size_t count = 0;
  for (const DetailLevel& level : scenery.levels) {
    count += level.facets.size();
  }
  return count;
}

}  // namespace

uint Workbench::finish_for(const Finish* own, const MaterialPlan* material) {
  const auto [place, is_new] =
      finish_places_.try_emplace({own, material}, static_cast<uint>(solid_.finishes.size()));
  if (is_new) {
    const Finish plain = own != nullptr ? *own : Finish{.color = MaterialPlan{}.color.rgb()};
    solid_.finishes.push_back(material != nullptr ? overlaid(plain, *material) : plain);
    weathering_.push_back(material != nullptr ? material->weathering : 0.0F);
  }
  return place->second;
}

void Workbench::add_patch(Patch patch, const Fitting& fitting) {
  move_patch(patch, fitting.model_from_part);
  tint_corners(patch.corners, fitting.tint);
  if (fitting.material != nullptr && fitting.material->is_mapped()) {
    lay_material(patch, *fitting.material, fitting);
  }
  const uint finish = finish_for(nullptr, fitting.material);
  const auto first = static_cast<uint>(solid_.corners.size());
  solid_.corners.insert(solid_.corners.end(), patch.corners.begin(), patch.corners.end());
  for (const uvec3 triangle : patch.triangles) {
    solid_.levels.front().facets.push_back({triangle + first, finish});
  }
}

void Workbench::add_meshes(const Scenery& meshes, const Fitting& fitting) {
  const std::vector<Facet>& facets = meshes.levels.front().facets;
  oversized_facets_ += facets.size() > most_finest_facets ? facets.size() : 0;
  if (fitting.material != nullptr && fitting.material->pattern != Pattern::none) {
    Patch patch{.corners = meshes.corners, .triangles = std::vector<uvec3>(facets.size())};
    std::ranges::transform(facets, patch.triangles.begin(), &Facet::corners);
    add_patch(mapped_by_sides(patch), fitting);
    return;
  }
  const auto first = static_cast<uint>(solid_.corners.size());
  solid_.corners.insert(solid_.corners.end(), meshes.corners.begin(), meshes.corners.end());
  const std::span<Corner> added = std::span(solid_.corners).subspan(first);
  const bool is_mirrored = move_corners(added, fitting.model_from_part);
  tint_corners(added, fitting.tint);
  for (Facet facet : facets) {
    if (is_mirrored) {
      std::swap(facet.corners.y, facet.corners.z);
    }
    solid_.levels.front().facets.push_back(
        {facet.corners + first, finish_for(&meshes.finishes[facet.finish], fitting.material)});
  }
}

void Workbench::add_plant(Scenery plant, const Fitting& fitting) {
  const mat4& placed = fitting.model_from_part;
  const bool is_mirrored = placed != mat4(1.0F) && move_corners(plant.corners, placed);
  tint_corners(plant.corners, fitting.tint);
  for (DetailLevel& level : plant.levels) {
    level.error *=
        std::max({glm::length(placed[0]), glm::length(placed[1]), glm::length(placed[2])});
    for (Facet& facet : level.facets) {
      if (is_mirrored) {
        std::swap(facet.corners.y, facet.corners.z);
      }
    }
  }
  const auto is_leaves = [](const Finish& finish) { return finish.translucency > 0.0F; };
  const bool is_bare = std::ranges::none_of(plant.finishes, is_leaves);
  for (Finish& finish : plant.finishes) {
    if (fitting.material != nullptr && (is_bare || is_leaves(finish))) {
      finish = recolored(finish, *fitting.material);
    }
  }
  plant_facets_ += facets_in(plant);
  plants_.push_back(std::move(plant));
}

Bounds Workbench::bounds() const {
  Bounds bounds = bounds_of(solid_.corners);
  for (const Scenery& plant : plants_) {
    const Bounds own = bounds_of(plant.corners);
    bounds.include(own.min);
    bounds.include(own.max);
  }
  return bounds;
}

Scenery Workbench::finish() {
  std::vector<Scenery> pieces = std::move(plants_);
  if (!solid_.levels.front().facets.empty()) {
    pieces.push_back(with_levels(std::move(solid_), weathering_));
  }
  Scenery whole = pieces.size() == 1 ? std::move(pieces.front()) : joined_sceneries(pieces);
  while (whole.levels.size() > 1 && facets_in(whole) > most_facets) {
    whole.levels.erase(whole.levels.begin());
    whole.levels.front().error = 0.0F;
  }
  return whole;
}

}  // namespace cantrip::models

#include "kits/imposter/gpu/stock.hpp"

#include <glm/gtc/packing.hpp>

#include "gpu/solve_watcher.hpp"
#include "kits/baker/views.shared.h"
#include "kits/imposter/gpu/wood_view.shared.h"

namespace cantrip::imposter {
namespace {

static_assert(static_cast<uint>(Guise::mesh) == guise_mesh &&
              static_cast<uint>(Guise::imposter) == guise_imposter);

constexpr gpu::Chore baking{.unit = "imposters"};

template <typename Row>
gpu::StaticBuffer upload_rows(gpu::Device& device, const std::vector<Row>& rows) {
  return device.buffer(std::as_bytes(std::span(rows)));
}

std::span<const std::byte> bytes_of(const Bitmap& image) {
  return std::as_bytes(std::span(image.pixels));
}

/// The layers of one array of swatches. The first is for a finish that has none.
class SwatchStack {
 public:
  explicit SwatchStack(Rgba8 plain) {
    blank_.mips.push_back({.size = uvec2(1), .pixels = {plain}});
  }

  uint layer_of(const std::shared_ptr<const models::Swatch>& swatch) {
    if (!swatch) {
      return 0;
    }
    if (std::ranges::count(swatches_, swatch.get()) == 0) {
      swatches_.push_back(swatch.get());
    }
    return 1 + static_cast<uint>(std::ranges::find(swatches_, swatch.get()) - swatches_.begin());
  }

  /// All are as large as the largest.
  gpu::Texture upload(gpu::Device& device, gpu::Format format) const {
    uint side = 1;
    for (const models::Swatch* swatch : swatches_) {
      side = std::max(side, swatch->side());
    }
    const gpu::ImageDesc desc{uvec2(side), format, gpu::ImageKind::array,
                              static_cast<uint>(swatches_.size() + 1),
                              gpu::full_mip_count(uvec2(side))};
    Bitmap enlarged;
    return device.texture_with_mips(desc, [&](uint layer, uint mip) {
      const models::Swatch& swatch = layer > 0 ? *swatches_[layer - 1] : blank_;
      const std::size_t missing = desc.mips - swatch.mips.size();
      if (mip >= missing) {
        return bytes_of(swatch.mips[mip - missing]);
      }
      enlarged = models::resampled(swatch.mips.front(), side >> mip);
      return bytes_of(enlarged);
    });
  }

 private:
  models::Swatch blank_;
  std::vector<const models::Swatch*> swatches_;
};

CornerRows rows_of(const models::Corner& corner) {
  const vec2 motion = vec2(corner.sway, corner.flutter) / motion_scales;
  return {corner.position, glm::packUnorm4x8({motion, glm::fract(corner.phase), corner.openness}),
          corner.uv, glm::packSnorm2x16(baker::view_point(corner.normal, true)),
          glm::packUnorm4x8({glm::sqrt(corner.color), 1.0F})};
}

/// The meshes of all species, end to end.
struct Meshes {
  std::vector<CornerRows> corners;
  std::vector<uvec4> facets;
  std::vector<FinishRows> finishes;
  SwatchStack colors{Rgba8(255)};
  SwatchStack reliefs{Rgba8(128, 128, 255, 255)};

  /// Gives the last word of a facet that has it.
  uint add(const models::Finish& finish) {
    const uint layer = colors.layer_of(finish.color_map);
    finishes.push_back({finish.color, finish.roughness, finish.emissive, finish.metallic,
                        finish.translucency, static_cast<float>(layer),
                        static_cast<float>(reliefs.layer_of(finish.relief_map)),
                        finish.keeps_normal ? 1.0F : 0.0F});
    return static_cast<uint>(finishes.size() - 1) | layer << facet_swatch_shift |
           (finish.is_cut_out ? facet_is_cut_out : 0) |
           (finish.is_two_sided ? facet_is_two_sided : 0);
  }

  SpeciesRows add(const models::Scenery& scenery) {
    const models::Drum drum = models::drum_round(scenery);
    SpeciesRows rows{.centre = drum.centre,
                     .radius = drum.radius,
                     .half_height = drum.half_height,
                     .flex = scenery.flex,
                     .layer = -1.0F,
                     .level_errors = vec3(infinity),
                     .first_facet = static_cast<uint>(facets.size())};
    std::vector<uint> words(scenery.finishes.size());
    std::ranges::transform(scenery.finishes, words.begin(),
                           [this](const models::Finish& finish) { return add(finish); });
    for (int level = 0; level < static_cast<int>(models::most_levels); ++level) {
      if (level < std::ssize(scenery.levels)) {
        for (const models::Facet& facet : scenery.levels[level].facets) {
          facets.emplace_back(facet.corners + static_cast<uint>(corners.size()),
                              words[facet.finish]);
        }
        if (level > 0) {
          rows.level_errors[level - 1] = scenery.levels[level].error;
        }
      }
      rows.level_ends[level] = static_cast<uint>(facets.size()) - rows.first_facet;
    }
    for (const models::Corner& corner : scenery.corners) {
      corners.push_back(rows_of(corner));
      rows.slack = std::max(rows.slack, 1.01F * (corner.sway + corner.flutter));
    }
    return rows;
  }
};

gpu::Texture atlas_of(gpu::Device& device, std::span<const baker::Imposter> imposters, uint map) {
  const gpu::Format format =
      map == baker::color_map ? gpu::Format::rgba8_srgb : gpu::Format::rgba8_unorm;
  if (imposters.empty()) {
    const Rgba8 empty{0};
    return device.texture({.format = format, .kind = gpu::ImageKind::array},
                          std::as_bytes(std::span(&empty, 1)));
  }
  const baker::BakeSettings& settings = imposters.front().settings;
  const auto count = static_cast<uint>(imposters.size());
  const auto glows = static_cast<uint>(std::ranges::count_if(imposters, &baker::Imposter::glows));
  return device.texture_with_mips({uvec2(settings.side()), format, gpu::ImageKind::array,
                                   count + (map == baker::color_map ? glows : 0), settings.mips()},
                                  [&](uint layer, uint mip) {
                                    return bytes_of(layer < count
                                                        ? imposters[layer].maps[map][mip]
                                                        : imposters[layer - count].glow_map[mip]);
                                  });
}

/// The species that have imposters, in the order of their layers. Those that glow are first, as
/// card_surface.glsl needs.
std::vector<uint> baking_order(std::span<const Species> species, const baker::BakeSettings& atlas) {
  std::vector<uint> order;
  for (uint index = 0; index < species.size(); ++index) {
    if (species[index].coverage) {
      order.push_back(index);
    }
  }
  std::ranges::stable_partition(order, [&](uint index) {
    return baker::blank_imposter(*species[index].scenery, atlas).glows();
  });
  return order;
}

}  // namespace

Stock::Stock(gpu::Device& device, const Wood& wood) : species(wood.species), settings(wood.atlas) {
  Meshes meshes;
  std::vector<SpeciesRows> kinds(species.size());
  std::ranges::transform(species, kinds.begin(),
                         [&](const Species& each) { return meshes.add(*each.scenery); });

  const gpu::SolveWatcher& watcher = device.kept<gpu::SolveWatcher>();
  const std::vector<uint> order = baking_order(species, settings);
  const auto bakes = static_cast<double>(order.size());
  std::vector<baker::Imposter> imposters;
  for (const uint index : order) {
    const Species& each = species[index];
    SpeciesRows& rows = kinds[index];
    rows.layer = static_cast<float>(imposters.size());
    watcher.tell(baking, rows.layer, bakes);
    const baker::Imposter& imposter = imposters.emplace_back(
        baker::imposter_of(*each.scenery, {settings.grid, settings.cell, *each.coverage}));
    rows.centre = imposter.drum.centre;
    rows.radius = imposter.drum.radius;
    rows.half_height = imposter.drum.half_height;
    rows.is_sphere = each.coverage == baker::Coverage::sphere ? 1.0F : 0.0F;
    rows.glow = imposter.glow;
  }
  watcher.tell(baking, bakes, bakes);

  species_rows = upload_rows(device, kinds);
  corner_rows = upload_rows(device, meshes.corners);
  facet_rows = upload_rows(device, meshes.facets);
  finish_rows = upload_rows(device, meshes.finishes);
  color_swatches = meshes.colors.upload(device, gpu::Format::rgba8_srgb);
  relief_swatches = meshes.reliefs.upload(device, gpu::Format::rgba8_unorm);
  for (uint map = 0; map < baker::map_count; ++map) {
    atlases.at(map) = atlas_of(device, imposters, map);
  }
}

bool Stock::serves(const Wood& wood) const {
  return settings == wood.atlas &&
         std::ranges::equal(species, wood.species, [](const Species& own, const Species& other) {
           return own.scenery == other.scenery && own.coverage == other.coverage;
         });
}

gpu::StaticBuffer upload_plantings(gpu::Device& device, const Wood& wood) {
  std::vector<PlantingRows> rows(wood.plantings.size());
  std::ranges::transform(wood.plantings, rows.begin(), [](const Planting& planting) {
    const quat turn = planting.rotation;
    const uint flags =
        static_cast<uint>(planting.guise) | (planting.joins_canopy ? joins_canopy_bit : 0);
    return PlantingRows{
        planting.position, planting.scale,
        uvec2(glm::packSnorm2x16({turn.x, turn.y}), glm::packSnorm2x16({turn.z, turn.w})),
        glm::packUnorm4x8({0.5F * planting.tint, 0.0F}) | flags << 24U,
        planting.species | uint{planting.spin} << 16U};
  });
  return upload_rows(device, rows);
}

}  // namespace cantrip::imposter

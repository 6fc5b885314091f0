#include "kits/terrain/gpu/shown_canopy.hpp"

#include "kits/terrain/gpu/canopy_view.shared.h"

namespace cantrip::terrain {
namespace {

/// Painted forests take wholly after a wood of this many trees.
constexpr float telling_crowns = 1000.0F;

CanopyView canopy_view_of(const CanopyRecord& record) {
  const CanopyMap& map = *record.map;
  return {.corner = map.corner,
          .extent = vec2(map.crowns.size) * map.texel,
          .planted_low = map.planted_low,
          .planted_high = map.planted_high,
          .dark_color = map.dark_color,
          .texel = map.texel,
          .pale_color = map.pale_color,
          .palest = palest_crown,
          .ranges = record.ranges,
          .lean = map.usual.lean,
          .tallest = map.tallest,
          .usual_top = map.usual_top,
          .translucency = map.usual.translucency,
          .roughness = map.usual.roughness,
          .likeness = saturate(static_cast<float>(map.crown_count) / telling_crowns),
          .casts_shadows = record.casts_shadows ? 1U : 0U,
          .shows_levels = record.shows_levels ? 1U : 0U};
}

}  // namespace

void CanopyStore::keep_only(const DrawList& list) {
  std::erase_if(kept_, [&](const auto& kept) {
    return std::ranges::none_of(list.all<CanopyRecord>(), [&](const CanopyRecord& record) {
      return record.map->identity.value() == kept.first;
    });
  });
}

ShownCanopy CanopyStore::show(const PassContext& context, uint index, const ShownLand& land) {
  const std::span<const CanopyRecord> records = context.frame.list.all<CanopyRecord>();
  const auto record = std::ranges::find(records, index, &CanopyRecord::land);
  const LandVariant variant{record != records.end(), land.record->meadow};
  if (!variant.is_planted) {
    return {variant, land.constants, land.use, land.use};
  }
  const Textures& textures = textures_of(*record->map);
  return {variant,
          context.graph.upload_value(canopy_view_of(*record)),
          {context.graph.import(textures.crowns), gpu::Sampler::mipmapped_clamp},
          {context.graph.import(textures.leaves), gpu::Sampler::mipmapped_clamp}};
}

const CanopyStore::Textures& CanopyStore::textures_of(const CanopyMap& map) {
  const auto texture_of = [this](const Bitmap& image, gpu::Format format) {
    return device_.texture({.size = image.size, .format = format, .mips = canopy_mips},
                           std::as_bytes(std::span(image.pixels)));
  };
  auto kept = kept_.find(map.identity.value());
  if (kept == kept_.end()) {
    Textures made{texture_of(map.crowns, gpu::Format::rgba8_unorm),
                  texture_of(map.leaves, gpu::Format::rgba8_srgb)};
    kept = kept_.emplace(map.identity.value(), std::move(made)).first;
  }
  return kept->second;
}

}  // namespace cantrip::terrain

#include "kits/terrain/gpu/land_atlas.hpp"

#include <fmt/core.h>

namespace cantrip::terrain {
namespace {

constexpr uint atlas_mips = 6;

/// Sheets start on whole texels of the last mip, and have one such texel of their own rim round
/// them.
constexpr uint atlas_block = 1U << (atlas_mips - 1);

uint padded_side(const Sheet& sheet) {
  return (divide_up(static_cast<uint>(sheet.side), atlas_block) + 2) * atlas_block;
}

template <typename Texel>
gpu::Texture atlas_of(gpu::Device& device, const Heightfield& land, std::span<const uvec2> corners,
                      const gpu::ImageDesc& desc, std::vector<Texel> Sheet::* layer) {
  std::vector<Texel> texels(std::size_t{desc.size.x} * desc.size.y);
  for (std::size_t index = 0; index < land.sheets.size(); ++index) {
    const Sheet& sheet = land.sheets[index];
    const uvec2 first = corners[index] - atlas_block;
    for (uint y = first.y; y < first.y + padded_side(sheet); ++y) {
      for (uint x = first.x; x < first.x + padded_side(sheet); ++x) {
        const ivec2 cell = sheet.clamped(ivec2(x, y) - ivec2(corners[index]));
        texels[std::size_t{y} * desc.size.x + x] = (sheet.*layer)[sheet.index_of(cell)];
      }
    }
  }
  return device.texture(desc, std::as_bytes(std::span(texels)));
}

}  // namespace

LandAtlas::LandAtlas(gpu::Device& device, const Heightfield& land) : revision_(land.revision()) {
  // The country stands in a column beside the map.
  const uint map_side = padded_side(land.sheets.front());
  const uint country_side = padded_side(land.sheets.back());
  const auto countries = static_cast<uint>(land.sheets.size() - 1);
  const uvec2 size{map_side + country_side, std::max(map_side, countries * country_side)};
  if (std::max(size.x, size.y) > device.info().max_image_side) {
    throw Error(ErrorKind::missing_prerequisite,
                Diagnostic{.id = "terrain.too-fine",
                           .cause = fmt::format("the terrain needs an image of {} by {}, which is "
                                                "more than this GPU holds",
                                                size.x, size.y),
                           .remedy = "lower its resolution"});
  }
  corners.front() = uvec2(atlas_block);
  for (uint index = 0; index < countries; ++index) {
    corners.at(index + 1) = uvec2(map_side, index * country_side) + atlas_block;
  }
  const gpu::ImageDesc floats{.size = size, .format = gpu::Format::r32_float, .mips = atlas_mips};
  const gpu::ImageDesc bytes{.size = size, .format = gpu::Format::rgba8_unorm, .mips = atlas_mips};
  heights = atlas_of(device, land, corners, floats, &Sheet::heights);
  water = atlas_of(device, land, corners, {size, floats.format}, &Sheet::water);
  soil = atlas_of(device, land, corners, bytes, &Sheet::soil);
  use = atlas_of(device, land, corners, bytes, &Sheet::use);
  sediment = atlas_of(device, land, corners, bytes, &Sheet::sediment);
}

template <typename Texel>
void LandAtlas::patch(gpu::FrameGraph& graph, const gpu::Texture& texture, const Sheet& map,
                      const std::vector<Texel>& layer, CellBox box) {
  const uvec2 size = box.high - box.low;
  patch_.clear();
  for (int row = box.low.y; row < box.high.y; ++row) {
    const auto bytes =
        std::as_bytes(std::span(layer).subspan(map.index_of({box.low.x, row}), size.x));
    patch_.insert(patch_.end(), bytes.begin(), bytes.end());
  }
  const gpu::Image piece = graph.image(size, texture.desc.format);
  const gpu::Image whole = graph.import(texture);
  graph.write(piece, patch_);
  graph.blit(piece, whole, {ivec2(corners.front()) + box.low, size});
  graph.make_mips(whole);
}

void LandAtlas::refresh(gpu::FrameGraph& graph, const Heightfield& land) {
  if (const std::optional<CellBox> box = land.touched_since(revision_)) {
    const Sheet& map = land.sheets.front();
    patch(graph, heights, map, map.heights, *box);
    patch(graph, soil, map, map.soil, *box);
    patch(graph, use, map, map.use, *box);
    patch(graph, sediment, map, map.sediment, *box);
    revision_ = land.revision();
  }
}

}  // namespace cantrip::terrain

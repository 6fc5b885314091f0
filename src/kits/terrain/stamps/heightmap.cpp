#include "assets/height_image.hpp"
#include "kits/terrain/stamps/stamps.hpp"
#include "scenario/limits.hpp"

namespace cantrip::terrain {
namespace {

/// No height of a file is further from 0 than this, once it is scaled.
constexpr float highest_mapped = 5e4F;

/// `at` is in samples, from the centre of the first.
float sample_between(const HeightImage& image, dvec2 at) {
  at = glm::clamp(at, dvec2(0.0), dvec2(image.size - 1U));
  const uvec2 low = at;
  const uvec2 high = glm::min(low + 1U, image.size - 1U);
  const vec2 share = at - dvec2(low);
  const auto row = [&](uint z) {
    return image.at(low.x, z) + (image.at(high.x, z) - image.at(low.x, z)) * share.x;
  };
  return row(low.y) + (row(high.y) - row(low.y)) * share.y;
}

void check_heights(const HeightImage& image, const Heightmap& heightmap) {
  const auto is_too_far = [&](float sample) {
    return std::abs(sample * heightmap.scale + heightmap.offset) > highest_mapped;
  };
  if (std::ranges::any_of(image.samples, is_too_far)) {
    throw bad_input({.id = "terrain.heightmap-range",
                     .file = heightmap.file.string(),
                     .cause = "has a height more than 50 km from 0",
                     .remedy = R"(fill its voids, or lower the heightmap's "scale")"});
  }
}

}  // namespace

// The country round the map is its mirror image, so that no edge shows.
void apply(const Heightmap& heightmap, const Worksite& site) {
  const HeightImage image = read_height_image(heightmap.file, limits::grid_side);
  check_heights(image, heightmap);
  const double resolution = site.land.resolution();
  const dvec2 samples_in_a_cell = dvec2(image.size) / resolution;
  for (Sheet& sheet : site.land.sheets) {
    // Places are counted in the map's cells, where its own centres are exact.
    const double stride = double{sheet.shape.cell} / site.land.sheets.front().shape.cell;
    sheet.for_each_cell([&](std::size_t index, ivec2 cell) {
      const dvec2 from_corner = (dvec2(cell) + 0.5 - 0.5 * sheet.side) * stride + 0.5 * resolution;
      const dvec2 folded =
          resolution - glm::abs(glm::mod(from_corner, 2.0 * resolution) - resolution);
      const float sample = sample_between(image, folded * samples_in_a_cell - 0.5);
      sheet.heights[index] += sample * heightmap.scale + heightmap.offset;
      sheet.soil[index].ruggedness = heightmap.roughness;
    });
  }
}

}  // namespace cantrip::terrain

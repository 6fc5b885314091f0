#include "render/effects/shape_atlas.hpp"

#include <gtest/gtest.h>

namespace cantrip {
namespace {

constexpr uint atlas_resolution = 64;

/// The mean of `measure(texel, point in the unit circle)` over one cell.
template <typename Measure>
float cell_mean(const ShapeAtlas& atlas, uint layer, uint level, Measure measure) {
  const uint side = atlas_resolution >> level;
  const uvec2 corner = shape_cell_corner(atlas_resolution, level);
  float sum = 0.0F;
  for (uint index = 0; index < side * side; ++index) {
    const uvec2 place(index % side, index / side);
    const vec4 texel = vec4(atlas.texels[atlas.place_of(layer, corner + place)]) / 255.0F;
    sum += measure(texel, (vec2(place) + 0.5F) * 2.0F / static_cast<float>(side) - 1.0F);
  }
  return sum / static_cast<float>(side * side);
}

float coverage_of(vec4 texel, vec2 /*point*/) {
  return texel.r;
}

TEST(ShapeAtlas, EveryLevelOfAShapeCoversAsMuch) {
  const ShapeAtlas atlas = bake_shapes(atlas_resolution);
  for (uint layer = 0; layer < turbulence_layer; ++layer) {
    const float finest = cell_mean(atlas, layer, 0, coverage_of);
    EXPECT_GT(finest, 0.05F) << layer;
    for (uint level = 1; (atlas_resolution >> level) >= smallest_cell; ++level) {
      EXPECT_NEAR(cell_mean(atlas, layer, level, coverage_of), finest, 0.002F) << layer;
    }
  }
}

TEST(ShapeAtlas, SpriteShapesStayInsideTheCircleThatBinningAssumes) {
  const ShapeAtlas atlas = bake_shapes(atlas_resolution);
  const auto outside = [](vec4 texel, vec2 point) { return glm::length(point) > 1 ? texel.r : 0; };
  for (uint layer = 0; !is_sheet_layer(layer); ++layer) {
    EXPECT_EQ(cell_mean(atlas, layer, 0, outside), 0.0F) << layer;
  }
}

TEST(ShapeAtlas, HalfOfEveryShapeHasAnErosionOrderAboveOneHalf) {
  const ShapeAtlas atlas = bake_shapes(atlas_resolution);
  const auto lasting = [](vec4 texel, vec2 /*point*/) { return texel.g > 0.5F ? texel.r : 0; };
  for (uint layer = 0; layer < turbulence_layer; ++layer) {
    const float share =
        cell_mean(atlas, layer, 0, lasting) / cell_mean(atlas, layer, 0, coverage_of);
    EXPECT_NEAR(share, 0.5F, 0.03F) << layer;
  }
}

}  // namespace
}  // namespace cantrip

// Strands, as the arcs kernel writes them.
#include <gtest/gtest.h>

#include <numeric>

#include "layers/arcs/arc.shared.h"
#include "layers/arcs/gpu/arcs_feature.hpp"
#include "support/effects_picture.hpp"

namespace cantrip {
namespace {

constexpr uvec2 strand_picture{256, 128};

/// The light in each column of a picture of a straight, level arc of one colour, 4 m away.
std::vector<float> column_light(test::EffectsPicture& picture, float width) {
  DrawList list;
  list.add(ArcKnot{{-6.0F, 0.0F, -4.0F}, -10.0F});
  list.add(ArcKnot{{6.0F, 0.0F, -4.0F}, -10.0F});
  list.add(Arc{.core_color = vec3(1.0F),
               .width = width,
               .edge_color = vec3(1.0F),
               .extent = 12.0F,
               .knot_count = 2,
               .segments = 24,
               .fork_segments = 1,
               .head = 1.0F,
               .trail = 1e4F,
               .lands = 1});
  const HdrImage image = picture.draw(std::move(list), vec3(0.0F), strand_picture);
  std::vector<float> columns(strand_picture.x);
  for (std::size_t index = 0; index < image.pixels.size(); ++index) {
    columns[index % strand_picture.x] += image.pixels[index].r;
  }
  return columns;
}

TEST(Strand, SegmentsMeetWithNoGapAndNoOverlap) {
  test::EffectsPicture picture(arcs_feature);
  const std::vector<float> columns = column_light(picture, 0.6F);
  for (std::size_t column = 1; column < columns.size(); ++column) {
    ASSERT_NEAR(columns[column] / columns[column - 1], 1.0F, 0.15F) << column;
  }
}

TEST(Strand, OneThinnerThanAPixelKeepsItsShareOfTheLight) {
  test::EffectsPicture picture(arcs_feature);
  const auto total = [&](float width) {
    const std::vector<float> columns = column_light(picture, width);
    return std::accumulate(columns.begin(), columns.end(), 0.0F);
  };
  EXPECT_NEAR(total(0.006F) / total(0.6F), 0.01F, 0.002F);
}

}  // namespace
}  // namespace cantrip

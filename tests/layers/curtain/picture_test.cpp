#include <gtest/gtest.h>

#include "layers/curtain/curtain.hpp"
#include "layers/curtain/gpu/curtain_feature.hpp"
#include "support/effects_picture.hpp"
#include "support/played_layers.hpp"

namespace cantrip {
namespace {

TEST(CurtainPicture, AWallIsDenseLowDownAndBreaksIntoTonguesWithNoHardTop) {
  constexpr uvec2 size{256, 128};
  constexpr float distance = 3.0F;
  const test::PlayedLayers played(curtain_layer(), R"({"id": "wall", "type": "curtain",
      "radius": 30, "height": 2, "sheets": 1, "unevenness": 0, "lean": 0})");
  const HdrImage picture = test::EffectsPicture(curtain_feature)
                               .draw(played.at(1.0), {0.0F, 1.0F, distance - 30.0F}, size);

  const float half_view = distance * std::tan(0.5F * Camera{}.vertical_fov);
  const auto share_burning_at = [&](float height) {
    const auto row = static_cast<uint>((0.5F - 0.5F * (height - 1.0F) / half_view) * size.y);
    const auto pixels = std::span(picture.pixels).subspan(row * size.x, size.x);
    const auto burning = std::ranges::count_if(pixels, [](vec4 pixel) { return pixel.r > 0.05F; });
    return static_cast<float>(burning) / size.x;
  };
  EXPECT_GT(share_burning_at(0.3F), 0.6F);
  EXPECT_GT(share_burning_at(1.2F), 0.1F);
  EXPECT_LT(share_burning_at(1.2F), 0.8F);
  EXPECT_LT(share_burning_at(1.97F), 0.05F);
}

}  // namespace
}  // namespace cantrip

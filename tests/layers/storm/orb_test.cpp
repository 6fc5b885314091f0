#include "layers/orb/orb.hpp"

#include <gtest/gtest.h>

#include "layers/orb/gpu/orb_feature.hpp"
#include "layers/orb/orb.shared.h"
#include "render/renderer.hpp"
#include "support/gpu.hpp"
#include "support/played_layers.hpp"

namespace cantrip {
namespace {

test::PlayedLayers played_orb(const std::string& fields) {
  return {orb_layer(), R"({"id": "o", "type": "orb", "duration": 4, "bob": 0, )" + fields + "}"};
}

TEST(Orb, RisesFromUnderTheGroundToItsHeight) {
  const test::PlayedLayers played = played_orb(R"("radius": 1.5, "height": 3, "riseTime": 1)");
  const OrbDraw buried = played.at(0.0).all<OrbDraw>().front();
  EXPECT_NEAR(buried.centre.y + buried.radius, 0.0F, 1e-5F);
  const OrbDraw risen = played.at(2.0).all<OrbDraw>().front();
  EXPECT_NEAR(risen.centre.y, 3.0F, 1e-5F);
  EXPECT_NEAR(risen.radius, 1.5F, 1e-5F);
}

TEST(Orb, CollapsesToNothingWithNoJump) {
  const test::PlayedLayers played = played_orb(R"("radius": 1, "collapseTime": 1)");
  float last = 1.0F;
  for (int step = 0; step < 100; ++step) {
    const float radius = played.at(4.0 + 0.01 * step).all<OrbDraw>().front().radius;
    EXPECT_NEAR(radius, last, 0.035F);
    last = radius;
  }
  EXPECT_LT(last, 0.035F);
  EXPECT_TRUE(played.at(5.0).all<OrbDraw>().empty());
}

TEST(OrbPicture, ABlackOrbLetsThroughWhatItsOpacityLeaves) {
  constexpr uvec2 size{64, 64};
  gpu::Device device(test::validated_options());
  Renderer renderer(device, {.quality = Quality::low, .features = {orb_feature}});
  const auto seen_through = [&](float opacity) {
    Frame frame;
    frame.settings.lighting.fog_distance = 1e9F;
    frame.list.add(OrbDraw{.centre = {0.0F, 0.0F, -5.0F},
                           .radius = 1.0F,
                           .opacity = opacity,
                           .rim_power = 1.0F,
                           .halo_width = 0.1F,
                           .net_scale = 1.0F,
                           .net_width = 0.01F,
                           .pole = up_axis,
                           .meridian = {1.0F, 0.0F, 0.0F},
                           .ground = -2.0F});
    gpu::FrameGraph graph;
    const HdrImage image =
        test::read_linear(device, graph, renderer.draw(graph, frame, size).linear);
    return image.pixels[size.x * size.y / 2 + size.x / 2].b;
  };
  const float backdrop = seen_through(0.0F);
  ASSERT_GT(backdrop, 0.0F);
  EXPECT_NEAR(seen_through(0.75F) / backdrop, 0.25F, 0.01F);
  EXPECT_NEAR(seen_through(1.0F) / backdrop, 0.0F, 0.01F);
}

}  // namespace
}  // namespace cantrip

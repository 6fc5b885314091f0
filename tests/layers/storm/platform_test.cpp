#include <gtest/gtest.h>

#include "draw/mark.shared.h"
#include "support/played_layers.hpp"

namespace cantrip {

LayerType platform_layer();

namespace {

TEST(Platform, BloomsPastItsRadiusByTheOvershootAndSettles) {
  const test::PlayedLayers played(platform_layer(), R"({"id": "p", "type": "platform",
      "radius": 4, "growTime": 1, "overshoot": 0.25})");
  const auto radius_at = [&](double time) {
    const Mark mark = played.at(time).all<Mark>().front();
    return mark.radius * mark.spread;
  };
  float widest = 0.0F;
  for (int step = 1; step <= 100; ++step) {
    widest = std::max(widest, radius_at(0.01 * step));
  }
  EXPECT_NEAR(widest, 5.0F, 1e-3F);
  EXPECT_NEAR(radius_at(1.0), 4.0F, 1e-5F);
}

TEST(Platform, TurnsAsSmoothlyAfterDaysAsAtFirst) {
  constexpr int day = 86400;
  const test::PlayedLayers played(platform_layer(),
                                  R"({"id": "p", "type": "platform", "spin": 36})", 4 * day);
  EXPECT_NEAR(played.at(3 * day + 1.01).all<Mark>().front().phase, 0.101F, 1e-6F);
}

}  // namespace
}  // namespace cantrip

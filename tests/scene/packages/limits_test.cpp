#include <rapidcheck/gtest.h>

#include "package.hpp"
#include "scene/scene.hpp"
#include "scene/scene_limits.hpp"

namespace cantrip::test {
namespace {

RC_GTEST_PROP(SceneLimits, SharesFillTheRoomByPriorityAndThenNearness, ()) {
  const auto below = [](int most) { return *rc::gen::resize(100, rc::gen::inRange(0, most)); };
  std::vector<CastClaim> claims(1 + below(8));
  double asked = 0.0;
  for (CastClaim& claim : claims) {
    claim = {.priority = below(3), .distance = 1.0 * below(200), .particles = 1U + below(5000)};
    asked += static_cast<double>(claim.particles);
  }
  const double room = below(20'000);
  share_particles(claims, room);
  double given = 0.0;
  for (const CastClaim& claim : claims) {
    given += claim.share * static_cast<double>(claim.particles);
    for (const CastClaim& other : claims) {
      RC_ASSERT(claim.priority <= other.priority || claim.share == 1.0F || other.share == 0.0F);
      RC_ASSERT(claim.priority != other.priority || claim.distance > other.distance ||
                claim.share >= other.share);
    }
  }
  RC_ASSERT(std::abs(given - std::min(room, asked)) < 0.01);
}

TEST(SceneLimits, LightsKeepToTheLimitAndNonePopsAsTwoCastsSwapPlaces) {
  LightLimiter limiter;
  std::array<float, 6> before{};
  for (int step = 0; step <= 2000; ++step) {
    DrawList list;
    for (int index = 0; index < 6; ++index) {
      list.add(PointLight{.radius = static_cast<float>(index), .intensity = vec3(1.0F)});
    }
    const std::array claims{
        CastClaim{.distance = 0.01 * step, .first_light = 0, .lights = 3},
        CastClaim{.distance = 20.0 - 0.01 * step, .first_light = 3, .lights = 3}};
    limiter.limit(claims, 3, list);
    ASSERT_EQ(list.all<PointLight>().size(), 3);
    std::array<float, 6> now{};
    for (const PointLight& light : list.all<PointLight>()) {
      now[static_cast<int>(light.radius)] = light.intensity.x;
    }
    for (int index = 0; index < 6 && step > 0; ++index) {
      ASSERT_NEAR(now[index], before[index], 0.1F) << step;
    }
    before = now;
  }
  EXPECT_THAT(before, ::testing::ElementsAre(0, 0, 0, 1, 1, 1));
}

TEST_F(Packages, WhatALimitOrADistanceLeavesOutIsCountedAsDropped) {
  const std::string text = effect_text(R"("loop": true, "duration": 1, "layers": [
      {"id": "a", "type": "particles", "rate": 5000, "life": [1, 2], "speed": 0,
       "gravity": [0, 0, 0]}])");
  Report report;
  Scene scene({.what = "e", .embedded_effects = {{"e.json", text}}}, report);
  const auto counts_from = [&](double distance) {
    Frame frame;
    scene.evaluate(to_ticks(86'400.5), Camera{.placement = {{0.0, 0.0, -distance}}}, frame);
    return frame.list.counts;
  };
  const DrawCounts whole = counts_from(20.0);
  EXPECT_EQ(whole.dropped, 0);
  const DrawCounts far = counts_from(240.0);
  // The quarter of the births that is kept are those that live longest.
  EXPECT_NEAR(far.particles, 5000 / 4.0 * 1.875, 20.0);
  EXPECT_EQ(far.particles + far.dropped, whole.particles);

  for (const int most : {3000, 1, 0}) {
    scene.set(0, find_parameter(scene.parameters(), "global.maxParticles"), {most, {}});
    const DrawCounts limited = counts_from(20.0);
    EXPECT_LE(limited.particles, most);
    EXPECT_GE(limited.particles + 60, most);
    EXPECT_EQ(limited.particles + limited.dropped, whole.particles);
  }
}

}  // namespace
}  // namespace cantrip::test

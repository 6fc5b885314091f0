// Projectiles, and what rides them or plays where they land.
#include "core/directions.hpp"
#include "draw/light.shared.h"
#include "fx/inspect.hpp"
#include "layers/families/family.hpp"
#include "support/diagnostics.hpp"

namespace cantrip::test {
namespace {

constexpr const char* bolt =
    R"({"id": "bolt", "type": "projectile", "start": "release", "arc": 2})";

vec3 card_normal(std::span<const CoatVertex> corners) {
  const auto place = [&](int index) { return corners[index].position + corners[index].reach; };
  return glm::normalize(glm::cross(place(2) - place(0), place(1) - place(0)));
}

TEST(Projectile, LeavesExactlyFromItsReleaseTransform) {
  Family played(R"({"id": "bolt", "type": "projectile", "start": 0.7321, "offset": [0.1, 0.2, 0.3],
                    "rotation": [0, 90, 0], "arc": 3, "curve": 2, "scatter": 1})");
  EXPECT_TRUE(played.records<CoatSprite>(0.732).empty());
  const CoatSprite first = played.records<CoatSprite>(0.7321).at(0);
  EXPECT_TRUE(is_near(first.centre, {0.4, 1.9321, 0.8}, 1e-6));
  EXPECT_TRUE(is_near(first.heading, {1.0, 0.0, 0.0}, 1e-6));
}

TEST(Projectile, FliesAParabolaFromWhereTheHandWasAndLandsAtTheImpact) {
  Family played(bolt);
  const dvec3 released(0.3, 1.5, 0.5);
  for (const double share : {0.25, 0.5, 0.999}) {
    const dvec3 expected =
        glm::mix(released, Family::target, share) + dvec3(0.0, 8.0 * share * (1.0 - share), 0.0);
    EXPECT_TRUE(is_near(played.records<CoatSprite>(0.5 + 2.0 * share).at(0).centre, expected));
  }
  EXPECT_TRUE(played.records<CoatSprite>(2.5).empty());
  played.set("e.bolt.arc", "0");
  const CoatSprite straight = played.records<CoatSprite>(1.0).at(0);
  EXPECT_TRUE(is_near(straight.centre, glm::mix(released, Family::target, 0.25)));
  EXPECT_TRUE(is_near(straight.heading, glm::normalize(Family::target - released)));
}

TEST(Projectile, EachBodyOfAVolleyCarriesItsRidersForJustItsFlight) {
  Family played(
      R"({"id": "bolt", "type": "projectile", "count": 3, "stagger": 0.25, "flightTime": 1,
                    "scatter": 2, "spread": 1},
                   {"id": "rider", "type": "sprite", "on": "bolt.flight", "size": 7})");
  for (const auto& [time, flying] :
       {std::pair(0.1, 1U), {0.6, 3U}, {1.1, 2U}, {1.49, 1U}, {1.51, 0U}}) {
    const std::vector<CoatSprite> sprites = played.records<CoatSprite>(time);
    ASSERT_EQ(sprites.size(), 2 * flying) << time;
    for (uint index = 0; index < flying; ++index) {
      EXPECT_EQ(sprites[flying + index].half_size.x, 3.5F);
      EXPECT_TRUE(is_near(sprites[flying + index].centre, sprites[index].centre));
    }
  }
}

TEST(Projectile, ArrivesOnceEvenFromALayerThatLastsNoTime) {
  const Family played(R"({"id": "bolt", "type": "projectile", "start": "release", "duration": 0})");
  const Ticks start = played.instance.start;
  const std::vector<TimedBeat> beats =
      played.effect.beats(played.instance, start, start + to_ticks(20.0), played);
  ASSERT_EQ(beats.size(), 2U);
  EXPECT_EQ(beats[1].name, "arrive");
  EXPECT_EQ(beats[1].time - start, to_ticks(2.5));
  EXPECT_TRUE(is_near(beats[1].position, Family::target));
}

TEST(Projectile, MistakesInWhatPlaysOnItAreExplained) {
  const auto after_bolt = [](const std::string& layers) {
    return R"("cast": {}, "layers": [)" + std::string(bolt) + "," + layers + "]";
  };
  for (const std::string kind : {R"("type": "sprite")", R"("type": "particles", "rate": 100)"}) {
    const PlayedEffect played(after_bolt(R"({"id": "a", "on": "bolt.arrive", )" + kind + "}"),
                              layer_types());
    EXPECT_EQ(summaries(played.report.warnings),
              std::vector<std::string>{"effect.no-time at layers[1].on"});
  }
  const auto fault_of = [&](const std::string& layers) {
    return faults_of([&] { const PlayedEffect played(after_bolt(layers), layer_types()); }).at(0);
  };
  EXPECT_TRUE(fault_of(R"({"id": "a", "type": "sprite", "color": "#ff0000"})")
                  .remedy.starts_with("use \"gradient\""));
  EXPECT_EQ(
      fault_of(
          R"({"id": "a", "type": "impact", "on": "bolt.arrive"}, {"id": "b", "type": "light", "on": "a.hit"})")
          .id,
      "effect.led-leader");
}

TEST(Impact, LiesOnTheGroundsSlopeWithItsSpikesAboutTheNormal) {
  Family played(R"({"id": "hit", "type": "impact", "tilt": [0, 20], "spikes": 30})");
  played.land.slope = 0.5;
  played.land.side_slope = -0.3;
  const vec3 normal = played.land.under(Family::target).normal;
  const std::vector<CoatVertex> corners = played.records<CoatVertex>(0.1, {5.0, 6.0, 0.0});
  ASSERT_EQ(corners.size(), 31U * 4);
  EXPECT_TRUE(is_near(card_normal(corners), normal));
  for (std::size_t first = 4; first < corners.size(); first += 4) {
    const vec3 heading = glm::normalize(corners[first].position - corners[first + 2].position);
    EXPECT_GE(glm::dot(heading, normal), std::cos(glm::radians(20.01F)));
  }
}

TEST(Impact, ComposesAGivenNormalWithTheLayersOwnRotation) {
  Family played(R"({"id": "hit", "type": "impact", "normal": [0, 0, -1], "spikes": 0})");
  const std::vector<CoatVertex> plain = played.records<CoatVertex>(0.1);
  EXPECT_TRUE(is_near(card_normal(plain), {0.0, 0.0, -1.0}));
  played.set("e.hit.rotation", "0,90,0");
  const std::vector<CoatVertex> turned = played.records<CoatVertex>(0.1);
  EXPECT_TRUE(is_near(card_normal(turned), {0.0, 0.0, -1.0}));
  EXPECT_NEAR(glm::dot(plain[1].reach, turned[1].reach), 0.0F, 1e-5F);
}

TEST(Impact, HitsEachTimeThatItIsShown) {
  const Family played(R"({"id": "hit", "type": "impact", "period": 0.5, "duration": 1.5})");
  const Ticks start = played.instance.start;
  const std::vector<TimedBeat> beats =
      played.effect.beats(played.instance, start, start + to_ticks(9.0), played);
  ASSERT_EQ(beats.size(), 3U);
  EXPECT_EQ(beats[2].time - start, ticks_per_second);
}

TEST(Impact, FacesBackAlongAProjectileThatEndsInTheAir) {
  Family played(
      R"({"id": "bolt", "type": "projectile", "anchor": "caster", "offset": [0, 2, 0], "toOffset": [0, 2, 0]},
                   {"id": "hit", "type": "impact", "on": "bolt.arrive", "spikes": 0})");
  EXPECT_TRUE(played.records<CoatVertex>(2.49).empty());
  EXPECT_TRUE(is_near(card_normal(played.records<CoatVertex>(2.6)), {0.0, 0.0, -1.0}));
}

}  // namespace
}  // namespace cantrip::test

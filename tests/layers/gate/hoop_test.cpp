#include "layers/hoop/hoop.hpp"

#include "structure.hpp"

namespace cantrip {
namespace {

constexpr double upright = 60.0;

test::PlayedStructure hoop_with(const std::string& keys = "") {
  static const LayerType type = hoop_layer();
  return {type, keys};
}

vec3 normal_of(const Opening& opening) {
  return glm::cross(opening.right, opening.up);
}

TEST(Hoop, ItsSegmentsCloseRoundTheLobedOutlineOfItsRiftInEveryPose) {
  auto played = hoop_with(R"(, "joint": 0, "lobes": 5, "lobeDepth": 0.05, "segments": 40,
      "forgeTime": 1, "standDelay": 0.2, "standUpOver": 1)");
  for (const auto& [time, radius] : {std::pair{1.1, 2.0F}, {1.6, 2.0F}, {upright, 3.5F}}) {
    played.set("e.s.radius", std::to_string(radius));
    const Opening opening = played.portal_at(time).opening;
    const std::vector<Stone> stones = played.stones_at(time);
    for (int step = 0; step < 150; ++step) {
      const float angle = tau * static_cast<float>(step) / 150.0F;
      const vec3 way = opening.right * std::sin(angle) + opening.up * std::cos(angle);
      const float outline = radius * (1.0F + 0.05F * std::cos(5.0F * angle));
      EXPECT_FALSE(test::is_in_any(stones, opening.origin + way * (outline - 0.03F)));
      EXPECT_TRUE(test::is_in_any(stones, opening.origin + way * (outline + 0.06F)));
      EXPECT_TRUE(test::is_in_any(stones, opening.origin + way * (outline + 0.4F)));
    }
  }
}

TEST(Hoop, ItLiesFlatThenSwingsPastUprightByItsOvershootAndStandsWhereItsGhostDid) {
  auto played = hoop_with(R"(, "radius": 2, "hover": 0.9, "overshoot": 10, "forgeTime": 1)");
  EXPECT_NEAR(std::abs(normal_of(played.portal_at(1.0).opening).y), 1.0F, 1e-5F);
  float farthest = 0.0F;
  for (int step = 0; step < 400; ++step) {
    farthest = std::max(farthest, normal_of(played.portal_at(step * 0.01).opening).y);
  }
  EXPECT_NEAR(farthest, std::sin(glm::radians(10.0F)), 1e-3F);

  const Opening opening = played.portal_at(upright).opening;
  EXPECT_LT(glm::distance(opening.origin, vec3(0.0F, 2.9F, 0.0F)), 1e-5F);
  EXPECT_NEAR(normal_of(opening).z, 1.0F, 1e-5F);
}

TEST(Hoop, SegmentsOrbitInWithoutCrossingTheMiddle) {
  auto played = hoop_with(R"(, "radius": 2, "lobes": 0, "swing": 300, "forgeTime": 1)");
  for (int step = 1; step <= 50; ++step) {
    for (const Stone& stone : played.stones_at(step * 0.02)) {
      EXPECT_GT(std::hypot(stone.centre.x, stone.centre.z), 2.0F);
    }
  }
}

TEST(Hoop, SegmentsLockFromTheFootWithTheRunesBehindThem) {
  auto played = hoop_with(R"(, "forgeTurns": 0, "idleSpin": 0)");
  const std::vector<TimedBeat> locks = played.beats_named("lock");
  ASSERT_EQ(locks.size(), 24U);
  for (std::size_t index = 2; index < locks.size(); ++index) {
    EXPECT_GT(locks[index].position.z, locks[index - 2].position.z);
  }
  EXPECT_NEAR(played.portal_at(played.seconds_of(locks.front())).runes.written, 0.0F, 1e-4F);
  EXPECT_NEAR(played.portal_at(played.seconds_of(locks.back())).runes.written,
              1.0F / (1.0F + rune_flare_length), 1e-4F);
}

TEST(Hoop, ItsSpinIsExactAfterTenDays) {
  auto played = hoop_with(R"(, "forgeTime": 1, "idleSpin": 5)");
  const double quarter_turn_on = 1.0 + 864000.0 + 90.0 / 5.0;
  EXPECT_NEAR(played.portal_at(quarter_turn_on).opening.up.x, 1.0F, 1e-6F);
}

TEST(Hoop, ItBurstsOutwardFromTheTopOnceItsRiftHasShut) {
  auto played = hoop_with(R"(, "closeTime": 0.5, "burstTime": 1, "idleSpin": 0, "fling": 8)");
  played.dismiss_at(upright);
  const vec3 centre = played.portal_at(upright).opening.origin;
  const std::vector<Stone> whole = played.stones_at(upright);
  const std::vector<Stone> bursting = played.stones_at(upright + 0.7);
  EXPECT_EQ(played.portal_at(upright + 0.5).vortex.opened, 0.0F);
  ASSERT_EQ(whole.size(), bursting.size());
  for (std::size_t index = 0; index < whole.size(); ++index) {
    const vec3 way = whole[index].centre - centre;
    const float gone = glm::distance(bursting[index].centre, centre) - glm::length(way);
    if (way.y < 0.0F) {
      EXPECT_EQ(gone, 0.0F);
    } else if (way.y > 0.9F * glm::length(way)) {
      EXPECT_GT(gone, 0.2F);
    }
  }
}

TEST(Hoop, ItComesApartWithoutAJumpWheneverItIsDismissed) {
  for (const double dismissal : {0.3, 1.5, 864000.0}) {
    auto played = hoop_with(R"(, "swing": 30, "forgeTurns": 0, "segments": 12)");
    played.dismiss_at(dismissal);
    const double end = to_seconds(played.effect.end_of(played.instance) - played.instance.start);
    EXPECT_LT(test::fastest_until_gone(played, dismissal - 0.1, end), 30.0F) << dismissal;
  }
}

TEST(Hoop, TimesOfZeroGiveFiniteStones) {
  auto played = hoop_with(R"(, "forgeTime": 0, "flightTime": 0, "standDelay": 0, "standUpOver": 0,
      "openTime": 0, "closeTime": 0, "burstTime": 0, "radius": 0.05, "segments": 6, "lobes": 0)");
  played.dismiss_at(1.0);
  EXPECT_FALSE(played.stones_at(0.5).empty());
  for (const double time : {0.0, 0.5, 1.0, 1.1}) {
    test::expect_finite(played.stones_at(time));
  }
}

}  // namespace
}  // namespace cantrip

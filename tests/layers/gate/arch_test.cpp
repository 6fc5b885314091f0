#include "layers/arch/arch.hpp"

#include "structure.hpp"

namespace cantrip {
namespace {

constexpr double standing = 60.0;

test::PlayedStructure arch_with(const std::string& keys = "") {
  static const LayerType type = arch_layer();
  return {type, keys};
}

/// A point `outside` the outline, from the foot on -X at -1, over the crown, to the other at 1.
vec3 round_opening(float along, float span, float jamb_height, float outside) {
  const float radius = 0.5F * span + outside;
  const float share = 2.0F * std::abs(along);
  const float angle = 0.5F * pi * std::min(share, 1.0F);
  const float height = jamb_height * std::min(2.0F - share, 1.0F) + radius * std::cos(angle);
  return {std::copysign(radius * std::sin(angle), along), height, 0.0F};
}

TEST(Arch, WideningAStandingGateRelaysItRoundTheNewOpening) {
  auto played = arch_with(R"(, "joint": 0, "sill": 0, "rubble": 0, "jambHeight": 2.5)");
  const std::vector<Stone> first = played.stones_at(standing);
  for (const float span : {1.5F, 3.6F, 9.0F}) {
    played.set("e.s.span", std::to_string(span));
    const std::vector<Stone> stones = played.stones_at(standing);
    EXPECT_TRUE(std::ranges::equal(stones, first, {}, &Stone::seed, &Stone::seed));
    EXPECT_FLOAT_EQ(played.portal_at(standing).opening.radius, 0.5F * span);
    for (int step = -200; step <= 200; ++step) {
      const float along = static_cast<float>(step) / 201.0F;
      EXPECT_FALSE(test::is_in_any(stones, round_opening(along, span, 2.5F, -0.01F))) << along;
      for (const float outside : {0.15F, 0.53F}) {
        EXPECT_TRUE(test::is_in_any(stones, round_opening(along, span, 2.5F, outside))) << along;
      }
    }
  }
}

TEST(Arch, StonesBreakOutBeyondTheFootprintAndSeatFromTheFloorUp) {
  const auto played = arch_with(R"(, "span": 4, "thickness": 0.5, "courses": 2)");
  for (const TimedBeat& breach : played.beats_named("breach")) {
    EXPECT_GT(std::abs(breach.position.x), 2.0 + 2 * 0.5);
  }
  const std::vector<TimedBeat> seats = played.beats_named("seat");
  ASSERT_GT(seats.size(), 8U);
  EXPECT_LT(seats.front().position.y, 0.6);
  EXPECT_GT(seats.back().position.y, 4.0);
  const auto first_half = std::span(seats).first(seats.size() / 2);
  const auto on_left =
      std::ranges::count_if(first_half, [](const TimedBeat& seat) { return seat.position.x < 0; });
  EXPECT_NEAR(static_cast<double>(on_left), 0.5 * static_cast<double>(first_half.size()), 1.0);
}

TEST(Arch, TheKeystoneHangsAndThePortalWaitsForIt) {
  auto played =
      arch_with(R"(, "buildTime": 1, "keystoneHang": 2, "dropTime": 0.25, "hangHeight": 1)");
  const std::vector<TimedBeat> seated = played.beats_named("keystone");
  ASSERT_EQ(seated.size(), 1U);
  EXPECT_NEAR(played.seconds_of(seated[0]), 3.25, 1e-6);

  const auto highest_at = [&](double time) {
    return std::ranges::max(played.stones_at(time), {},
                            [](const Stone& stone) {
                              return stone.centre.y - 100.0F * std::abs(stone.centre.x);
                            })
        .centre.y;
  };
  EXPECT_NEAR(highest_at(1.0), seated[0].position.y + 1.0, 1e-4);
  EXPECT_GT(highest_at(2.9), seated[0].position.y + 1.0);
  EXPECT_NEAR(highest_at(standing), seated[0].position.y, 1e-4);
  EXPECT_EQ(played.portal_at(3.2).vortex.opened, 0.0F);
  EXPECT_EQ(played.portal_at(standing).vortex.opened, 1.0F);
}

TEST(Arch, TheKeystoneFallsFirstAndTheSeamsGoDarkWithThePortal) {
  auto played = arch_with(R"(, "closeTime": 0.5, "collapseTime": 2)");
  played.dismiss_at(standing);
  const std::vector<Stone> whole = played.stones_at(standing);
  EXPECT_GT(std::ranges::max(whole, {}, &Stone::glow).glow, 0.5F);

  const std::vector<Stone> early = played.stones_at(standing + 0.3);
  ASSERT_EQ(early.size(), whole.size());
  int moved = 0;
  for (std::size_t index = 0; index < whole.size(); ++index) {
    if (early[index].centre != whole[index].centre) {
      ++moved;
      EXPECT_EQ(whole[index].centre.x, 0.0F);
    }
  }
  EXPECT_EQ(moved, 1);
  EXPECT_EQ(std::ranges::max(played.stones_at(standing + 0.5), {}, &Stone::glow).glow, 0.0F);
  EXPECT_EQ(played.portal_at(standing + 0.5).vortex.opened, 0.0F);
}

TEST(Arch, ItComesApartWithoutAJumpWheneverItIsDismissed) {
  for (const double dismissal : {0.4, 1.4, 864000.0}) {
    auto played = arch_with(R"(, "flightTime": 1, "buildTime": 1.3)");
    played.dismiss_at(dismissal);
    const double end = to_seconds(played.effect.end_of(played.instance) - played.instance.start);
    EXPECT_LT(test::fastest_until_gone(played, dismissal - 0.1, end), 25.0F) << dismissal;
  }
}

TEST(Arch, ItsPlinthsReachDownToSlopingGround) {
  auto played = arch_with(R"(, "span": 4, "rubble": 0)");
  played.land.side_slope = 0.3;
  EXPECT_TRUE(test::is_in_any(played.stones_at(standing), {-2.9F, -2.9F * 0.3F, 0.0F}));
}

TEST(Arch, TimesOfZeroAndTheLargestCountsGiveFiniteStones) {
  auto played = arch_with(R"(, "buildTime": 0, "flightTime": 0, "keystoneHang": 0, "dropTime": 0,
      "openTime": 0, "closeTime": 0, "collapseTime": 0, "restTime": 0, "sinkTime": 0, "span": 0.1,
      "jambHeight": 0.1, "courses": 4, "jambRows": 12, "voussoirs": 16, "rubble": 40, "joint": 1)");
  played.dismiss_at(1.0);
  EXPECT_GT(played.stones_at(0.5).size(), 250U);
  for (const double time : {0.0, 0.5, 1.0, 1.1}) {
    test::expect_finite(played.stones_at(time));
  }
}

}  // namespace
}  // namespace cantrip

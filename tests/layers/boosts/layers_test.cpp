#include <bit>

#include <fmt/core.h>

#include "draw/fire.hpp"
#include "layers/ribbons/ribbon.shared.h"
#include "played_boost.hpp"
#include "render/surface/model_aura.hpp"

namespace cantrip::test {
namespace {

constexpr float close = 1e-3F;

float from_upright(vec3 point) {
  return std::hypot(point.x, point.z);
}

/// The share of the glow that the second of two claims gets, against a first of strength 1.
float challengers_share(float strength) {
  const std::array claims{AuraClaim{.strength = 1.0F},
                          AuraClaim{.strength = strength, .rim_power = 1.0F}};
  const WornAura worn = settle_claims(claims).value();
  return worn.claims[0].rim_power * worn.shares[0] + worn.claims[1].rim_power * worn.shares[1];
}

TEST(Aura, TheStrongestClaimTakesAllOfTheGlow) {
  EXPECT_EQ(challengers_share(0.8F), 0.0F);
  EXPECT_EQ(challengers_share(1.0F), 0.5F);
  EXPECT_EQ(challengers_share(1.25F), 1.0F);
  EXPECT_FALSE(settle_claims({}));
}

TEST(Aura, TheGlowChangesHandsWithNoJump) {
  for (int step = 0; step < 2000; ++step) {
    const float strength = 1e-3F * static_cast<float>(step);
    const float gain = challengers_share(strength + 1e-3F) - challengers_share(strength);
    ASSERT_GE(gain, -1e-6F);
    ASSERT_LT(gain, 0.02F);
  }
}

TEST(Aura, AClaimRisesAndFallsWithItsEnvelope) {
  PlayedBoost boost(aura_layer(), R"("claim": 2, "rise": 1, "fade": 2)");
  EXPECT_NEAR(boost.records<AuraClaim>(0.5).at(0).strength, 1.0F, close);
  EXPECT_NEAR(boost.records<AuraClaim>(5.0).at(0).strength, 2.0F, close);
  EXPECT_NEAR(boost.records<AuraClaim>(11.0).at(0).strength, 1.0F, close);
  EXPECT_TRUE(boost.records<AuraClaim>(12.1).empty());
}

const std::string plain_ribbons = R"("radius": 2, "radiusScatter": 0, "wander": 0, "tilt": 0)";

TEST(Ribbons, WindAtTheirRadiusAboutAnyAxis) {
  PlayedBoost boost(ribbons_layer(), plain_ribbons + R"(, "axis": [1, 0, 0], "length": 3)");
  const std::vector<Ribbon> ribbons = boost.records<Ribbon>(4.0);
  ASSERT_EQ(ribbons.size(), 12U);
  for (const Ribbon& ribbon : ribbons) {
    for (const float along : {0.0F, 0.3F, 1.0F}) {
      const vec3 point = ribbon_point(ribbon, along);
      EXPECT_NEAR(std::hypot(point.y, point.z), 2.0F, close);
      EXPECT_NEAR(point.x, 1.5F, 1.5F + close);
    }
  }
}

TEST(Ribbons, PullBackInAsTheyGo) {
  PlayedBoost boost(ribbons_layer(), plain_ribbons + R"(, "fade": 2, "endScale": 0)");
  EXPECT_NEAR(from_upright(ribbon_point(boost.records<Ribbon>(11.0).at(0), 0.5F)), 1.0F, close);
  EXPECT_TRUE(boost.records<Ribbon>(12.1).empty());
}

TEST(Ribbons, TailsTrailAMovingAnchor) {
  PlayedBoost boost(ribbons_layer(), R"("radius": 0, "wander": 0, "trail": 0.5)");
  boost.velocity = {3.0, 0.0, 0.0};
  const Ribbon ribbon = boost.records<Ribbon>(4.0).at(0);
  EXPECT_NEAR(ribbon_point(ribbon, 0.0F).x, 12.0F, close);
  EXPECT_NEAR(ribbon_point(ribbon, 1.0F).x, 10.5F, close);
}

TEST(Ribbons, AreRebornOnlyWhileUnseen) {
  PlayedBoost boost(ribbons_layer(), R"("count": 1, "life": 2)");
  int rebirths = 0;
  for (int step = 200; step < 900; ++step) {
    const Ribbon before = boost.records<Ribbon>(0.01 * step).at(0);
    const Ribbon after = boost.records<Ribbon>(0.01 * (step + 1)).at(0);
    if (glm::distance(ribbon_point(before, 0.0F), ribbon_point(after, 0.0F)) > 0.2F) {
      ++rebirths;
      EXPECT_LT(before.opacity + after.opacity, 0.01F);
    }
  }
  EXPECT_GE(rebirths, 3);
}

const std::string rooted = R"("count": 100, "poolShare": 0, "standoff": 0, "lift": 0, "flare": 0)";

bool is_on_arm(const FireLick& lick) {
  return lick.from.x > 1.0F;
}

TEST(Blaze, LimbsShareTheTonguesByArea) {
  PlayedBoost boost(blaze_layer(), rooted);
  EXPECT_EQ(std::ranges::count_if(boost.records<FireLick>(3.0), is_on_arm), 20);
}

TEST(Blaze, TonguesSwingWithTheirLimbAndStillRiseStraightUp) {
  PlayedBoost boost(blaze_layer(), rooted);
  const std::vector<FireLick> before = boost.records<FireLick>(3.0);
  const vec3 swing(0.5F, -0.4F, 0.3F);
  boost.arm += swing;
  const std::vector<FireLick> after = boost.records<FireLick>(3.0);
  ASSERT_EQ(after.size(), 100U);
  for (std::size_t index = 0; index < after.size(); ++index) {
    const vec3 expected = before[index].from + (is_on_arm(before[index]) ? swing : vec3(0.0F));
    EXPECT_LT(glm::distance(after[index].from, expected), close);
    EXPECT_LT(from_upright(after[index].to - after[index].from), close);
    EXPECT_GT(after[index].to.y, after[index].from.y);
  }
}

TEST(Blaze, TipsTrailAWalkingCaster) {
  PlayedBoost boost(blaze_layer(), rooted + R"(, "trail": 0.1)");
  boost.velocity = {0.0, 0.0, 4.0};
  for (const FireLick& lick : boost.records<FireLick>(3.0)) {
    EXPECT_LT(lick.to.z - lick.from.z, -0.1F);
    EXPECT_GT(lick.to.z - lick.from.z, -0.4F - close);
  }
}

TEST(Blaze, CatchesFromTheFeetUp) {
  PlayedBoost boost(blaze_layer(), rooted + R"(, "rise": 2, "spread": 0.8)");
  float highest = 0.0F;
  for (const FireLick& lick : boost.records<FireLick>(0.8)) {
    highest = lick.heat.x > 0.0F ? std::max(highest, lick.from.y) : highest;
  }
  EXPECT_GT(highest, 0.5F);
  EXPECT_LT(highest, 0.9F + close);
}

TEST(Orbits, ATrailIsWhereItsOrbHasBeen) {
  PlayedBoost boost(orbits_layer(), R"("count": 1, "trail": 0.75, "trailLift": 0)");
  boost.velocity = {1.0, 0.0, 2.0};
  const std::vector<FireLick> licks = boost.records<FireLick>(5.0);
  ASSERT_GT(licks.size(), 2U);
  for (std::size_t step = 1; step < licks.size(); ++step) {
    const double lag = 0.75 * static_cast<double>(step) / static_cast<double>(licks.size() - 1);
    EXPECT_LT(glm::distance(licks[step].to, boost.records<FireLick>(5.0 - lag).at(0).from), close);
  }
}

TEST(Orbits, EditingTheTiltSweepsTheWholeTrailAgain) {
  PlayedBoost boost(orbits_layer(), R"("count": 1, "radius": 2, "tiltScatter": 0, "stack": 0,
      "speed": 360, "kepler": 0, "precession": 0, "trail": 1, "trailLift": 0)");
  for (const int tilt : {10, 60}) {
    boost.set("e.l.tilt", std::to_string(tilt));
    float highest = 0.0F;
    for (const FireLick& lick : boost.records<FireLick>(5.0)) {
      EXPECT_NEAR(glm::length(lick.to), 2.0F, close);
      highest = std::max(highest, lick.to.y);
    }
    EXPECT_NEAR(highest, 2.0F * std::sin(glm::radians(static_cast<float>(tilt))), 0.04F);
  }
}

template <typename Record>
bool is_finite(std::span<const Record> records, std::size_t floats_each) {
  return std::ranges::all_of(records, [&](const Record& record) {
    const auto words = std::bit_cast<std::array<float, sizeof(Record) / sizeof(float)>>(record);
    return std::ranges::all_of(std::span(words).first(floats_each),
                               [](float word) { return std::isfinite(word); });
  });
}

TEST(Boosts, EveryNumberMayBeAtEitherEndOfItsRange) {
  for (const LayerType& type : {aura_layer(), blaze_layer(), orbits_layer(), ribbons_layer()}) {
    PlayedBoost boost(type, R"("enabled": true)");
    for (const Field& field : type.schema->fields()) {
      if (field.type != FieldType::number && field.type != FieldType::integer &&
          field.type != FieldType::range) {
        continue;
      }
      const Parameter& parameter = boost.parameter("e.l." + std::string(field.name));
      for (const double end : {field.min, field.max}) {
        parameter.set(parameter.parse(fmt::format("{}", end)));
        for (const double seconds : {0.0, 0.3, 5.0, 10.4}) {
          const DrawList& list = boost.at(seconds);
          EXPECT_TRUE(is_finite(list.all<FireLick>(), sizeof(FireLick) / sizeof(float)) &&
                      is_finite(list.all<Fire>(), offsetof(Fire, first_lick) / sizeof(float)) &&
                      is_finite(list.all<AuraClaim>(), sizeof(AuraClaim) / sizeof(float)) &&
                      is_finite(list.all<Ribbon>(), offsetof(Ribbon, variant) / sizeof(float)))
              << type.name << "." << field.name << " = " << end;
        }
      }
      parameter.set(parameter.initial);
    }
  }
}

}  // namespace
}  // namespace cantrip::test

#include <gtest/gtest.h>

#include "draw/light.shared.h"
#include "layers/curtain/curtain.shared.h"
#include "layers/flame/flame.shared.h"
#include "layers/stream/stream.shared.h"
#include "layers/whips/stroked.hpp"

namespace cantrip::test {
namespace {

const std::string plain_flame =
    R"("type": "flame", "anchor": "caster", "length": 5, "sway": 0, "drainTime": 1)";

dvec2 level_of(vec3 point) {
  return {point.x, point.z};
}

TEST(Whips, TheHeadIsOverTheFrontAndTheTailIsItsLengthBehind) {
  Stroked played(plain_flame);
  played.follow_circle(3.0, 1.5);
  for (const double time : {1.5, 3.0, 5.5}) {
    const auto limbs = played.at(time).all<WhipLimb>();
    const double come = Stroked::speed * time;
    EXPECT_LT(glm::distance(level_of(limbs.front().to), played.route->point_at(come)), 1e-3);
    EXPECT_LT(glm::distance(level_of(limbs.back().from), played.route->point_at(come - 5.0)), 1e-3);
  }
}

TEST(Whips, RunAtTheirHeightOverSlopingGround) {
  Stroked played(plain_flame + R"(, "height": 1.5, "arch": 0)");
  played.follow_circle(3.0, 1.0);
  played.land.slope = 0.3;
  for (const WhipLimb& limb : played.at(3.0).all<WhipLimb>()) {
    EXPECT_NEAR(limb.to.y - 0.3 * limb.to.z, 1.5, 1e-3);
  }
}

TEST(Whips, LeaveTheHandAndLandOnTheTarget) {
  Stroked played(R"("type": "flame", "anchor": "hand", "length": 12, "sway": 1)");
  const auto limbs = played.at(2.0).all<WhipLimb>();
  EXPECT_LT(glm::length(glm::cross(limbs.back().from, vec3(0.3F, 3.0F, 0.5F))), 1e-3F);
  EXPECT_LT(glm::distance(limbs.front().to, vec3(Stroked::target)), 1e-3F);
}

TEST(Whips, DrainIntoTheTargetInTheirDrainTime) {
  Stroked played(plain_flame);
  EXPECT_NEAR(played.at(2.5).all<WhipLimb>().back().from.z, 8.0 - 2.5, 1e-3);
  EXPECT_TRUE(played.at(3.0).all<FlameBody>().empty());
  EXPECT_TRUE(played.at(3.0).all<PointLight>().empty());
}

TEST(Whips, ADarkOneAddsNoLights) {
  EXPECT_EQ(Stroked(plain_flame).at(1.0).all<PointLight>().size(), 2U);
  EXPECT_TRUE(Stroked(plain_flame + R"(, "lightIntensity": 0)").at(1.0).all<PointLight>().empty());
}

TEST(Whips, ShedAtEvenStepsOfTheWay) {
  const Stroked played(plain_flame + R"(, "shedSpacing": 1.5)");
  const Ticks start = played.instance.start;
  const auto beats = played.effect.beats(played.instance, start, start + to_ticks(9.0), played);
  ASSERT_EQ(beats.size(), 5U);
  for (std::size_t index = 0; index < beats.size(); ++index) {
    const double metres = 1.5 * static_cast<double>(index + 1);
    EXPECT_NEAR(beats[index].position.z, metres, 1e-4);
    EXPECT_NEAR(to_seconds(beats[index].time - start), metres / Stroked::speed, 1e-6);
  }
}

TEST(Whips, TheFastestDropOfASplashClimbsNoHigherThanItsHeight) {
  Stroked played(R"("type": "stream", "form": "burst", "burstHeight": 3, "burstTime": 2)");
  float highest = 0.0F;
  for (int step = 1; step < 40; ++step) {
    for (const WhipLimb& drop : played.at(0.05 * step).all<WhipLimb>()) {
      highest = std::max(highest, drop.to.y);
    }
  }
  EXPECT_LE(highest, 3.0F);
  EXPECT_GT(highest, 2.4F);
}

template <typename Record>
bool is_all_finite(std::span<const Record> records) {
  const std::span numbers(reinterpret_cast<const float*>(records.data()),
                          records.size_bytes() / sizeof(float));
  return std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); });
}

void expect_finite_frames(Stroked& played, std::string_view what) {
  for (const double time : {0.0, 0.005, 0.7, 2.0, 2.3}) {
    const DrawList& list = played.at(time);
    EXPECT_TRUE(is_all_finite(list.all<WhipLimb>()) && is_all_finite(list.all<FlameBody>()) &&
                is_all_finite(list.all<WaterBody>()) && is_all_finite(list.all<PointLight>()))
        << what << " at " << time;
  }
}

TEST(Whips, StayFiniteAtTheEndsOfEveryRangeAndOnAWayOfNoLength) {
  for (const char* layer : {R"("type": "flame")", R"("type": "flame", "form": "burst")",
                            R"("type": "stream")", R"("type": "stream", "form": "burst")"}) {
    Stroked played(layer);
    for (const Parameter& parameter : played.table) {
      if (parameter.path.starts_with("e.l.") && parameter.field->type == FieldType::number) {
        for (const double end : {parameter.field->min, parameter.field->max}) {
          parameter.set({static_cast<float>(end), {}});
          expect_finite_frames(played, parameter.path);
        }
        parameter.set(parameter.initial);
      }
    }
    played.follow(std::array{dvec2(0.0)});
    expect_finite_frames(played, layer);
  }
}

TEST(StrokeCurtains, StandOnTheRouteUpToTheFront) {
  Stroked played(R"("type": "curtain", "path": "line", "sheets": 1, "burnTime": 60)");
  played.follow_circle(3.0, 0.9);
  const auto panels = played.at(3.0).all<CurtainPanel>();
  for (const CurtainPanel& panel : panels) {
    const dvec2 middle = level_of(0.5F * (panel.start.foot + panel.end.foot));
    EXPECT_NEAR(glm::distance(middle, dvec2(3.0, 0.0)), 3.0, 0.05);
  }
  EXPECT_LT(glm::distance(level_of(panels.back().end.foot), played.route->point_at(12.0)), 0.31);
}

}  // namespace
}  // namespace cantrip::test

#include <gtest/gtest.h>

#include <fmt/core.h>

#include <set>

#include "layers/tentacles/posture.hpp"
#include "played_ring.hpp"

namespace cantrip::test {
namespace {

float nearest_tip(const std::vector<Arm>& arms, dvec3 point) {
  float nearest = infinity;
  for (const Arm& arm : arms) {
    nearest = std::min(nearest, glm::distance(tip_of(arm), vec3(point)));
  }
  return nearest;
}

TEST(Spine, ALeaningArmIsStraightAndABentOneKeepsItsLength) {
  const vec3 tip = spine_point({.lean = 0.5F, .curl_from = 0.5F}, 1.0F);
  EXPECT_LT(glm::distance(tip, vec3(std::sin(0.5F), std::cos(0.5F), 0.0F)), 1e-5F);

  const ArmPose bent{.bends = vec4(0.6F), .sways = vec4(0.2F), .curl = 9.0F, .curl_from = 0.6F};
  float length = 0.0F;
  for (int step = 0; step < spine_steps; ++step) {
    length += glm::distance(spine_point(bent, spine_share(step)),
                            spine_point(bent, spine_share(step + 1)));
  }
  EXPECT_NEAR(length, 1.0F, 1e-4F);
}

TEST(Spine, EveryLandingSpansAHalfCirclesDiameterAndStaysAboveTheGround) {
  for (int index = 0; index < 64; ++index) {
    const ArmPose pose = pose_of(landed_posture(index / 64.0F));
    const vec3 tip = spine_point(pose, 1.0F);
    EXPECT_NEAR(std::hypot(tip.x, tip.z), 2.0F / pi, 1e-4F);
    EXPECT_NEAR(tip.y, 0.0F, 1e-4F);
    for (int step = 1; step < spine_steps; ++step) {
      EXPECT_GT(spine_point(pose, spine_share(step)).y, 0.0F);
    }
  }
}

TEST(Tentacles, TipsLandOnTheCentreAtAnyRadius) {
  for (int radius = 1; radius <= 10; ++radius) {
    PlayedRing ring(fmt::format(R"(, "radius": {}, "whips": 0, "band": 0)", radius));
    ring.instance.seed = radius;
    const std::vector<TimedBeat> slams = ring.beats("slam");
    ASSERT_GE(slams.size(), 18);
    for (const TimedBeat& slam : slams) {
      EXPECT_LT(nearest_tip(ring.arms(ring.seconds_of(slam)), dvec3(0.0)), 0.02F) << radius;
    }
    const std::vector<Arm> down = ring.arms(ring.seconds_of(ring.beats("finale").at(0)));
    ASSERT_EQ(down.size(), 9);
    for (const Arm& arm : down) {
      EXPECT_LT(glm::length(tip_of(arm)), 0.02F) << radius;
      EXPECT_NEAR(arm.span, pi * radius / 2.0F, 1e-3F);
    }
  }
}

TEST(Tentacles, TheyStrikeTrueOnASlopeAndFromAnySeat) {
  PlayedRing ring(R"(, "arms": 26, "whips": 0, "band": 0.6, "coreShare": 0.3, "finaleLead": 1)");
  ring.land.slope = 0.4;
  ring.land.side_slope = -0.2;
  ASSERT_EQ(ring.arms(7.0).size(), 26);
  for (const Arm& arm : ring.arms(7.0)) {
    EXPECT_NEAR(arm.root.y, 0.4F * arm.root.z - 0.2F * arm.root.x, 1e-4F);
    EXPECT_LT(glm::length(tip_of(arm)), 0.02F);
  }
}

TEST(Tentacles, AWhipLandsWhereItsBeatSaysAndMoreOftenThanAnArm) {
  PlayedRing ring(R"(, "arms": 4, "whips": 4, "whipPace": 2, "finale": false)");
  for (const TimedBeat& whip : ring.beats("whip")) {
    EXPECT_LT(nearest_tip(ring.arms(ring.seconds_of(whip)), whip.position), 0.02F);
  }
  EXPECT_GT(ring.beats("whip").size(), 1.7 * ring.beats("slam").size());
}

TEST(Tentacles, ScatterTurnsUnisonIntoARoll) {
  const auto moments = [](const std::string& scatter) {
    std::set<Ticks> times;
    const PlayedRing ring(R"(, "cycleTime": 2, "sweep": 0.5, "stagger": 0, "riseTime": 0.5, )"
                          R"("cycleScatter": )" +
                          scatter);
    for (const TimedBeat& slam : ring.beats("slam", 0.0, 2.8)) {
      times.insert(slam.time);
    }
    return times.size();
  };
  EXPECT_EQ(moments("0"), 1);
  EXPECT_GE(moments("1"), 7);
}

TEST(Tentacles, TheFinaleIsTheLastStrikeAndLeadsTheEnd) {
  const PlayedRing ring(R"(, "finaleLead": 1.25)");
  ASSERT_EQ(ring.beats("finale").size(), 1);
  EXPECT_NEAR(ring.seconds_of(ring.beats("finale")[0]), 6.75, 1e-6);
  EXPECT_TRUE(ring.beats("slam", 6.0, 6.74).empty());
  EXPECT_TRUE(ring.beats("slam", 6.76).empty());
  EXPECT_TRUE(PlayedRing(R"(, "finale": false)").beats("finale").empty());
}

TEST(Tentacles, InTheFinaleEachHeavyArmSlamsWithAShareOfOneBlow) {
  const PlayedRing ring(R"(, "arms": 5, "unevenness": 0, "nearHeight": 1, "finaleLead": 1)");
  const std::vector<TimedBeat> slams = ring.beats("slam", 6.9);
  ASSERT_EQ(slams.size(), 5);
  for (const TimedBeat& slam : slams) {
    EXPECT_EQ(slam.time, ring.beats("finale").at(0).time);
    EXPECT_FLOAT_EQ(slam.strength, 1.0F / 5.0F);
  }
}

TEST(Tentacles, EveryDurationHasATrueFinaleAndALongerOneHasNoFewerSlams) {
  std::size_t before = 9;
  for (int quarters = 1; quarters <= 32; ++quarters) {
    PlayedRing ring(R"(, "whips": 0)", std::to_string(0.25 * quarters));
    ASSERT_EQ(ring.beats("finale").size(), 1) << quarters;
    const std::vector<Arm> down = ring.arms(ring.seconds_of(ring.beats("finale")[0]));
    ASSERT_EQ(down.size(), 9) << quarters;
    for (const Arm& arm : down) {
      EXPECT_LT(glm::length(tip_of(arm)), 0.02F) << quarters;
    }
    EXPECT_GE(ring.beats("slam").size(), before) << quarters;
    before = ring.beats("slam").size();
  }
}

TEST(Tentacles, NoTipJumpsInAHurriedFinale) {
  constexpr double step = 0.001;
  constexpr float longest_move = 0.45F;
  for (const double duration : {0.5, 1.0, 1.5, 2.5, 3.5}) {
    PlayedRing ring(R"(, "arms": 1, "whips": 0)", std::to_string(duration));
    const vec3 root = ring.arms(duration).at(0).root;
    vec3 before = root;
    for (double time = 0.0; time < duration + 1.5; time += step) {
      const std::vector<Arm> arms = ring.arms(time);
      const vec3 tip = arms.empty() ? root : tip_of(arms[0]);
      ASSERT_LT(glm::distance(tip, before), longest_move) << duration << " at " << time;
      before = tip;
    }
  }
}

TEST(Tentacles, TheyComeUpCoiledFromTheCastersSide) {
  PlayedRing ring(R"(, "sweep": 2, "stagger": 0, "riseTime": 1, "coil": 720, "curl": 100)");
  const std::vector<TimedBeat> arrivals = ring.beats("emerge");
  ASSERT_EQ(arrivals.size(), 21);
  for (const TimedBeat& arrival : arrivals) {
    const double from_caster = std::abs(std::atan2(arrival.position.x, -arrival.position.z));
    EXPECT_NEAR(ring.seconds_of(arrival), 2.0 * from_caster / pi, 1e-3);
  }
  const std::vector<Arm> first = ring.arms(ring.seconds_of(arrivals[0]) + 1e-4);
  ASSERT_EQ(first.size(), 1);
  EXPECT_NEAR(first[0].pose.curl, 2.0F * tau, 1e-3F);
  EXPECT_LT(first[0].span, 0.01F);
}

TEST(Tentacles, NoTipJumpsWheneverTheCastIsDismissed) {
  // A tip that crosses the ring in a tenth of a second moves this far in a step.
  constexpr double step = 0.004;
  constexpr float longest_move = 0.45F;
  for (const double dismissal : {0.3, 1.0, 2.4, 3.1, 7.0, 7.2, 9.0}) {
    PlayedRing ring(R"(, "arms": 1, "whips": 0, "sweep": 0, "stagger": 0)");
    ring.instance.dismissal = ring.instance.start + to_ticks(dismissal);
    const double end = to_seconds(ring.effect.end_of(ring.instance) - ring.instance.start);
    const vec3 root = ring.arms(0.1).at(0).root;
    vec3 before = root;
    for (double time = 0.0; time < end + step; time += step) {
      const std::vector<Arm> arms = ring.arms(time);
      const vec3 tip = arms.empty() ? root : tip_of(arms[0]);
      ASSERT_LT(glm::distance(tip, before), longest_move) << dismissal << " at " << time;
      before = tip;
    }
    EXPECT_EQ(before, root);
    EXPECT_TRUE(ring.beats("slam", dismissal).empty());
    EXPECT_EQ(ring.beats("finale").size(), dismissal > 7.1 ? 1 : 0);
    EXPECT_EQ(ring.beats("sink").size(), 1);
  }
}

TEST(Tentacles, AnEndlessRingStillStrikesTrueAfterDays) {
  constexpr double days = 3.0 * 86400.0;
  PlayedRing ring(R"(, "whips": 0)", R"("endless")");
  const std::vector<TimedBeat> slams = ring.beats("slam", days, days + 2.0);
  ASSERT_GE(slams.size(), 8);
  for (const TimedBeat& slam : slams) {
    EXPECT_LT(nearest_tip(ring.arms(ring.seconds_of(slam)), dvec3(0.0)), 0.02F);
  }
}

TEST(Tentacles, AddingArmsMovesNone) {
  PlayedRing ring(R"(, "whips": 0)");
  const std::vector<Arm> few = ring.arms(3.0);
  ring.set("e.t.arms", "26");
  const std::vector<Arm> many = ring.arms(3.0);
  for (std::size_t index = 0; index < few.size(); ++index) {
    EXPECT_EQ(tip_of(many.at(index)), tip_of(few[index]));
  }
}

TEST(Tentacles, EitherEndOfAnyFieldsRangeLeavesThemFinite) {
  for (const Field& field : schema_of<Tentacles>().fields()) {
    if (field.type != FieldType::number && field.type != FieldType::integer) {
      continue;
    }
    for (const double end : {field.min, field.max}) {
      PlayedRing ring(fmt::format(R"(, "{}": {})", field.name, end));
      for (const double time : {0.5, 3.0, 7.2, 8.5}) {
        for (const Arm& arm : ring.arms(time)) {
          ASSERT_TRUE(std::isfinite(glm::length(tip_of(arm)) + arm.girth + arm.flush))
              << field.name << " = " << end;
        }
      }
    }
  }
}

}  // namespace
}  // namespace cantrip::test

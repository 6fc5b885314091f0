#include "layers/arcs/arcs.hpp"

#include <gtest/gtest.h>

#include "layers/arcs/arc.shared.h"
#include "support/played_effect.hpp"

namespace cantrip {
namespace {

/// One arcs layer whose arcs never rest, on a caster with one upright limb that walks along +X.
/// The front takes 2 s to reach the target.
class PlayedArcs final : public test::PlayedEffect {
 public:
  explicit PlayedArcs(const std::string& fields)
      : PlayedEffect(R"("cast": {"speed": 4}, "duration": 10, "layers": [
                        {"id": "a", "type": "arcs", "duty": 1, )" +
                         fields + "}]",
                     std::array{arcs_layer()}) {}

  std::span<const Limb> limbs_at(const EffectInstance& cast, Ticks time) const override {
    const double walked = to_seconds(time - cast.start);
    limb_ = {{walked, 0.5, 0.0}, {walked, 1.5, 0.0}, 0.2F};
    return {&limb_, 1};
  }

  std::span<const Arc> arcs_at(double seconds) { return at(seconds).all<Arc>(); }

  std::span<const ArcKnot> knots(const Arc& arc) const {
    return list.all<ArcKnot>().subspan(arc.first_knot, arc.knot_count);
  }

 private:
  mutable Limb limb_;
};

const vec3 landing_place(PlayedArcs::target);

TEST(Arcs, RadialArcsAreRootedOnTheirSphere) {
  PlayedArcs played(R"("count": 30, "radius": 1.4, "offset": [0, 2, 0])");
  ASSERT_EQ(played.arcs_at(1.0).size(), 30U);
  for (const Arc& arc : played.arcs_at(1.0)) {
    const vec3 root = played.knots(arc).front().position;
    EXPECT_NEAR(glm::distance(root, landing_place + 2.0F * up_axis), 1.4F, 1e-4F);
  }
}

TEST(Arcs, EachStrikeOfSlopingGroundIsABeatWhereItsArcLands) {
  PlayedArcs played(R"("count": 1, "groundShare": 1, "groundRadius": 3, "offset": [0, 2, 0])");
  played.land.side_slope = 0.3;
  const Ticks start = played.instance.start;
  const auto strikes =
      played.effect.beats(played.instance, start + to_ticks(1.0), start + to_ticks(6.0), played);
  ASSERT_GE(strikes.size(), 14U);  // 4 Hz for 5 s, at a pace that is within 35%.
  for (const auto& strike : strikes) {
    const Arc arc = played.arcs_at(to_seconds(strike.time - start)).front();
    const vec3 tip = played.knots(arc).back().position;
    EXPECT_NEAR(glm::distance(tip, vec3(strike.position)), 0.0F, 1e-4F);
    EXPECT_NEAR(tip.y, 0.3F * tip.x, 1e-4F);
    EXPECT_NEAR(std::hypot(tip.x, tip.z - landing_place.z), 3.0F, 1e-4F);
  }
}

TEST(Arcs, ArcsDoNotStrikeInStep) {
  PlayedArcs played(R"("count": 40, "rate": 4)");
  const std::span<const Arc> first = played.arcs_at(1.0);
  const std::vector<Arc> before(first.begin(), first.end());
  const std::span<const Arc> after = played.arcs_at(1.125);
  ASSERT_EQ(after.size(), before.size());
  int restruck = 0;
  for (std::size_t index = 0; index < after.size(); ++index) {
    restruck += static_cast<int>(after[index].key != before[index].key);
  }
  EXPECT_NEAR(restruck, 20, 10);  // Half of them, in half a period.
}

TEST(Arcs, ArcsOnALimbWalkWithIt) {
  PlayedArcs played(R"("placement": "limbs", "anchor": "caster", "standoff": 0.1)");
  for (const float time : {1.0F, 4.0F}) {
    ASSERT_FALSE(played.arcs_at(time).empty());
    for (const Arc& arc : played.arcs_at(time)) {
      const vec3 root = played.knots(arc).front().position;
      EXPECT_NEAR(std::hypot(root.x - time, root.z), 0.3F, 1e-4F);
    }
  }
}

TEST(Arcs, AWhipRunsFromTheHandToTheTargetBehindTheFront) {
  PlayedArcs played(R"("placement": "way", "anchor": "hand", "count": 1)");
  const Arc arc = played.arcs_at(0.5).front();
  EXPECT_NEAR(glm::distance(played.knots(arc).front().position, vec3(0.3, 1.5, 0.5)), 0.0F, 1e-4F);
  EXPECT_NEAR(glm::distance(played.knots(arc).back().position, landing_place), 0.0F, 1e-4F);
  EXPECT_NEAR(arc.head, 0.25F, 1e-4F);
}

TEST(Arcs, ACoilClimbsToItsHeightAndItsTopRadius) {
  PlayedArcs played(
      R"("placement": "coil", "radius": 2, "topRadius": 0.5, "height": 3, "band": 0)");
  const Arc arc = played.arcs_at(1.0).front();
  const vec3 top = played.knots(arc).back().position - landing_place;
  EXPECT_NEAR(glm::distance(played.knots(arc).front().position, landing_place), 2.0F, 1e-4F);
  EXPECT_NEAR(std::hypot(top.x, top.z), 0.5F, 1e-4F);
  EXPECT_NEAR(top.y, 3.0F, 1e-4F);
}

TEST(Arcs, TheyDieOutOneByOneOverTheFade) {
  PlayedArcs played(R"("count": 40, "duration": 2, "fade": 1)");
  EXPECT_EQ(played.arcs_at(2.0).size(), 40U);
  EXPECT_NEAR(played.arcs_at(2.7).size(), 20, 2);
  EXPECT_EQ(played.arcs_at(3.0).size(), 0U);
}

TEST(Arcs, NoSizeAndNoTimeLeaveEveryKnotFinite) {
  for (const std::string placement : {"radial", "limbs", "way", "rings", "uprights", "coil"}) {
    PlayedArcs played(R"("radius": 0, "length": 0, "band": 0, "height": 0, "groundRadius": 0,
        "topRadius": 0, "turns": 0, "strikeTime": 0, "rise": 0, "placement": ")" +
                      placement + '"');
    played.instance.target = dvec3(0.0);
    ASSERT_FALSE(played.arcs_at(1.0).empty()) << placement;
    for (const Arc& arc : played.arcs_at(1.0)) {
      EXPECT_TRUE(std::isfinite(arc.extent + arc.head + arc.trail + arc.width)) << placement;
    }
  }
}

}  // namespace
}  // namespace cantrip

// Rings, trails and beams, as the draw list holds them.
#include "layers/families/family.hpp"

namespace cantrip::test {
namespace {

constexpr const char* circling_trail =
    R"j({"id": "t", "type": "trail", "anchor": "caster", "length": 0.5, "points": 20,
    "offset": ["3 * sin(2 * pi * age)", 1, "3 * cos(2 * pi * age)"], "sticks": true, "noise": "streaks"})j";

vec3 on_circle(double age) {
  return {3.0 * std::sin(2.0 * std::numbers::pi * age), 1.0,
          3.0 * std::cos(2.0 * std::numbers::pi * age)};
}

TEST(Ring, LiesInAnyPlaneAtTheRadiusThatItHasGrownTo) {
  Family played(R"({"id": "r", "type": "ring", "radius": 4, "startRadius": 1, "life": 2, "ease": 2,
                    "width": 0.5, "offset": [0, 3, 0], "rotation": [60, 40, 0]})");
  const vec3 normal = layer_rotation({60.0F, 40.0F, 0.0F}) * up_axis;
  const std::vector<CoatVertex> vertices = played.records<CoatVertex>(1.0, {0.0, 3.0, 8.0});
  ASSERT_FALSE(vertices.empty());
  for (const CoatVertex& vertex : vertices) {
    const float height = glm::dot(vertex.position, normal);
    EXPECT_NEAR(height, 0.03F, 1e-5F);
    EXPECT_NEAR(glm::length(vertex.position - normal * height),
                1.0F + 3.0F * 0.75F - 0.5F * vertex.v, 1e-4F);
  }
  EXPECT_TRUE(played.records<CoatVertex>(2.0).empty());
}

TEST(Ring, AShellIsASphereWithOutwardNormalsAndNoSeam) {
  Family played(
      R"({"id": "r", "type": "ring", "form": "sphere", "radius": 2, "startRadius": 2, "segments": 12})");
  const std::vector<CoatVertex> vertices = played.records<CoatVertex>(0.1, Family::target);
  ASSERT_EQ(vertices.size(), played.effect.cost().vertices);
  for (std::size_t index = 0; index < vertices.size(); ++index) {
    EXPECT_TRUE(is_near(vertices[index].position, 2.0F * vertices[index].normal));
    if (index % 13 == 12) {
      EXPECT_EQ(vertices[index].position, vertices[index - 12].position);
    }
  }
}

TEST(Ring, OneThatStandsWithoutEndGrowsAtOnce) {
  Family played(R"({"id": "r", "type": "ring", "life": 0, "radius": 2})", {}, R"("endless")");
  EXPECT_NEAR(glm::length(played.records<CoatVertex>(1.0, Family::target).at(0).position), 2.0F,
              1e-3F);
}

TEST(Ring, ComesAgainEachPeriodWhileItsLayerLasts) {
  Family played(R"({"id": "r", "type": "ring", "life": 1, "period": 0.4, "duration": 1})");
  for (const auto& [time, alive] :
       {std::pair(0.1, 1U), {0.5, 2U}, {0.9, 3U}, {1.3, 2U}, {1.79, 1U}, {1.8, 0U}}) {
    EXPECT_EQ(played.records<Coat>(time).size(), alive) << time;
    EXPECT_LE(played.list.all<CoatVertex>().size(), played.effect.cost().vertices);
  }
}

TEST(Trail, PassesThroughWhereItsAnchorWasAndKeepsABoundedHistory) {
  Family played(circling_trail);
  EXPECT_EQ(played.effect.cost().history, 20U);
  for (double time = 0.013; time < 3.0; time += 0.071) {
    const std::vector<CoatVertex> vertices = played.records<CoatVertex>(time);
    ASSERT_GE(vertices.size(), 4U);
    EXPECT_LE(vertices.size(), 40U);
    EXPECT_EQ(vertices.front().u, 0.0F);
    EXPECT_NEAR(vertices.back().u, std::min(time / 0.5, 1.0), 1e-5);
    for (const CoatVertex& vertex : vertices) {
      EXPECT_TRUE(is_near(vertex.position, on_circle(time - 0.5 * vertex.u)));
    }
  }
}

TEST(Trail, DrainsAfterItsLayerEnds) {
  Family played(circling_trail, {}, "1");
  EXPECT_TRUE(is_near(played.records<CoatVertex>(1.3).front().position, on_circle(1.0)));
  EXPECT_TRUE(played.records<CoatVertex>(1.5).empty());
}

TEST(Trail, IsAsSmoothAfterADayAsAfterASecond) {
  Family played(circling_trail, {}, R"("endless")");
  for (const double time : {1.25, 86'401.25}) {
    const float offset = played.records<Coat>(time).at(0).noise_map.z;
    EXPECT_TRUE(is_near(played.list.all<CoatVertex>().front().position, on_circle(0.25)));
    EXPECT_NEAR(played.records<Coat>(time + 0.001).at(0).noise_map.z - offset, -0.002F, 1e-6F);
  }
}

TEST(Trail, AJumpLeavesAGapAndNoStreak) {
  Family played(
      R"({"id": "t", "type": "trail", "anchor": "caster", "offset": ["age < 1 ? age : 50 + age", 1, 3]})");
  const std::vector<CoatVertex> vertices = played.records<CoatVertex>(1.2);
  EXPECT_GT(vertices.front().position.x - vertices.back().position.x, 50.0F);
  for (const CoatQuad& quad : played.list.all<CoatQuad>()) {
    EXPECT_LT(glm::distance(vertices[quad.first].position, vertices[quad.below].position), 0.1F);
  }
}

TEST(Trail, ASwipeSpansTwoAnchors) {
  Family played(R"({"id": "t", "type": "trail", "form": "swipe", "anchor": "caster", "to": "hand",
                    "toOffset": [0, 0, 1], "widthCurve": 1, "length": 1})");
  const std::vector<CoatVertex> vertices = played.records<CoatVertex>(2.0);
  ASSERT_FALSE(vertices.empty());
  for (const CoatVertex& vertex : vertices) {
    EXPECT_TRUE(is_near(vertex.position, vec3(0.3F, 3.0F - vertex.u, 1.5F) * (1.0F - vertex.v)));
  }
}

TEST(Beam, JoinsItsTwoEndsWithItsWidthAcrossTheView) {
  Family played(
      R"({"id": "b", "type": "beam", "width": 0.4, "toOffset": [0, 1, 0], "wobble": 0.5})");
  const dvec3 camera(9.0, 2.0, 4.0);
  const std::vector<CoatVertex> vertices = played.records<CoatVertex>(1.0, camera);
  EXPECT_TRUE(is_near(dvec3(vertices.front().position) + camera, {0.3, 2.0, 0.5}));
  EXPECT_TRUE(is_near(dvec3(vertices.back().position) + camera, {0.0, 1.0, 8.0}));
  for (const CoatVertex& vertex : vertices) {
    EXPECT_NEAR(glm::length(vertex.reach), 0.2F, 1e-5F);
    EXPECT_NEAR(glm::dot(vertex.reach, vertex.position), 0.0F, 1e-4F);
  }
}

TEST(Beam, StopsAtItsRange) {
  Family played(R"({"id": "b", "type": "beam", "anchor": "caster", "range": 5})");
  EXPECT_TRUE(is_near(played.records<CoatVertex>(1.0).back().position, {0.0, 0.0, 5.0}));
}

TEST(Beam, AScaleWidensItOnceAndLeavesItsEnds) {
  Family played(R"({"id": "b", "type": "beam", "width": 0.4, "toOffset": [0, 1, 0], "scale": 3})");
  const CoatVertex last = played.records<CoatVertex>(1.0).back();
  EXPECT_TRUE(is_near(last.position, {0.0, 1.0, 8.0}));
  EXPECT_NEAR(glm::length(last.reach), 0.6F, 1e-5F);
}

}  // namespace
}  // namespace cantrip::test

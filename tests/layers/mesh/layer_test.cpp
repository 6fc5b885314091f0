// Where a mesh layer puts its model, and what it costs.
#include "layers/mesh/played_mesh.hpp"
#include "support/diagnostics.hpp"

namespace cantrip::test {
namespace {

class TilesLayer : public ::testing::Test {
 public:
  TilesLayer() { write_tiles(root); }

  PlayedMesh with(const std::string& members, const std::string& earlier_layers = "",
                  const std::string& header = "") const {
    return PlayedMesh(R"("model": "tiles.obj", "offset": [0, 0, 8], )" + members, root.path(),
                      earlier_layers, header);
  }

  ScratchFolder root;
  static constexpr vec3 corner{3.0F, 1.0F, 1.0F};
  static constexpr vec3 anchor{0.0F, 0.0F, 8.0F};
};

TEST_F(TilesLayer, SizeFitsItsLongestSideAndOwnSizeKeepsItsUnits) {
  EXPECT_THAT(with(R"("size": 12, "scale": 0.25)").placed(1.0, corner),
              is_within(1e-5F, anchor + vec3(1.5F, 0.0F, 0.5F)));
  EXPECT_THAT(with(R"("ownSize": true, "pivot": "origin", "scale": 2)").placed(1.0, corner),
              is_within(1e-5F, anchor + 2.0F * corner));
}

TEST_F(TilesLayer, ItIsStretchedThenSpunThenTurnedWithItsLayer) {
  // (3, 0, 1) is stretched to (3, 0, 2), spun to (0, 3, 2), and yawed to (2, 3, 0).
  PlayedMesh played = with(R"("size": 3, "sizeCurve": [1, 11], "stretch": [1, 1, 2], "spin": 90,
      "spinAxis": [0, 0, 1], "rotation": [0, 90, 0], "bob": 0.5, "bobPeriod": 4)");
  EXPECT_THAT(played.placed(1.0, corner), is_within(1e-4F, anchor + vec3(2.0F, 3.5F, 0.0F)));
}

TEST_F(TilesLayer, OnItsFootItStandsOnTheAnchor) {
  PlayedMesh played(R"("model": "sphere", "size": 4, "pivot": "foot", "offset": [0, 0, 8])");
  EXPECT_THAT(played.placed(1.0, {0.0F, -0.5F, 0.0F}), is_within(1e-5F, anchor));
}

TEST_F(TilesLayer, RidingAProjectileItsZPointsAlongTheWay) {
  PlayedMesh played(R"("on": "bolt.flight", "ownSize": true, "pivot": "origin")", {},
                    R"({"id": "bolt", "type": "projectile", "toOffset": [0, 0, 8], "arc": 3,
                        "curve": 2, "flightTime": 2},)");
  for (const double time : {0.4, 1.0, 1.7}) {
    const vec3 way =
        played.placed(time + 0.01, vec3(0.0F)) - played.placed(time - 0.01, vec3(0.0F));
    const vec3 nose = played.placed(time, {0.0F, 0.0F, 1.0F}) - played.placed(time, vec3(0.0F));
    EXPECT_THAT(nose, is_within(2e-3F, glm::normalize(way))) << time;
  }
}

TEST_F(TilesLayer, ItsCostIsThatOfAllItsShowsAndItsBudgetHoldsIt) {
  const std::string three_at_once = R"("life": 3, "period": 1)";
  PlayedMesh played = with(three_at_once);
  EXPECT_EQ(played.at(5.5).all<MeshInstance>().size(), 3U);
  EXPECT_EQ(played.effect.cost().vertices, 24U);
  EXPECT_EQ(played.effect.cost().draws, 6U);
  EXPECT_EQ(faults_of([&] { with(three_at_once, "", R"("budget": {"vertices": 24},)"); }).size(),
            0U);
  EXPECT_EQ(faults_of([&] { with(three_at_once, "", R"("budget": {"vertices": 23},)"); }).size(),
            1U);
}

TEST_F(TilesLayer, WhatNeedsTranslucencyDoesNothingWhileItIsOpaque) {
  PlayedMesh played = with(R"("rim": 1)");
  const std::uint64_t before = played.at(1.0).fingerprint();
  for (const char* name : {"cover", "softness", "rimContact", "fresnel", "refraction"}) {
    played.set(std::string("e.m.") + name, "0.5");
    EXPECT_EQ(played.at(1.0).fingerprint(), before) << name;
  }
}

TEST_F(TilesLayer, ItsTextureMemoryIsItsMapsAndItsSheets) {
  // 32 texels a side with all mips, and then 40 a side, with its padding, and three mips.
  EXPECT_EQ(with(R"("spin": 1)").effect.cost().texture_bytes,
            4U * (1024 + 256 + 64 + 16 + 4 + 1) + 4U * (1600 + 400 + 100));
}

TEST_F(TilesLayer, ItsEffectAnnouncesItBeforeAnyCast) {
  const PlayedMesh played = with(R"("start": 5)");
  DrawList list;
  played.effect.announce(list);
  ASSERT_EQ(list.all<ExpectedMesh>().size(), 1U);
  EXPECT_EQ(list.all<ExpectedMesh>()[0].mesh->triangle_count, 4U);
}

}  // namespace
}  // namespace cantrip::test

#include "assets/textures/atlas.hpp"
#include "layers/families/coat_rig.hpp"

namespace cantrip::test {
namespace {

/// An atlas of five frames, each twice as high as it is wide, at 30,000 frames in 1,001 s. Frame k
/// is an even grey of 50 (k + 1).
class Sprites : public CoatRig {
 public:
  Sprites() {
    write_png(folder.path() / "count.png", painted({40, 16}, [](uint x, uint /*y*/) {
                return Rgba8(uvec3(50 * (x / 8 + 1)), 255);
              }));
    Atlas atlas{.image = {"count.png", {40, 16}}, .rate = {30'000, 1001}, .padding = 2};
    for (uint index = 0; index < 5; ++index) {
      atlas.frames.push_back({{8 * index, 0}, {8, 16}});
    }
    write_file(folder.path() / "count.json", atlas_text(atlas));
  }

  static double start_of(double frame) { return frame * 1001.0 / 30'000.0; }
  static float light_of(int frame) {
    return linear_from_srgb(50.0F * static_cast<float>(frame + 1) / 255.0F);
  }

  /// What the middle of the picture shows.
  float shown(const std::string& members, double seconds) {
    return sprite(R"("texture": "count.json")" + members, seconds).at(32, 32).g;
  }

  static constexpr double tick = 1.0 / ticks_per_second;
};

TEST_F(Sprites, ShowTheFirstAndLastFramesForTheirWholeTimeAndThenNothing) {
  EXPECT_NEAR(shown("", 0.0), light_of(0), 0.005F);
  EXPECT_NEAR(shown("", start_of(1) - tick), light_of(0), 0.005F);
  EXPECT_NEAR(shown("", start_of(1)), light_of(1), 0.005F);
  EXPECT_NEAR(shown("", start_of(4)), light_of(4), 0.005F);
  EXPECT_NEAR(shown("", start_of(5) - tick), light_of(4), 0.005F);
  EXPECT_EQ(shown("", start_of(5)), 0.0F);
  EXPECT_NEAR(shown(R"(, "play": "hold")", 3.0), light_of(4), 0.005F);
}

TEST_F(Sprites, ALoopWrapsToTheFirstFrameAndBlendsAcrossTheSeam) {
  EXPECT_NEAR(shown(R"(, "play": "loop")", start_of(5) - tick), light_of(4), 0.005F);
  EXPECT_NEAR(shown(R"(, "play": "loop")", start_of(5)), light_of(0), 0.005F);
  EXPECT_NEAR(shown(R"(, "play": "loop", "blendFrames": true)", start_of(9.25)),
              std::lerp(light_of(4), light_of(0), 0.25F), 0.005F);
}

TEST_F(Sprites, ALoopKeepsItsRationalRateForADay) {
  Family played(R"({"id": "s", "type": "sprite", "texture": "count.png", "play": "loop"})",
                folder.path(), R"("endless")");
  constexpr int late = 2'589'413;
  EXPECT_EQ(played.records<Coat>(start_of(late)).at(0).frame, late % 5);
  EXPECT_EQ(played.records<Coat>(start_of(late) - 1e-6).at(0).frame, late % 5 - 1);
}

TEST_F(Sprites, AnotherRateOrAStretchRetimesTheFrames) {
  EXPECT_NEAR(shown(R"(, "fps": 2)", 1.0), light_of(2), 0.005F);
  EXPECT_NEAR(shown(R"(, "play": "stretch", "life": 2)", 1.3), light_of(3), 0.005F);
}

TEST_F(Sprites, KeepTheAspectOfTheirFrames) {
  const HdrImage picture =
      draw(R"({"id": "s", "type": "sprite", "texture": "count.json", "size": 0.5})", 0.0);
  uvec2 covered(0);
  for (uint index = 0; index < side; ++index) {
    covered += uvec2(picture.at(index, 32).a > 0.5F, picture.at(32, index).a > 0.5F);
  }
  EXPECT_EQ(covered, uvec2(16, 32));
}

TEST_F(Sprites, OneThatFacesAnAxisStaysOnItAndTurnsToTheCamera) {
  Family played(R"({"id": "s", "type": "sprite", "facing": "axis", "size": 2, "pivot": [0.5, 1]})");
  const std::vector<CoatVertex> corners =
      played.records<CoatVertex>(0.0, Family::target + dvec3(3.0, 9.0, 0.0));
  EXPECT_TRUE(is_near(corners.at(0).position, {-3.0, -7.0, 0.0}));
  EXPECT_TRUE(is_near(corners.at(3).position, {-3.0, -9.0, 0.0}));
  EXPECT_TRUE(is_near(corners.at(3).reach, {0.0, 0.0, -1.0}));
}

}  // namespace
}  // namespace cantrip::test

#include "layers/families/coat_rig.hpp"

namespace cantrip::test {
namespace {

using EffectMaterials = CoatRig;

constexpr dvec3 red{1.0, 0.0, 0.0};
constexpr dvec3 green{0.0, 1.0, 0.0};
constexpr dvec3 blue{0.0, 0.0, 1.0};

dvec3 light_at(const HdrImage& picture, uint x, uint y) {
  return vec3(picture.at(x, y));
}

/// The ramp's grey under a pixel's middle, as it was painted.
float ramp_at(uint x) {
  return (static_cast<float>(x) + 0.5F) / CoatRig::side;
}

double decibels_between(const HdrImage& left, const HdrImage& right) {
  double squares = 0.0;
  for (std::size_t index = 0; index < left.pixels.size(); ++index) {
    const vec4 gap = left.pixels[index] - right.pixels[index];
    squares += glm::dot(gap, gap);
  }
  return -10.0 * std::log10(squares / (4.0 * static_cast<double>(left.pixels.size())));
}

TEST_F(EffectMaterials, ATextureIsShownUprightAsItWasPainted) {
  for (const std::string facing : {R"("facing": "camera")", R"("facing": "axis")",
                                   R"("facing": "plane", "rotation": [-90, 0, 0])"}) {
    const HdrImage picture = sprite(R"("texture": "quarters.png", )" + facing);
    EXPECT_TRUE(is_near(light_at(picture, 0, 0), red, 0.01)) << facing;
    EXPECT_TRUE(is_near(light_at(picture, 63, 0), green, 0.01)) << facing;
    EXPECT_TRUE(is_near(light_at(picture, 16, 63), blue, 0.01)) << facing;
  }
  const HdrImage ramp = sprite(R"("texture": "ramp.png", "aspect": 32)");
  EXPECT_NEAR(ramp.at(32, 32).g, linear_from_srgb(ramp_at(32)), 0.005F);
}

TEST_F(EffectMaterials, ASpriteThatFacesItsVelocityLeadsWithItsTop) {
  // It goes toward +X, which is to the left of this camera.
  const HdrImage picture =
      sprite(R"("texture": "quarters.png", "facing": "velocity", "offset": ["age - 1", 0, 0])");
  EXPECT_TRUE(is_near(light_at(picture, 16, 48), red, 0.01));
  EXPECT_TRUE(is_near(light_at(picture, 16, 16), green, 0.01));
}

TEST_F(EffectMaterials, TexturesTileAndScrollRightward) {
  const HdrImage tiled = sprite(R"("texture": "quarters.png", "tiling": [2, 1])");
  EXPECT_TRUE(is_near(light_at(tiled, 40, 16), red, 0.01));
  EXPECT_TRUE(is_near(light_at(tiled, 24, 16), green, 0.01));
  const HdrImage scrolled = sprite(R"("texture": "quarters.png", "scroll": [0.25, 0])");
  EXPECT_TRUE(is_near(light_at(scrolled, 8, 16), green, 0.01));
  EXPECT_TRUE(is_near(light_at(scrolled, 40, 16), red, 0.01));
}

TEST_F(EffectMaterials, PolarMappingPutsTheTopOfTheImageOutside) {
  const HdrImage picture = sprite(R"("texture": "quarters.png", "mapping": "polar")");
  EXPECT_TRUE(is_near(light_at(picture, 6, 32), red, 0.01));
  EXPECT_TRUE(is_near(light_at(picture, 58, 32), green, 0.01));
  EXPECT_TRUE(is_near(light_at(picture, 24, 32), blue, 0.01));
}

TEST_F(EffectMaterials, AMaskAndANoiseMultiplyByThePaintedValue) {
  for (const std::string members :
       {R"("mask": "ramp.png", "aspect": 32)", R"("noise": "ramp.png", "noiseShuffle": false)"}) {
    const HdrImage picture = sprite(R"("texture": "", )" + members);
    for (const uint x : {16U, 32U, 48U}) {
      EXPECT_NEAR(picture.at(x, 32).r, ramp_at(x), 0.01F) << members;
      EXPECT_NEAR(picture.at(x, 32).a, ramp_at(x), 0.01F) << members;
    }
  }
}

TEST_F(EffectMaterials, WarpMovesTheTextureByTheNoise) {
  write_png(folder.path() / "white.png", painted({8, 8}, [](uint, uint) { return Rgba8(255); }));
  const HdrImage picture =
      sprite(R"("texture": "ramp.png", "aspect": 32, "noise": "white.png", "warp": 0.25)");
  EXPECT_NEAR(picture.at(24, 32).g, linear_from_srgb(ramp_at(24) + 0.125F), 0.005F);
}

TEST_F(EffectMaterials, AColourMapReplacesEachBrightness) {
  const HdrImage picture =
      sprite(R"("texture": "ramp.png", "aspect": 32, "colorMap": ["#ff0000", "#0000ff"])");
  for (const uint x : {16U, 32U, 56U}) {
    EXPECT_TRUE(is_near(light_at(picture, x, 32), glm::mix(red, blue, double{ramp_at(x)}), 0.03));
  }
}

TEST_F(EffectMaterials, ADissolveTakesTheDarkestFirstBehindAGlowingEdge) {
  const std::string base =
      R"("texture": "", "gradient": "#0000ff", "noise": "ramp.png", "noiseShuffle": false, "noiseAmount": 0,
      "dissolveSoftness": 0.001, "edgeWidth": 0.2, "edgeColor": "#ff0000", "edgeIntensity": 1, "dissolve": )";
  // The cut lies at mix(-0.2, 1, 0.5), and the edge fades over the 0.2 after it.
  const HdrImage half = sprite(base + "0.5");
  EXPECT_EQ(half.at(23, 32), vec4(0.0F));
  EXPECT_NEAR(half.at(32, 32).r, std::pow(1.0F - (ramp_at(32) - 0.4F) / 0.2F, 2.0F), 0.03F);
  EXPECT_TRUE(is_near(light_at(half, 44, 32), blue, 0.01));
  EXPECT_TRUE(is_near(light_at(sprite(base + "0"), 2, 32), blue, 0.01));
  EXPECT_EQ(sprite(base + "1").at(60, 32), vec4(0.0F));
}

TEST_F(EffectMaterials, ARimFollowsTheTurnOfAShell) {
  const HdrImage picture =
      draw(R"({"id": "r", "type": "ring", "form": "sphere", "radius": 0.9, "startRadius": 0.9,
      "life": 0, "texture": "", "gradient": "#000000", "rim": 1, "rimPower": 1})");
  for (const uint x : {33U, 46U, 56U}) {
    const float across = (2.0F * ramp_at(x) - 1.0F) / 0.9F;
    // The ray passes through both sides.
    EXPECT_NEAR(picture.at(x, 32).r, 2.0F * (1.0F - std::sqrt(1.0F - across * across)), 0.04F) << x;
  }
}

TEST_F(EffectMaterials, RefractionShiftsWhatIsBehindAndNotWhatIsInFront) {
  backdrop_slope = 1.0F / side;
  const std::string lens =
      R"("texture": "", "blend": "add", "gradient": "#000000", "refraction": 0.25)";
  // A dome's normal leans out by its distance from the middle, so it magnifies by 4 to 3.
  const HdrImage picture = sprite(lens);
  for (const uint x : {12U, 44U}) {
    EXPECT_NEAR(picture.at(x, 32).g * side, 31.5F + 0.75F * (static_cast<float>(x) - 31.5F), 0.2F);
  }
  backdrop_depth = 5.0F;
  EXPECT_EQ(sprite(lens).at(12, 32).g * side, 12.0F);
}

TEST_F(EffectMaterials, ALitSurfaceIsDarkWithoutLightAndBrighterTowardTheSun) {
  const std::string lit = R"("texture": "", "lit": true)";
  EXPECT_EQ(sprite(lit).at(32, 32), vec4(0.0F, 0.0F, 0.0F, 1.0F));
  sun = vec3(1.0F);
  const HdrImage picture = sprite(lit);
  EXPECT_GT(picture.at(4, 32).g, 4.0F * picture.at(60, 32).g);
  EXPECT_EQ(sprite(R"("texture": "")").at(60, 32), vec4(1.0F));
}

TEST_F(EffectMaterials, ATrailStaysVisibleWhenItsEmitterHasLeftTheView) {
  const HdrImage picture =
      draw(R"({"id": "t", "type": "trail", "anchor": "target", "length": 2, "widthCurve": 1,
      "offset": ["20 * age - 4", 0, "age > 0.5 ? 25 - 50 * age : 0"], "gradient": "#ffffff"})");
  EXPECT_LT(frame.list.all<CoatVertex>().front().position.z, 0.0F)
      << "its head is behind the camera";
  for (const uint x : {0U, 32U, 63U}) {
    EXPECT_GT(picture.at(x, 32).g, 0.7F);
  }
}

TEST_F(EffectMaterials, BeamsOnOnePathKeepOneOrderAllAlongIt) {
  const std::string path =
      R"("type": "beam", "anchor": "target", "offset": [2, 0, -3], "toOffset": [-2, 0, 3],
      "texture": "", "blend": "alpha")";
  const HdrImage picture =
      draw(R"({"id": "a", "gradient": "#ff0000", "width": 0.3, )" + path +
           R"(}, {"id": "b", "gradient": "#0000ff", "width": 1.1, )" + path + "}");
  for (uint x = 0; x < side; ++x) {
    EXPECT_TRUE(is_near(light_at(picture, x, 32), red, 0.01)) << x;
  }
}

TEST_F(EffectMaterials, EveryPathAndTuningDrawsTheSame) {
  sun = vec3(1.0F);
  backdrop_slope = 0.01F;
  frame.settings.lighting.fog_distance = 20.0F;
  const std::string layers = R"(
      {"id": "a", "type": "sprite", "texture": "quarters.png", "angle": 30, "opacity": 0.6, "lit": true},
      {"id": "b", "type": "sprite", "texture": "flare", "offset": [0.3, 0.2, -1], "size": 1.5},
      {"id": "c", "type": "sprite", "noise": "clouds", "warp": 0.3, "offset": [-0.3, 0, 1], "refraction": 0.1},
      {"id": "d", "type": "ring", "form": "dome", "radius": 0.8, "life": 2, "texture": "hexagons", "rim": 1,
       "blend": "fire", "rotation": [20, 10, 0]})";
  const HdrImage expected = draw(layers);
  use(EffectsPath::tiled, {});
  EXPECT_GT(decibels_between(expected, draw(layers)), 45.0);
  use(EffectsPath::raster, {});
  EXPECT_GT(decibels_between(expected, draw(layers)), 40.0);
}

}  // namespace
}  // namespace cantrip::test

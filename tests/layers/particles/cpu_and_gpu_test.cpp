// These need no file, so their program can be copied to a machine with any GPU.
// --gtest_output=json:FILE gives the worst gaps that they found.
#include "author/starters.hpp"
#include "draw/surveyed_ground.hpp"
#include "layers/particles/agreement.hpp"
#include "scene/content.hpp"
#include "scene/scene.hpp"
#include "scene/starter_library.hpp"

namespace cantrip::test {
namespace {

constexpr std::array ways_to_be_born{
    R"("emitter": "point", "spread": 0.2, "speed": 12)",
    R"("emitter": "point", "spread": 180, "speed": [2, 9])",
    R"("emitter": "sphere", "radius": 2, "innerRadius": 1, "outward": [-1, 3])",
    R"("emitter": "cone", "radius": 0.5, "height": 2, "direction": [1, 1, 0], "speed": [1, 4])",
    R"("emitter": "disc", "radius": 2, "direction": [0.2, -1, 0], "sizeBias": 3)",
    R"("emitter": "disc", "radius": 2, "innerRadius": 1, "height": 1, "axis": [1, 1, 0])",
    R"("emitter": "ring", "radius": 2, "thickness": 1, "arc": 200, "arcStart": 30, "tangent": [1, 3])",
    R"("emitter": "line", "length": 5, "thickness": 0.4, "height": 0.5, "outward": 1)",
    R"("emitter": "mesh", "emitterModel": "rock", "emitterSize": 2, "outward": 2)",
    R"("emitter": "body", "outward": 1)",
    R"("count": 40, "stagger": 2.5, "radius": {"keys": [[0, 0], [3, 4]]})",
    R"json("perMetre": 9, "inherit": 0.6, "offset": ["3 * sin(age)", 2, "cos(2 * age)"])json",
    R"json("emitter": "cone", "speed": 4, "rotation": [60, "170 * sin(age)", 0], "scale": 1.5)json",
};

constexpr std::array ways_to_move{
    R"("gravity": [0, -9.81, 0])",
    R"("gravity": [1, -9.81, 2], "drag": 0.05)",
    R"("gravity": [0, -9.81, 0], "drag": 1.4)",
    R"("gravity": [0, 3, 0], "drag": 30)",
    R"("swirl": 400, "swirlJitter": 0.5, "pull": 0.7, "widening": 0.4)",
    R"("turbulence": 2, "turbulenceSize": 1, "turbulenceSpeed": 1.5)",
    R"("gravity": [0, -20, 0], "bounce": true)",
    R"("gravity": [0, -20, 0], "bounce": true, "restitution": 0, "friction": 0.1)",
    R"("gravity": [0, -9, 0], "bounce": true, "drag": 1, "swirl": 90, "turbulence": 0.5)",
    R"("attract": "spring", "drag": 2, "toOffset": [1, 3, 0], "gravity": [0, -4, 0])",
    R"("attract": "spring", "stiffness": 9, "drag": 6)",
    R"("attract": "spring", "drag": 20, "turbulence": 0.4)",
    R"("attract": "arrive", "arriveDelay": 0.3, "gravity": [0, -9, 0], "bounce": true)",
};

constexpr std::array ways_to_look{
    R"("shape": "soft", "flicker": 0.7, "edgeLag": 0.35, "spin": [-200, 500])",
    R"("shape": "smoke", "blend": "alpha", "lit": true, "emissive": ["#ff4000", "#00000000"])",
    R"("shape": "streak", "stretch": 0.2, "blend": "fire")",
    R"("shape": "leaf", "tumble": 3, "blend": "alpha")",
    R"("shape": "chip", "lit": true, "flicker": 0.4)",
    R"("shape": "ring", "sizeCurve": [[0, 0.1], [0.2, 2], [0.2, 1], [1, 3]])",
    R"("shape": "flame", "aspect": 3, "blend": "fire", "lit": true)",
    R"("shape": "sprite", "dissolve": 0.3, "elongation": 2, "lit": true)",
    R"("texture": "atlas.json", "play": "loop", "blendFrames": true, "randomFrame": true,
       "pivot": [0.2, 0.9])",
    R"("texture": "atlas.json", "play": "stretch", "facing": "velocity", "blend": "alpha")",
    R"("texture": "atlas.json", "play": "hold", "facing": "axis", "pivot": [0.5, 1])",
    R"("texture": "glow", "facing": "flat", "pivot": [0, 0.3], "blend": "fire", "lit": true)",
    R"("model": "shard")",
    R"("model": "rock", "orient": "velocity", "opaque": false, "blend": "alpha")",
    R"("model": "shard", "orient": "axis", "spin": 200)",
    R"("trail": 0.4, "trailWidth": [0.05, 0.3], "trailErosion": [0, 0.7], "flicker": 0.3)",
    R"("trail": 0.7, "trailPoints": 5, "trailTinted": false, "blend": "alpha", "lit": true)",
};

/// Nothing of it is ever too faint for the GPU to draw.
std::string plainly_seen(const std::string& first, const std::string& second) {
  return first + ", " + second + R"(, "rate": 23, "life": [0.9, 2.1], "size": [0.2, 0.8],
      "erosion": [0, 0.6], "intensity": 2, "gradient": ["#fff6e0", "#40ab34c0", "#ff4a0a", "#4a0a9040"])";
}

/// A slope with swells in it.
class RollingGround final : public Ground {
 public:
  GroundPoint under(dvec3 point) const override {
    return {{point.x, 0.5 * point.x + 0.3 * std::sin(0.7 * point.x) * std::sin(0.6 * point.z),
             point.z}};
  }
};

class HillsidePlay final : public PackedPlay {
 public:
  using PackedPlay::PackedPlay;

  const Ground& ground() const override { return surveyed; }

  RollingGround rolling;
  SurveyedGround surveyed{rolling, ground_open};
};

class CpuAndGpu : public ::testing::Test {
 protected:
  void compare_layer(const std::string& keys, double seconds) {
    PackedPlay play{keys};
    play.land.slope = 0.15;
    const DrawList& list = play.at(seconds, {2.0, 1.0, -3.0});
    const std::size_t before = agreement.quads + agreement.meshes;
    agreement.compare(list, keys);
    EXPECT_GT(list.counts.particles, 20U) << keys;
    EXPECT_EQ(agreement.quads + agreement.meshes - before, list.counts.particles) << keys;
  }

  void compare_scene(const SceneSetup& setup, std::initializer_list<double> times) {
    Report report;
    Scene scene(setup, report);
    Frame frame;
    for (const double seconds : times) {
      scene.evaluate(to_ticks(seconds), frame);
      agreement.compare(frame.list, setup.what + " at " + std::to_string(seconds));
    }
  }

  void compare_effect(const JsonValue& effect) {
    const std::string text = effect.dump();
    compare_scene({.what = std::string(effect.text_of("id")),
                   .embedded_effects = {{"e.json", text}},
                   .sets = {{"stage.dustRate", "0"}}},
                  {0.4137, 1.2713});
  }

  Agreement agreement;
};

TEST_F(CpuAndGpu, AgreeToAMillimetreOnEveryOptionAtFirstAndAfterADay) {
  constexpr double early = 2.7321;
  constexpr double late = 86'400.7321;
  for (std::size_t index = 0; index < ways_to_be_born.size(); ++index) {
    for (const char* motion : ways_to_move) {
      compare_layer(plainly_seen(ways_to_be_born.at(index), motion), early);
    }
    compare_layer(plainly_seen(ways_to_be_born.at(index), ways_to_move.at(index)), late);
  }
  const std::string thrown = R"json("speed": [2, 5], "offset": ["sin(age)", 1, 0], )json";
  for (const char* look : ways_to_look) {
    for (const char* motion : {ways_to_move[5], ways_to_move[8], ways_to_move[12]}) {
      compare_layer(plainly_seen(thrown + look, motion), early);
    }
    compare_layer(plainly_seen(thrown + look, ways_to_move[4]), late);
  }
  EXPECT_GT(agreement.meshes, 300U);
  EXPECT_GT(agreement.trails, 200U);
  agreement.expect_close();
}

TEST_F(CpuAndGpu, AgreeToAMillimetreOverOpenGround) {
  for (const char* motion : {ways_to_move[1], ways_to_move[4], ways_to_move[6]}) {
    HillsidePlay play{plainly_seen(R"("emitter": "ring", "radius": 5, "speed": [1, 6])", motion)};
    play.at(2.7321, {2.0, 1.0, -3.0});
    play.surveyed.chart(play.list);
    agreement.compare(play.list, motion);
  }
  EXPECT_GT(agreement.quads, 60U);
  agreement.expect_close();
}

TEST_F(CpuAndGpu, AgreeToAMillimetreOnEveryShippedEffectAndStarter) {
  std::vector<std::string> ids = starter_ids();
  for (const ContentFile& file : shipped_files("effects")) {
    ids.push_back(file.id());
  }
  ASSERT_GE(ids.size(), 28U);
  for (const std::string& id : ids) {
    const std::size_t before = agreement.quads + agreement.meshes;
    compare_scene({.what = id, .sets = {{"stage.dustRate", "0"}}},
                  {0.3137, 0.5219, 0.9473, 1.7321, 3.1416});
    EXPECT_GT(agreement.quads + agreement.meshes, before) << id;
  }

  for (EffectTemplate& one : effect_templates()) {
    if (one.id == "blank") {
      for (const LayerStarter& starter : layer_starters()) {
        one.effect.find("layers")->children.push_back(starter.layer);
      }
    }
    compare_effect(one.effect);
  }
  agreement.expect_close();
}

TEST_F(CpuAndGpu, AgreeToAMillimetreOverSteps) {
  const char* effect = R"({"format": "cantrip.effect/1", "id": "spill", "duration": 4, "layers": [
      {"id": "hail", "type": "particles", "rate": 400, "life": 3, "radius": 12, "offset": [0, 4, 0],
       "speed": [1, 5], "gravity": [0, -20, 0], "bounce": true},
      {"id": "mist", "type": "particles", "rate": 200, "life": 3, "radius": 12, "outward": 1}]})";
  compare_scene({.what = "spill",
                 .embedded_effects = {{"e.json", effect}},
                 .sets = {{"stage.kind", "uneven"}}},
                {2.7321});
  EXPECT_GT(agreement.quads, 1000U);
  agreement.expect_close();
}

}  // namespace
}  // namespace cantrip::test

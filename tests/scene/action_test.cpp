#include <random>

#include "anim/pose.hpp"
#include "arena.hpp"
#include "assets/model_names.hpp"
#include "core/level.hpp"
#include "scene/trace.hpp"

namespace cantrip::test {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::SizeIs;

constexpr float palm_light = 7.0F;
constexpr float hit_light = 8.0F;

/// A light on the hand until the release at 1.3 s, sparks that fly from there for 8 m at 16 m/s or
/// so, and a light where they land.
class StagedActions : public Arena {
 protected:
  StagedActions() {
    write_light("palm", palm_light);
    write_light("hit", hit_light);
    folder.write("shot.effect.json", R"({"format": "cantrip.effect/1", "id": "shot", "duration": 1,
        "layers": [{"id": "sparks", "type": "particles", "rate": 200, "life": 0.5}]})");
    setup.what = folder.write("throw.action.json", recipe).string();
  }

  Path write_light(std::string_view id, float radius, std::string_view file = {}) const {
    return folder.write(
        fmt::format("{}.effect.json", file.empty() ? id : file),
        fmt::format(R"({{"format": "cantrip.effect/1", "id": "{}", "duration": 1, "layers":
            [{{"id": "a", "type": "light", "radius": {}, "rise": 0, "fade": 0.25}}]}})",
                    id, radius));
  }

  /// Of the action alone, gathered in a number of equal steps.
  std::vector<std::string> trace(double seconds, int steps) {
    const auto scene = load();
    Tracer tracer(*scene);
    std::vector<std::string> lines;
    for (int step = 0; step <= steps; ++step) {
      for (const TraceEvent& event : tracer.advance_to(to_ticks(seconds) * step / steps)) {
        if (event.kind == TraceEvent::Kind::action) {
          lines.push_back(fmt::format("{} {} {}{}", to_seconds(event.time),
                                      name_of(event.boundary.kind), event.boundary.name,
                                      event.boundary.cue));
        }
      }
    }
    return lines;
  }

  static constexpr std::string_view recipe = R"({"format": "cantrip.action/1", "id": "throw",
    "steps": [{"id": "gather", "clip": "Cast_Raise", "to": 0.25, "repeat": 4},
              {"id": "let", "clip": "Cast_Thrust", "blendIn": 0.1}],
    "cues": [
      {"id": "charge", "effect": "palm.effect.json", "anchor": "handslot.r",
       "end": {"step": "let", "marker": "release"}},
      {"id": "fly", "effect": "shot.effect.json", "anchor": "handslot.r", "speed": 16,
       "placement": "projectile", "start": {"step": "let", "marker": "release"}},
      {"id": "land", "effect": "hit.effect.json", "placement": "target", "impact": true,
       "start": {"cue": "fly"}}]})";
};

TEST_F(StagedActions, TheEffectSitsOnTheBoneOfTheModelThatIsDrawnInTheSameFrame) {
  const auto scene = load();
  EXPECT_THAT(report.warnings, IsEmpty());
  for (const double seconds : {0.0, 0.249, 0.25, 1.05, 0.6, 1.29}) {
    const Frame frame = frame_at(*scene, seconds);
    ASSERT_THAT(frame.list.models, SizeIs(1));
    const auto& model = frame.list.models.front();
    const mat4 hand =
        model.local_from_model *
        frame.list.node_transforms[model.first_node + find_node(*model.model, "handslot.r")];
    const std::vector<dvec3> lights = lights_of(*scene, seconds, palm_light);
    ASSERT_THAT(lights, SizeIs(1)) << seconds;
    EXPECT_LT(glm::distance(lights[0], frame.list.origin + dvec3(hand[3])), 1e-4) << seconds;
  }
}

TEST_F(StagedActions, AFrameIsTheSameHoweverItIsReached) {
  use_take(R"({"t": 0.2, "walk": [1, 0]}, {"t": 0.5, "cast": "bolt", "at": [2, 5]},
      {"t": 1.5, "set": "shot.sparks.life", "value": 0.9}, {"t": 1.6, "walk": [0, 0]},
      {"t": 1.7, "set": "global.timeScale", "value": 0.5},
      {"t": 2.5, "set": "hit.duration", "value": 2})");
  const auto played = load();
  std::vector<std::pair<double, Look>> looks(60);
  for (int frame = 0; frame < 60; ++frame) {
    looks[frame] = {frame / 10.0, look_of(*played, frame / 10.0)};
  }
  std::shuffle(looks.begin(), looks.end(), std::mt19937(1));
  const auto scrubbed = load();
  for (const auto& [seconds, look] : looks) {
    EXPECT_EQ(look_of(*scrubbed, seconds), look) << seconds;
  }
}

TEST_F(StagedActions, TheImpactLandsOnTheGroundAsItIsAtThatTime) {
  use_take(R"({"t": 2.2, "set": "stage.kind", "value": "uneven"})");
  const auto scene = load();
  const dvec3 on_the_level = lights_of(*scene, 2.1, hit_light).at(0);
  const dvec3 on_the_landing = lights_of(*scene, 2.3, hit_light).at(0);
  const double rise = scene->ground().under({0.0, 0.0, 8.0}).position.y;
  EXPECT_GT(rise, 0.4);
  EXPECT_LT(glm::distance(from_above(on_the_level), dvec2(0.0, 8.0)), 1e-4);
  EXPECT_LT(glm::distance(on_the_landing, on_the_level + dvec3(0.0, rise, 0.0)), 1e-4);
}

TEST_F(StagedActions, LivingCuesCountAsCasts) {
  const auto scene = load();
  EXPECT_EQ(counts_at(*scene, 0.5).alive, 1U);
  EXPECT_EQ(counts_at(*scene, 1.4).alive, 2U);
  EXPECT_EQ(counts_at(*scene, 9.0).alive, 0U);
  EXPECT_EQ(counts_at(*scene, 0.0).alive, 1U);
}

TEST_F(StagedActions, AnEffectOrAValueOfTheSetupReachesTheCues) {
  setup.effects.push_back(write_light("palm", 11.0F, "other"));
  setup.sets = {{"hit.a.radius", "12"}};
  const auto scene = load();
  EXPECT_THAT(lights_of(*scene, 0.5, 11.0F), SizeIs(1));
  EXPECT_THAT(lights_of(*scene, 0.5, palm_light), IsEmpty());
  EXPECT_THAT(lights_of(*scene, 2.2, 12.0F), SizeIs(1));
}

TEST_F(StagedActions, ARevisionTakesAnotherTextAndKeepsTheModel) {
  const auto scene = load();
  const Model* model = scene->action()->motion->model().get();
  EffectSource source = *scene->action_source();
  source.text.replace(source.text.find("\"repeat\": 4"), 11, "\"repeat\": 8");
  ActionReading reading = scene->read_action(source, report);
  EXPECT_THAT(lights_of(*scene, 2.0, palm_light), IsEmpty());

  scene->revise({.action = std::move(reading.action)});
  EXPECT_THAT(lights_of(*scene, 2.0, palm_light), SizeIs(1));
  EXPECT_EQ(scene->action()->motion->model().get(), model);
}

TEST_F(StagedActions, WithoutOneOfItsEffectsOnlyTheMotionPlays) {
  const auto scene = load();
  frame_at(*scene, 0.5);
  scene->revise({.removed = {"shot"}});
  EXPECT_THAT(frame_at(*scene, 0.5).list.models, SizeIs(1));
  EXPECT_EQ(counts_at(*scene, 0.5).alive, 0U);
}

TEST_F(StagedActions, TwoFilesWithOneIdAreRefused) {
  write_light("palm", hit_light, "hit");
  EXPECT_THAT(load_errors(), ElementsAre(has_id("action.repeated-effect-id")));
}

TEST_F(StagedActions, TheTraceIsTheSameInStepsOfAnySizeAndEditsRepeatNothing) {
  const std::vector<std::string> plain = trace(9.0, 1);
  EXPECT_THAT(plain, Contains("1.3 marker release").Times(1));
  EXPECT_EQ(plain.back().substr(plain.back().find(' ')), " retirement ");

  // One of these falls on a boundary, and one a tick after it.
  use_take(R"({"t": 0.5, "set": "post.grain", "value": 0}, {"t": 1.3, "cast": "bolt"},
              {"t": 1.3000000014, "set": "palm.a.radius", "value": 2})");
  for (const int steps : {1, 7, 540}) {
    EXPECT_EQ(trace(9.0, steps), plain) << steps;
  }
}

TEST_F(StagedActions, TheTraceFollowsTheTimeScale) {
  use_take(R"({"t": 1, "set": "global.timeScale", "value": 0},
              {"t": 3, "set": "global.timeScale", "value": 2})");
  EXPECT_THAT(trace(9.0, 5), Contains("3.15 marker release").Times(1));
}

}  // namespace
}  // namespace cantrip::test

#include "core/limits.hpp"
#include "draw/light.shared.h"
#include "in_scenario.hpp"
#include "scenario/worlds.hpp"
#include "scene/scenario.hpp"
#include "scene/trace.hpp"
#include "support/diagnostics.hpp"

namespace cantrip::test {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;

using Linking = InScenario;

std::string link_to(std::string_view path, std::string_view value) {
  return fmt::format(R"({{"type": "link", "to": "{}", "value": "{}"}})", path, value);
}

TEST_F(Linking, LinksFollowEachOtherWhateverTheirOrderAndTheTimesSought) {
  const auto scene = load_with(link_to("post.bloom", "post.vignette / 2") + ',' +
                               link_to("post.vignette", "time / 10"));
  for (const double time : {4.0, 1.0, 8.0, 0.0}) {
    EXPECT_FLOAT_EQ(frame_at(*scene, time).settings.post.bloom, static_cast<float>(time / 20.0));
  }
  EXPECT_EQ(ask_number(*scene, 500.0, "post.vignette"),
            find_parameter(scene->parameters(), "post.vignette").field->max);
}

TEST_F(Linking, TextChoosesAndNullLeavesTheParametersOwnValue) {
  const auto scene =
      load_with(R"({"type": "stage"},)" + link_to("stage.kind", "time > 1 ? 'pale' : null") + ',' +
                link_to("post.antialias", "stage.kind == 'dark'"));
  EXPECT_TRUE(frame_at(*scene, 2.0).settings.daylight &&
              !frame_at(*scene, 2.0).settings.post.antialias);
  EXPECT_TRUE(!frame_at(*scene, 0.5).settings.daylight &&
              frame_at(*scene, 0.5).settings.post.antialias);
}

TEST_F(Linking, ARenamedWorldIsRenamedInItsExpressionsAndTargets) {
  folder.write(
      "inner.json",
      scenario_text(R"({"type": "stage"},)" +
                    link_to("stage.ambient", "stage['fogDistance'] / 100 + (sky.rain ?? 0)")));
  folder.write("outer.json",
               scenario_text(R"({"type": "include", "scenario": "inner.json", "as": "yard"})"));
  const auto scene = load_with(R"({"type": "include", "scenario": "outer.json", "as": "court"})",
                               R"({"t": 1, "set": "court.fogDistance", "value": 50})");
  EXPECT_FLOAT_EQ(frame_at(*scene, 2.0).settings.lighting.ambient, 0.5F);
  EXPECT_EQ(ask(*scene, 0.0, "focus"), Datum("court"));
}

TEST_F(Linking, ACycleIsAnErrorThatNamesIt) {
  EXPECT_THAT(
      errors_with(link_to("post.grain", "post.bloom") + ',' + link_to("post.bloom", "post.haze") +
                  ',' + link_to("post.haze", "post.bloom + 1")),
      ElementsAre(AllOf(has_id("link.cycle"), says("entities[1]"),
                        says("post.bloom follows post.haze follows post.bloom"))));
  EXPECT_THAT(errors_with(link_to("camera.distance", "camera.agl")),
              ElementsAre(has_id("link.cycle")));
}

TEST_F(Linking, TheFaultsOfEntitiesAndOfExpressionsComeTogether) {
  const std::string deep = std::string(65, '(') + '1' + std::string(65, ')');
  EXPECT_THAT(
      summaries(
          errors_with(R"({"type": "stag"},)" + link_to("post.grain", "1 + tim") + ',' +
                      link_to("post.grian", "1") + ',' + link_to("post.haze", "post.grian ?? 0") +
                      ',' + link_to("post.bloom", "fx.particles") + ',' +
                      link_to("global.timeScale", "1") + ',' + link_to("post.flash", deep) + ',' +
                      link_to("post.contrast", std::string(limits::expression_length + 1, '1')))),
      ElementsAre(
          "json.unknown-name at entities[0].type",
          "expr.unknown-name at entities[1].value, column 5", "parameter.unknown at entities[2].to",
          "expr.unknown-name at entities[3].value, column 1", "expr.measured at entities[4].value",
          "link.forward at entities[5].to", "expr.too-deep at entities[6].value, column 66",
          "expr.too-long at entities[7].value, column 1"));
}

TEST_F(Linking, NothingElseMaySetALinkedParameter) {
  EXPECT_THAT(errors_with(link_to("post.grain", "'grey'")), ElementsAre(has_id("link.bad-value")));
  EXPECT_THAT(errors_with(R"({"type": "stage"},)" +
                          link_to("stage.kind", "scenario != 'x' ? 'pale' : null ?? 'plae'")),
              ElementsAre(AllOf(has_id("link.bad-value"), says("plae"))));
  setup.sets = {{"post.grain", "0"}};
  EXPECT_THAT(errors_with(link_to("post.grain", "0.5")), ElementsAre(has_id("link.sets-it")));
}

TEST_F(Linking, RandIsAFunctionOfTheSeedAndTheTime) {
  const auto scene = load_with(link_to("post.grain", "rand()"));
  const double first = ask_number(*scene, 1.0, "post.grain");
  EXPECT_NE(ask_number(*scene, 2.0, "post.grain"), first);
  EXPECT_EQ(ask_number(*scene, 1.0, "post.grain"), first);
  setup.seed = 5;
  EXPECT_NE(ask_number(*load(), 1.0, "post.grain"), first);
}

TEST_F(Linking, ARevisionWithoutTheLinkGivesTheParameterBack) {
  const auto scene = load_with(link_to("post.grain", "0.9"));
  ASSERT_FLOAT_EQ(frame_at(*scene, 1.0).settings.post.grain, 0.9F);
  scene->revise(
      {.scenario = read_scenario({"new", scenario_text(R"({"type": "stage"})")}, report)});
  const Frame frame = frame_at(*scene, 1.0);
  EXPECT_EQ(frame.settings.post.grain, Post{}.grain);
  EXPECT_TRUE(frame.settings.has_floor);
}

TEST_F(Linking, AWorldRemembersWhatALinkHasDoneHoweverATimeIsReached) {
  use_entities(R"({"type": "landscape"}, {"type": "terrain", "resolution": 16},)" +
               link_to("landscape.light", "time < 100 ? 'noon' : time < 100.5 ? 'night' : 'dawn'"));
  const auto played = load();
  for (double time = 97.0; time < 101.0; time += 0.13) {
    played->seek(to_ticks(time));
  }
  const auto history_at = [](Scene& scene, double seconds) {
    scene.seek(to_ticks(seconds));
    std::vector<std::pair<Ticks, Value>> changes;
    for (const ParameterLog::Entry& entry : scene.worlds().all().at(0).logs.at(0).entries) {
      changes.emplace_back(entry.since, entry.value);
    }
    return changes;
  };
  const std::vector<std::pair<Ticks, Value>> expected{
      {ParameterLog::ever, "noon"}, {to_ticks(100.0), "night"}, {to_ticks(100.5), "dawn"}};
  EXPECT_TRUE(history_at(*played, 100.9) == expected);
  const auto jumped = load();
  jumped->seek(to_ticks(5000.0));
  EXPECT_TRUE(history_at(*jumped, 100.9) == expected);
}

using EveryType = InScenario;

TEST_F(EveryType, ItsExampleLoadsWithNoWarning) {
  std::vector<const EntityType*> types;
  for (const std::string& name : scene_kits().type_names()) {
    const KitIndex::Meaning& meaning = *scene_kits().find(name);
    std::ranges::transform(meaning.homes, std::back_inserter(types), &KitIndex::Home::type);
    types.push_back(meaning.host_type);
  }
  std::erase(types, nullptr);
  for (const EntityType* type : types) {
    const auto scenario = read_scenario({"example", scenario_text(type->example)}, report);
    if (!scenario->other_files.empty()) {
      EXPECT_THAT(scenario->faults, ElementsAre(says(scenario->other_files[0].string())));
      continue;
    }
    EXPECT_THAT(scenario->faults, ::testing::IsEmpty()) << type->name;
    EXPECT_EQ(scenario->entities.at(0).type, type);
  }
  EXPECT_THAT(report.warnings, ::testing::IsEmpty());
}

using SampleKit = InScenario;

TEST_F(SampleKit, TheManualShowsItsWholeSource) {
  const Path source = CANTRIP_SOURCE_DIR;
  const std::string code =
      read_file(source / "src/kits/lantern/lantern_kit.cpp", limits::json_bytes);
  EXPECT_NE(read_file(source / "docs/kits.md", limits::json_bytes).find(code), std::string::npos);
}

TEST_F(SampleKit, ALanternStandsOnTheGroundOfAWorldThatIsAddedForIt) {
  const auto scene = load_with(R"({"type": "lantern", "pos": [3, 4], "height": 2},
      {"type": "terrain", "resolution": 16, "base": 50})",
                               R"({"t": 1, "set": "landscape.lanternLight", "value": 0})");
  const Frame frame = frame_at(*scene, 0.0);
  ASSERT_EQ(frame.list.all<PointLight>().size(), 1U);
  const dvec3 flame = frame.list.origin + dvec3(frame.list.all<PointLight>()[0].position);
  EXPECT_LT(glm::distance(flame, dvec3(3, 52, 4)), 0.01);
  EXPECT_EQ(ask_number(*scene, 0.0, "landscape.lanternsLit"), 1.0);
  EXPECT_EQ(ask_number(*scene, 2.0, "landscape.lanternsLit"), 0.0);
  EXPECT_TRUE(frame_at(*scene, 2.0).list.all<PointLight>().empty());
}

}  // namespace
}  // namespace cantrip::test

#include <gmock/gmock.h>

#include <random>

#include "assets/model_names.hpp"
#include "author/action_edits.hpp"
#include "author/cue_retiming.hpp"
#include "author/marker_edits.hpp"
#include "author/tidy.hpp"
#include "scene/library.hpp"
#include "support/diagnostics.hpp"
#include "support/files.hpp"

namespace cantrip {
namespace {

using ::testing::HasSubstr;

/// Two passes of 0.5 s with a hold of 0.2 s, and then 3 s. The clips' own "release" falls at 0.3,
/// 0.8 and 1.8 s, and the file's "peak" at 2.4 s.
constexpr std::string_view volley_file = R"({
  "format": "cantrip.action/1", "id": "volley",
  "markers": { "cast_thrust": {
    // At full stretch.
    "peak": 0.6 } },
  "steps": [
    { "id": "gather", "clip": "Cast_Raise", "to": 0.5, "repeat": 2, "hold": 0.2 },
    { "id": "throw", "clip": "Cast_Thrust", "rate": 0.5 }
  ],
  "cues": [
    { "id": "charge", "effect": "glow", "start": { "step": "gather", "offset": 0.1 },
      "end": { "step": "throw", "marker": "release" } },
    { "id": "flash", "effect": "glow", "start": { "marker": "peak" } },
    { "id": "echo", "effect": "glow", "start": { "cue": "flash" }, "duration": 0.5 }
  ]
})";

/// It emits for 1 s, and fades for 0.5 s.
constexpr std::string_view volley_glow = R"({"format": "cantrip.effect/1", "id": "glow",
  "duration": 1, "layers": [{"id": "a", "type": "light", "fade": 0.5}]})";

class ActionEdits : public ::testing::Test {
 protected:
  ActionEdits() { read(); }

  /// As the editor does after each edit.
  void read() {
    static const std::shared_ptr<const Model> figure = load_action_model({}, report);
    const ActionSources sources{.effect = [&](auto&&...) { return glow; },
                                .model = [](auto&&...) { return figure; }};
    action = read_action(JsonDocument(file.file_text(), "test", report), sources);
    plan = plan_of(action);
    file = tidied_action(file);
  }

  void drag(const std::string& cue, CueGrip grip, double to, double reach = 0.03) {
    const CueRetiming retiming(file, action, plan, action.find_cue(cue), grip);
    cue_in(file, cue) = retiming.moved(retiming.move_to(to_ticks(to), to_ticks(reach)));
    read();
  }

  /// With single quotes, or nothing if it is left out.
  std::string written(const std::string& cue, std::string_view key) {
    const JsonValue* value = cue_in(file, cue).find(key);
    std::string text = value != nullptr ? value->dump() : "";
    std::ranges::replace(text, '"', '\'');
    return text;
  }

  const CuePlan& times(std::string_view cue) const { return plan.cues.at(action.find_cue(cue)); }
  double start_of(std::string_view cue) const { return to_seconds(times(cue).start); }
  double ending_of(std::string_view cue) const { return to_seconds(times(cue).ending); }

  ClipMoment marker(std::string_view clip, std::string name, double seconds = 0.0) const {
    return {find_clip(*action.motion->model(), clip), std::move(name), seconds};
  }

  Report report;
  std::shared_ptr<const Effect> glow =
      std::make_shared<const Effect>(read_scene_effect(JsonDocument(volley_glow, "glow", report)));
  JsonValue file = JsonValue::parse(volley_file);
  Action action;
  ActionPlan plan;
};

TEST_F(ActionEdits, ADraggedCueKeepsItsBindingsAndChangesTheirOffsets) {
  drag("charge", CueGrip::body, 0.2);
  EXPECT_EQ(written("charge", "start"), "{'step': 'gather', 'offset': 0.2}");
  EXPECT_EQ(written("charge", "end"), "{'step': 'throw', 'marker': 'release', 'offset': 0.1}");
  drag("flash", CueGrip::body, 2.153);
  EXPECT_EQ(written("flash", "start"), "{'marker': 'peak', 'offset': -0.25}");
  EXPECT_NEAR(start_of("echo"), 3.15, 1e-6);
}

TEST_F(ActionEdits, AnEdgeThatSnapsIsStoredAsThatMarkerOrStep) {
  drag("charge", CueGrip::start, 0.82);
  EXPECT_EQ(written("charge", "start"), "{'step': 'gather', 'pass': 2, 'marker': 'release'}");
  EXPECT_NEAR(ending_of("charge"), 1.8, 1e-6);
  drag("charge", CueGrip::end, 1.21);
  EXPECT_EQ(written("charge", "end"), "{'step': 'gather', 'at': 'end'}");
  drag("flash", CueGrip::body, 1.19);
  EXPECT_EQ(written("flash", "start"), "{'step': 'throw'}");
  drag("flash", CueGrip::end, 2.42);
  EXPECT_EQ(written("flash", "end"), "{'step': 'throw', 'marker': 'peak'}");

  drag("flash", CueGrip::start, 1.8, 0.0);
  EXPECT_EQ(written("flash", "start"), "{'step': 'throw', 'offset': 0.6}") << "with no reach";
}

TEST_F(ActionEdits, TrimmingLeavesTheOtherEndAndStopsShortOfIt) {
  drag("flash", CueGrip::start, 2.7);
  EXPECT_NEAR(ending_of("flash"), 3.4, 1e-6);
  EXPECT_EQ(written("flash", "duration"), "0.7");
  drag("flash", CueGrip::end, 0.0);
  EXPECT_EQ(written("flash", "duration"), "0.01");
  drag("charge", CueGrip::body, -5.0);
  EXPECT_EQ(written("charge", "start"), "{'step': 'gather'}");
  drag("echo", CueGrip::body, 1.2);
  EXPECT_EQ(written("echo", "start"), "{'cue': 'flash'}") << "it goes on following";
}

TEST_F(ActionEdits, ATailIsCutByDraggingItAndFreedByDraggingItOut) {
  const Ticks drained = times("flash").end;
  drag("flash", CueGrip::tail, 3.6);
  EXPECT_EQ(written("flash", "tail"), "{'seconds': 0.2}");
  drag("flash", CueGrip::tail, 9.0);
  EXPECT_EQ(written("flash", "tail"), "");
  EXPECT_EQ(times("flash").end, drained);
}

TEST_F(ActionEdits, AnyRunOfDragsLoadsAndLandsWhereItWasDragged) {
  std::mt19937 dice(3);
  for (int turn = 0; turn < 150; ++turn) {
    const int index = static_cast<int>(dice() % action.cues.size());
    const std::string cue = action.cues[index].id;
    const auto grip = static_cast<CueGrip>(dice() % 4);
    const CuePlan before = times(cue);
    const CueRetiming retiming(file, action, plan, index, grip);
    const CueRetiming::Move move =
        retiming.move_to(to_ticks(static_cast<double>(dice() % 5000) / 1000.0 - 0.3),
                         to_ticks(dice() % 2 == 0 ? 0.1 : 0.0));
    cue_in(file, cue) = retiming.moved(move);
    ASSERT_NO_THROW(read()) << file.file_text();

    const bool moves_start = grip == CueGrip::body || grip == CueGrip::start;
    const bool moves_end = grip == CueGrip::body || grip == CueGrip::end;
    ASSERT_NEAR(start_of(cue), to_seconds(before.start + (moves_start ? move.by : 0)), 2e-4);
    ASSERT_NEAR(ending_of(cue), to_seconds(before.ending + (moves_end ? move.by : 0)), 2e-4);
  }
}

TEST_F(ActionEdits, MovingAModelsMarkerOverridesItAndItsCuesFollow) {
  const std::string before = file.file_text();
  const ClipMoment release = marker("Cast_Thrust", "release");
  EXPECT_FALSE(is_in_recipe(file, action, release));
  move_marker(file, action, release, 0.4);
  read();
  EXPECT_EQ(file.find("markers")->dump(), R"({"cast_thrust": {"peak": 0.6, "release": 0.4}})");
  EXPECT_NEAR(ending_of("charge"), 2.0, 1e-6);
  move_marker(file, action, release, 0.3);
  read();
  EXPECT_EQ(file.file_text(), before);
}

TEST_F(ActionEdits, RenamingOrDeletingAMarkerLeavesItsCuesWhereTheyAre) {
  rename_marker(file, action, marker("Cast_Thrust", "release"), "let go");
  read();
  EXPECT_EQ(written("charge", "end"), "{'step': 'throw', 'marker': 'let go'}");
  EXPECT_FALSE(find_marker(file, action, marker("Cast_Thrust", "release")));

  // The other step has a marker of this name too.
  rename_marker(file, action, marker("Cast_Thrust", "peak"), "release");
  read();
  EXPECT_EQ(written("flash", "start"), "{'step': 'throw', 'marker': 'release'}");
  EXPECT_THAT(file.file_text(), HasSubstr("// At full stretch."));
  const auto take_a_used_name = [&] {
    rename_marker(file, action, marker("Cast_Thrust", "release"), "let go");
  };
  EXPECT_EQ(test::faults_of(take_a_used_name).at(0).id, "edit.duplicate-marker");

  remove_marker(file, action, marker("Cast_Thrust", "release"));
  read();
  EXPECT_EQ(written("flash", "start"), "{'step': 'throw', 'offset': 1.2}");
  EXPECT_NEAR(start_of("flash"), 2.4, 1e-6);
  EXPECT_NEAR(ending_of("charge"), 1.8, 1e-6);
}

TEST_F(ActionEdits, ANewMarkerOrStepMakesNoMomentAmbiguous) {
  ClipMoment added = clip_moment_at(action, to_ticks(0.6));
  added.name = "peak";
  add_marker(file, action, added);
  read();
  EXPECT_EQ(action.motion->steps()[0].markers.front().time, to_ticks(0.1));
  EXPECT_NEAR(start_of("flash"), 2.4, 1e-6);

  file = JsonValue::parse(volley_file);
  read();
  EXPECT_EQ(duplicate_part(file, action, ActionPart::of_step("throw")), "throw2");
  read();
  EXPECT_NEAR(start_of("flash"), 2.4, 1e-6);
}

TEST_F(ActionEdits, CuesAndStepsAreRenamedAndRemovedWithWhatIsBoundToThem) {
  rename_part(file, ActionPart::of_cue("flash"), "spark");
  rename_part(file, ActionPart::of_step("gather"), "wind");
  read();
  EXPECT_EQ(written("echo", "start"), "{'cue': 'spark'}");
  EXPECT_THAT(test::faults_of([&] { remove_step(file, action, "wind"); }).at(0).cause,
              HasSubstr("charge"));
  remove_cue(file, action, plan, "spark");
  read();
  EXPECT_NEAR(start_of("echo"), 3.4, 1e-6);
  EXPECT_EQ(add_cue(file, action, "echo", "glow", to_ticks(2.4)), "echo2");
  read();
  EXPECT_EQ(written("echo2", "start"), "{'step': 'throw', 'marker': 'peak'}");

  set_step_clip(file, action, "throw", marker("Cast_Sweep", "").clip);
  read();
  EXPECT_EQ(written("echo2", "start"), "{'step': 'throw', 'offset': 1.2}");
  EXPECT_EQ(written("charge", "end"), "{'step': 'throw', 'marker': 'release'}");
}

TEST(ActionFiles, TidyingKeepsWhatLeavingOutWouldChange) {
  const JsonValue file = JsonValue::parse(R"({"cues": [
      {"start": {"cue": "a", "offset": 0}, "continue": false, "scale": 1, "placement": "WORLD", "id": "b"}],
    "steps": [{"to": 0, "rate": 1, "hold": 1, "id": "s"}], "name": "x", "id": "x"})");
  EXPECT_EQ(tidied_action(file).dump(),
            R"({"id": "x", "steps": [{"id": "s", "to": 0, "hold": 1}], "cues": [{"id": "b", )"
            R"("placement": "world", "continue": false, "start": {"cue": "a"}}]})");
}

TEST(ActionFiles, RelativePathsFollowAFileToAnotherFolderThroughALink) {
  const test::ScratchFolder folder;
  std::filesystem::create_directories(folder.path() / "deep/down");
  std::filesystem::create_directory_symlink(folder.path() / "deep/down", folder.path() / "link");
  JsonValue file = JsonValue::parse(R"({"model": "..\\art\\a b.glb", "clips": ["/c.glb", "d.fbx"],
    "cues": [{"effect": "laser"}, {"effect": "e.json"}]})");
  move_paths(file, folder.path() / "spells", folder.path() / "link");
  EXPECT_EQ(file.dump(),
            R"({"model": "../../art/a b.glb", "clips": ["/c.glb", "../../spells/d.fbx"], )"
            R"("cues": [{"effect": "laser"}, {"effect": "../../spells/e.json"}]})");
}

}  // namespace
}  // namespace cantrip

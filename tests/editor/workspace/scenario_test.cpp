#include <rapidcheck.h>

#include "author/entity_edits.hpp"
#include "core/limits.hpp"
#include "editor/workspace/desk.hpp"
#include "editor/workspace/entity_outline.hpp"
#include "scene/camera/camera_rig.hpp"
#include "scene/scenario.hpp"

namespace cantrip::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr std::string_view court_file = R"({
  "name": "Court",
  "entities": [
    { "type": "stage" },

    // Where it starts.
    { "look": [0, 6, 0], "type": "camera", "pos": [0, 6, -20], "$comment": "High up" },
    { "type": "include", "scenario": "parts/views", "skip": "hud.toast" },
    { "type": "link", "to": "torch.power", "value": 3 }
  ]
}
)";

constexpr std::string_view views_file = R"({"entities": [
  {"type": "view", "name": "gate", "pos": [1, 2, 3], "look": [0, 0, 0]},
  {"type": "hud.toast", "text": "Unseen"}
]})";

class OnAScenario : public AtADesk {
 protected:
  OnAScenario() {
    setup.what = court.string();
    desk = open();
  }

  ScenarioFiles& files() const { return desk->files.scenario; }
  dvec3 eye() const { return desk->scene.camera().camera().placement.position; }

  void set_key(std::size_t place, std::string_view key, std::string_view json) {
    files().edit("Set", [&](ScenarioSheet& sheet) {
      sheet.change(sheet.entities()[place].tag,
                   [&](JsonValue& entity) { entity.set(key, JsonValue::parse(json)); });
    });
    desk->workspace.finish_step();
  }

  FileWatch::News poll() {
    files().watch_files();
    return desk->poll();
  }

  Path court = folder.write("court.scenario.json", court_file);
  Path views = folder.write("parts/views.scenario.json", views_file);
  std::unique_ptr<Desk> desk;
};

TEST_F(OnAScenario, AnEditOutsideReloadsItAndKeepsTheCameraAndABrokenOneKeepsTheLastGood) {
  const dvec3 start = eye();
  write_outside(court, with(court_file, "[0, 6, -20]", "[50, 9, 0]"));
  EXPECT_THAT(poll().reloaded, ElementsAre(court));
  EXPECT_EQ(desk->scene.camera().plan().shot->eye, dvec3(50.0, 9.0, 0.0));
  EXPECT_LT(glm::distance(eye(), start), 1e-3);

  write_outside(views, with(views_file, "gate", "door"));
  EXPECT_THAT(poll().reloaded, ElementsAre(views));
  EXPECT_EQ(desk->scene.views().front().name, "door");
  EXPECT_LT(glm::distance(eye(), start), 1e-3);

  write_outside(court, with(court_file, "parts/views", "parts/later.json"));
  EXPECT_THAT(poll().faults, ElementsAre(says("parts/later.json")));
  EXPECT_EQ(desk->scene.views().front().name, "door");
  folder.write("parts/later.json", views_file);
  poll();
  EXPECT_THAT(desk->watch.faults(), IsEmpty());
  EXPECT_EQ(desk->scene.views().front().name, "gate");
}

TEST_F(OnAScenario, SavingKeepsCommentsAndOrderAndPathsAndARefusedEditChangesNothing) {
  EXPECT_THROW(set_key(3, "to", R"("torch.powr")"), Error);
  EXPECT_FALSE(files().is_unsaved());
  set_key(3, "value", "7");
  EXPECT_EQ(desk->value("torch.power"), Value(7.0F));
  files().save(court);
  EXPECT_EQ(read_file(court, limits::json_bytes),
            with(court_file, R"("value": 3)", R"("value": 7)"));
  EXPECT_THAT(poll().reloaded, IsEmpty());

  files().save(folder.path() / "elsewhere/court.json");
  EXPECT_THAT(files().sheet().text(), HasSubstr("../parts/views.scenario.json"));
  desk->workspace.undo();
  EXPECT_EQ(desk->value("torch.power"), Value(3.0F));
  EXPECT_TRUE(files().is_unsaved());
}

TEST_F(OnAScenario, UnsavedEditsAreMergedWithTheFileAndOutliveACrash) {
  set_key(3, "value", "7");
  write_outside(court, with(court_file, "High up", "Higher"));
  EXPECT_THAT(poll().displacing, IsEmpty());
  EXPECT_THAT(files().sheet().text(),
              ::testing::AllOf(HasSubstr("Higher"), HasSubstr(R"("value": 7)")));
  desk->unsaved.save_aside();

  desk.reset();
  setup.what.clear();
  desk = open();
  EXPECT_EQ(files().path(), std::nullopt) << "a shipped scenario is saved as a copy";
  ASSERT_TRUE(desk->unsaved.leftover());
  Report warnings;
  desk->unsaved.restore_leftover(warnings);
  EXPECT_THAT(warnings.warnings, IsEmpty());
  EXPECT_EQ(desk->value("torch.power"), Value(7.0F));
  EXPECT_EQ(files().path(), court);
  EXPECT_TRUE(files().is_unsaved());
}

TEST_F(OnAScenario, OpeningAnotherKeepsUnsavedEffectsAndCanBeUndone) {
  desk->set("torch.tint", "#0000ff");
  desk->cast_at(1.0, {0.0, 0.0, 5.0});
  const Path native = folder.write("isle.html", R"(<script>const scenario = {
      name: 'Isle', terrain: {size: 256, resolution: 32}, entities: []}</script>)");
  ASSERT_TRUE(is_scenario_file(native));
  files().open(scenario_file_at(native));
  desk->workspace.finish_step();
  EXPECT_EQ(desk->session.mode(), CameraMode::fly);
  EXPECT_EQ(desk->session.recording().end(), 0);
  EXPECT_TRUE(desk->effects.is_unsaved("torch"));
  EXPECT_EQ(files().path(), std::nullopt) << "a page is never written over";
  files().edit("Add", [](ScenarioSheet& sheet) {
    sheet.insert(0, JsonValue::parse(R"({"type": "caster"})"));
  });

  desk->workspace.undo();
  desk->workspace.undo();
  EXPECT_EQ(desk->scene.name(), "Court");
  EXPECT_EQ(desk->session.recording().end(), to_ticks(1.0));
}

TEST_F(OnAScenario, IncludedEntitiesAreListedUnderTheirInclude) {
  EntityOutline outline(desk->workspace, files());
  std::vector<std::string> lines;
  for (const EntityOutline::Row& row : outline.rows()) {
    lines.push_back(fmt::format("{}{}{}", row.depth, row.title, row.is_left_out ? "-" : ""));
  }
  EXPECT_THAT(
      lines, ElementsAre("0stage", "0camera", "0parts/views", "1gate", "1Unseen-", "0torch.power"));
  EXPECT_THAT(outline.matching("VIEW"), ElementsAre(2, 3));
}

TEST_F(OnAScenario, AShotIsWrittenInItsWorldsFrameAndAboveItsGround) {
  set_key(0, "layer", R"({"transform": {"offset": [10, 4, 0], "yaw": 90}})");
  const Shot shot{{3.0, 9.0, -7.0}, {12.0, 5.0, 2.0}, 35.0F};
  files().edit("Add", [&](ScenarioSheet& sheet) {
    JsonValue view =
        JsonValue::parse(R"({"type": "view", "name": "mine", "of": "stage", "onGround": true})");
    write_shot(view, shot, desk->scene.worlds());
    sheet.insert(0, view);
  });
  const Shot seen = std::ranges::find(desk->scene.views(), "mine", &NamedView::name)->shot;
  EXPECT_LT(glm::distance(seen.eye, shot.eye) + glm::distance(seen.target, shot.target), 0.02);
  EXPECT_EQ(seen.fov, shot.fov);
}

TEST(ScenarioSheets, AnyEditsAreWrittenAsTextThatReadsBackTheSame) {
  EXPECT_TRUE(rc::check([] {
    ScenarioSheet sheet(JsonValue::parse(court_file));
    for (int step = 0; step < 6 && !sheet.entities().empty(); ++step) {
      const auto any_place = [&] {
        return *rc::gen::inRange<std::size_t>(0, sheet.entities().size());
      };
      const EntityTag tag = sheet.entities()[any_place()].tag;
      const std::string words(*rc::gen::element(1, 200), *rc::gen::element('a', '"', '\n', '/'));
      switch (*rc::gen::element(0, 1, 2, 3)) {
        case 0:
          sheet.insert(any_place(), *sheet.find(tag));
          break;
        case 1:
          sheet.move(tag, any_place());
          break;
        case 2:
          sheet.remove(tag);
          break;
        default:
          sheet.change(tag, [&](JsonValue& json) { json.set("label", JsonValue::of_text(words)); });
      }
    }
    RC_ASSERT(ScenarioSheet(JsonValue::parse(sheet.text())).is_same_as(sheet));
  }));
}

}  // namespace
}  // namespace cantrip::test

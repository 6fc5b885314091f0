// The list of entities and their page, through the interface.

#include "core/limits.hpp"
#include "editor/commands/scenario_commands.hpp"
#include "editor/dialogs/dialog.hpp"
#include "editor/in_editor.hpp"
#include "scene/camera/camera_rig.hpp"

namespace cantrip {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr std::string_view yard_file = R"({"name": "Yard", "entities": [
  {"type": "stage"},
  {"type": "camera", "pos": [0, 6, -20], "look": [0, 6, 0]},
  {"type": "hud.toast", "text": "Hello", "ms": 1000}
]})";

class OnEntities : public InEditor {
 protected:
  OnEntities() {
    sandbox.handle(input::Drop{yard.string()});
    step(0.1);
  }

  std::vector<std::string_view> titles() {
    std::vector<std::string_view> all;
    std::ranges::transform(studio.entities.rows(), std::back_inserter(all),
                           &EntityOutline::Row::title);
    return all;
  }

  vec2 on_row(float row) const {
    return sandbox.panes().layers.min + vec2(80.0F, 76.0F + 26.0F * (row + 0.5F)) * editor_scale;
  }

  void add(std::string_view type) {
    command('L');
    step(0.1);
    step(0.1);
    this->type(fmt::format("{}\n", type));
  }

  Path yard = folder.write("yard.scenario.json", yard_file);
};

TEST_F(OnEntities, AreAddedDraggedDeletedUndoneAndSavedAndARefusalChangesNothing) {
  ASSERT_TRUE(studio.is_on_scenario());
  add("view");
  command('D');
  EXPECT_THAT(titles(), ElementsAre("stage", "camera", "Hello", "New view", "New view 2"));
  EXPECT_LT(glm::distance(scene.views().front().shot.eye, dvec3(0.0, 6.0, -20.0)), 0.01)
      << "a new view is the camera's";

  left_drag(on_row(2), on_row(0.5F));
  EXPECT_THAT(titles(), ElementsAre("stage", "Hello", "camera", "New view", "New view 2"));
  tap(Key::down);
  tap(Key::down);
  tap(Key::del);
  EXPECT_THAT(titles(), ElementsAre("stage", "Hello", "camera", "New view 2"));

  add("camera");
  ASSERT_NE(studio.dialog, nullptr);
  EXPECT_THAT(studio.dialog->fault, HasSubstr("comes once"));
  tap(Key::escape);
  EXPECT_EQ(studio.workspace.undo_label(), "Delete New view");
  command('Z');
  command('S');
  EXPECT_FALSE(studio.scenario_files.is_unsaved());
  EXPECT_EQ(Scene({.what = yard.string()}, report).views().size(), 2);
}

TEST_F(OnEntities, ADragIsAppliedOnceWhenItEndsAndLeavingAsksAboutIt) {
  left_drag(on_row(2), on_row(2));
  const std::uint64_t edition = scene.edition();
  const ui::Box panel = sandbox.panes().panel;
  // Down the sliders' column, until one of them is under the pointer.
  for (float y = 165.0F; y < 220.0F && !studio.scenario_files.is_unsaved(); y += 10.0F) {
    const vec2 from{panel.point({0.5F, 0.0F}).x, y};
    left_drag(from, from + vec2(25.0F, 0.0F));
  }
  ASSERT_TRUE(studio.scenario_files.is_unsaved());
  EXPECT_EQ(scene.edition(), edition + 1);

  studio.later([](Studio& own) { open_shipped_scenario(own, "sandbox"); });
  step(0.1);
  step(0.1);
  EXPECT_EQ(scene.name(), "Yard");
  tap(Key::enter);
  EXPECT_EQ(scene.name(), "Sandbox");
  EXPECT_NE(read_file(yard, limits::json_bytes), yard_file);
  EXPECT_NE(scene.find_effect("brazier"), nullptr);
}

}  // namespace
}  // namespace cantrip

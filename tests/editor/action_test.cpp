// The editor's panes on an action, driven by events.

#include <random>

#include "core/limits.hpp"
#include "editor/dialogs/dialog.hpp"
#include "editor/in_editor.hpp"
#include "editor/toss_action.hpp"

namespace cantrip {
namespace {

/// The window's contents with no window, paused at 1.5 s of an action.
class OnAnAction : public ::testing::Test {
 protected:
  OnAnAction() {
    sandbox.resize(editor_window, editor_scale);
    step(0.1);
    session.set_paused(true);
    session.seek(to_ticks(1.5));
    step(0.1);
  }

  void step(double seconds) {
    graph.clear();
    sandbox.draw(graph, seconds);
    sandbox.finish_frame(seconds);
  }

  void tap(Key key, bool control = false) {
    sandbox.handle(input::KeyChange{.key = key, .down = true, .modifiers = {.control = control}});
    sandbox.handle(input::KeyChange{.key = key, .down = false});
  }

  void command(char letter) { tap(character_key(letter), true); }

  /// And then Enter, unless it is told not to.
  void type(std::string_view words, bool enters = true) {
    step(0.1);
    for (const char character : words) {
      sandbox.handle(input::Text{{character}});
    }
    if (enters) {
      tap(Key::enter);
    }
    step(0.1);
  }

  void drag(vec2 from, vec2 to, input::Button button = input::Button::left) {
    sandbox.handle(input::PointerMove{from});
    sandbox.handle(input::ButtonChange{button, true, from});
    sandbox.handle(input::PointerMove{glm::mix(from, to, 0.5F)});
    step(0.1);
    sandbox.handle(input::PointerMove{to});
    sandbox.handle(input::ButtonChange{button, false, to});
    step(0.5);
  }

  void click(vec2 place) { drag(place, place); }

  /// Of a row of the tracks, while they show the loop.
  vec2 on_cue(int row, double seconds) const {
    const ui::Box pane = sandbox.panes().timeline;
    const float left = 208.0F * editor_scale;
    TimeAxis axis{.left = left, .width = pane.width() - left - 12.0F * editor_scale};
    axis.fit(session.playhead().loop.value());
    return {axis.x_of(to_ticks(seconds)),
            pane.min.y + (76.0F + MotionLanes::height + 22.0F * (row + 0.5F)) * editor_scale};
  }

  vec2 on_markers(double seconds) const { return on_cue(-1, seconds); }
  vec2 on_steps(double seconds) const { return on_cue(-2, seconds); }

  /// Types into the number of a row of the inspector, which is `points` from its top.
  void type_in_inspector(float points, std::string_view words) {
    const ui::Box panel = sandbox.panes().panel;
    click({panel.max.x - 60.0F * editor_scale, panel.min.y + points * editor_scale});
    type(words);
  }

  std::string written(const std::string& cue, std::string_view key) {
    const JsonValue* value = value_at(studio.action_file()->draft().file,
                                      {ActionPart::of_cue(cue), "", std::string(key)});
    return value != nullptr ? value->dump() : "";
  }

  std::uint64_t drawn() {
    Frame frame;
    session.evaluate(frame);
    return frame.list.fingerprint();
  }

  test::ScratchFolder folder;
  SceneSetup setup{.what = test::write_toss(folder).string()};
  Report report;
  Scene scene{setup, report};
  Session session{scene};
  gpu::Device device{test::validated_options()};
  Sandbox sandbox{session,
                  device,
                  {.renderer = {.quality = Quality::low, .features = scene_features()},
                   .keys = {folder.path() / "keys.json"},
                   .studio = {folder.path() / "config"}},
                  report};
  Studio& studio = sandbox.studio();
  gpu::FrameGraph graph;
};

TEST_F(OnAnAction, ItOpensOnTheFirstCueAndLoopsOverEveryTail) {
  EXPECT_TRUE(studio.is_editing);
  EXPECT_EQ(studio.selection.part, ActionPart::of_cue("charge"));
  const TimeSpan loop = session.playhead().loop.value();
  EXPECT_EQ(loop.from, 0);
  EXPECT_EQ(scene.cast_counts(loop.to).alive, 0);
  EXPECT_EQ(scene.cast_counts(loop.to - to_ticks(0.3)).alive, 1);
  tap(Key::tab);
  EXPECT_EQ(session.playhead().loop, loop) << "it goes on looping in play";
}

TEST_F(OnAnAction, ADraggedCueSnapsReshapesThePausedPictureAndIsOneStep) {
  const std::uint64_t before = drawn();
  drag(on_cue(1, 2.6), on_cue(1, 1.41));
  EXPECT_EQ(written("flash", "start"), R"({"step": "throw"})");
  EXPECT_EQ(studio.selection.part, ActionPart::of_cue("flash"));
  EXPECT_NE(drawn(), before);
  command('Z');
  EXPECT_EQ(drawn(), before);
  EXPECT_FALSE(studio.action_file()->is_unsaved());

  step(0.1);
  drag(on_cue(0, 2.1), on_cue(0, 1.8));
  EXPECT_NEAR(to_seconds(session.plan()->cues[0].end), 1.8, 0.02);
  drag(on_cue(0, 1.6), on_cue(0, 2.99));
  EXPECT_EQ(written("charge", "end"), R"({"step": "throw", "at": "end"})");
}

TEST_F(OnAnAction, MarkersAreDraggedRenamedAddedAndDeleted) {
  drag(on_markers(1.65), on_markers(2.05));
  EXPECT_NEAR(to_seconds(session.plan()->cues[0].ending), 2.0, 0.025);
  tap(parse_key("F2").value());
  type("let go");
  EXPECT_EQ(written("charge", "end"), R"({"marker": "let go"})");
  const Ticks ending = session.plan()->cues[0].ending;
  tap(Key::del);
  EXPECT_TRUE(scene.action()->motion->steps()[1].markers.empty());
  EXPECT_EQ(session.plan()->cues[0].ending, ending);

  command('M');
  type("peak");
  EXPECT_EQ(scene.action()->motion->steps()[1].markers.at(0).time, to_ticks(0.5));
}

TEST_F(OnAnAction, CuesAreAddedDuplicatedRenamedDeletedAndSaved) {
  command('L');
  type("laser", false);
  EXPECT_EQ(scene.action()->cues.size(), 3) << "it is being tried on";
  tap(Key::escape);
  EXPECT_FALSE(studio.action_file()->is_unsaved());

  command('L');
  type("laser");
  command('D');
  tap(parse_key("F2").value());
  type("second ray");
  EXPECT_EQ(written("secondRay", "start"), R"({"step": "throw", "offset": 0.5})");
  tap(Key::del);
  EXPECT_EQ(studio.selection.part, ActionPart::of_cue("laser"));
  command('S');
  EXPECT_THAT(read_file(setup.what, limits::json_bytes), ::testing::HasSubstr(R"("laser")"));
  EXPECT_FALSE(studio.unsaved.losses().any());
}

TEST_F(OnAnAction, TheInspectorEditsACueAndAStepAndRefusesWhatWouldNotLoad) {
  type_in_inspector(260.0F, "0.4");
  EXPECT_EQ(written("charge", "start"), "0.4");
  type_in_inspector(260.0F, "2");
  EXPECT_EQ(written("charge", "start"), "0.4") << "that is after its end";
  type_in_inspector(164.0F, "head");
  EXPECT_EQ(scene.action()->cues[0].anchor, "head");

  click(on_steps(0.5));
  EXPECT_EQ(studio.selection.part, ActionPart::of_step("gather"));
  type_in_inspector(288.0F, "2");
  EXPECT_EQ(scene.action()->motion->steps()[1].start, to_ticks(0.5));
  EXPECT_EQ(session.plan()->cues[0].ending, to_ticks(1.1));
}

TEST_F(OnAnAction, ACuesEffectOpensInTheLayerEditorWithItsBarsAndHandles) {
  click({8.0F, on_cue(0, 0.0).y});
  EXPECT_FALSE(studio.is_on_action());
  const std::uint64_t before = drawn();
  drag(on_cue(1, 0.1), on_cue(1, 0.6));
  EXPECT_NEAR(scene.find_effect("ember")->data().layers[0].basics.start, 0.5F, 0.02F);
  command('F');
  type("ember.glow.radius");
  type("2");
  EXPECT_NE(drawn(), before);
  EXPECT_TRUE(session.survey().casts().empty()) << "it is not cast beside the action";

  const Survey survey = session.survey();
  EXPECT_LT(glm::distance(survey.pose_of(studio.cast().value(), 0).value().place.position,
                          survey.place_of_anchor("handslot.r").value().position),
            1e-3);
}

TEST_F(OnAnAction, NoRunOfClicksAndKeysLeavesWorkThatCannotBeUndone) {
  std::mt19937 dice(11);
  const auto anywhere = [&] { return vec2(dice() % editor_window.x, dice() % editor_window.y); };
  const PaneLayout panes = sandbox.panes();
  for (int turn = 0; turn < 400; ++turn) {
    const vec2 from = anywhere();
    const uint kind = dice() % 14;
    if (kind == 0) {
      command("DLVCZRMB"[dice() % 8]);
    } else if (kind == 1) {
      tap(std::array{Key::escape, Key::del, Key::enter, Key::space, Key::left}.at(dice() % 5));
    } else if (kind == 2) {
      type("2");
    } else if (!panes.viewport.contains(from) && !panes.top.contains(from)) {
      drag(from, kind < 9 ? anywhere() : from,
           kind == 3 ? input::Button::right : input::Button::left);
    }
    // A file dialog could wander out of the scratch folder, so a question is given up at once.
    if (studio.dialog != nullptr && !studio.dialog->tries_things_on()) {
      tap(Key::escape);
    }
  }
  tap(Key::escape);
  int steps_made = 0;
  for (; !studio.workspace.undo_label().empty(); ++steps_made) {
    studio.workspace.undo();
  }
  EXPECT_GT(steps_made, 3);
  EXPECT_EQ(studio.workspace.work().action, studio.workspace.work_as_loaded().action);
}

}  // namespace
}  // namespace cantrip

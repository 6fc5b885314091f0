// The editor's panes, driven by events.

#include <random>

#include "bench/allocations.hpp"
#include "core/limits.hpp"
#include "editor/commands/capture_commands.hpp"
#include "editor/commands/effect_commands.hpp"
#include "editor/commands/parameter_commands.hpp"
#include "editor/commands/time_commands.hpp"
#include "editor/dialogs/dialog.hpp"
#include "editor/dialogs/file_dialog.hpp"
#include "editor/handles/picking.hpp"
#include "editor/in_editor.hpp"
#include "editor/panel/glyph_editor.hpp"
#include "editor/timeline/transport.hpp"
#include "support/diagnostics.hpp"

namespace cantrip {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST_F(InEditor, ADroppedEffectIsSelectedAndRecastForItsWholeLife) {
  EXPECT_TRUE(studio.is_editing);
  EXPECT_EQ(studio.selection.effect, "brazier");
  const TimeSpan loop = session.playhead().loop.value();
  EXPECT_EQ(loop.from, 0);
  EXPECT_EQ(scene.cast_counts(loop.to).alive, 0);
  EXPECT_EQ(scene.cast_counts(loop.to - to_ticks(0.3)).alive, 1);
  edit("brazier.duration", "8");
  EXPECT_GT(session.playhead().loop->to, to_ticks(8.0));
}

TEST_F(InEditor, DraggingABarRetimesItsLayerAndKeepsItsExpression) {
  session.seek(0);
  left_drag(on_track(1, 2.0), on_track(1, 2.405));
  EXPECT_EQ(formula_of("brazier.ball.start"), R"("impact + 0.9")");
  EXPECT_EQ(studio.selection.layer, "ball");
  command('Z');
  EXPECT_EQ(formula_of("brazier.ball.start"), R"("impact + 0.5")") << "one drag is one step";

  left_drag(on_track(1, 3.0), on_track(1, 1.995));
  EXPECT_EQ(value_of("brazier.ball.duration"), Value(1.0F));
  left_drag(on_track(1, 1.0), on_track(1, 0.51));
  EXPECT_EQ(formula_of("brazier.ball.start"), R"("impact")");
  EXPECT_EQ(value_of("brazier.ball.duration"), Value(1.5F));
}

TEST_F(InEditor, DraggingACastMovesItInTheTakeAndAnEmptyLaneScrubs) {
  left_drag(on_track(1, 0.5), on_track(1, 0.25));
  EXPECT_NEAR(to_seconds(session.time()), 0.25, 0.001);
  tap(Key::left);
  EXPECT_NEAR(to_seconds(session.time()), 0.25 - 1.0 / 60.0, 0.001);

  left_drag(on_track(0, 2.0), on_track(0, 3.005));
  EXPECT_NEAR(steps().at(0).time, 1.0, 0.011);
  EXPECT_EQ(session.playhead().loop->from, to_ticks(steps().at(0).time));
}

TEST_F(InEditor, AClickSelectsWhatIsSeenThere) {
  const auto click = [&](dvec3 point) {
    const vec2 pixel = pixel_of(point);
    drag(input::Button::left, pixel, pixel);
    return studio.selection.layer;
  };
  EXPECT_EQ(click({0.5, 1.6, 8.0}), "ball");
  EXPECT_EQ(click({4.0, 1.0, 8.0}), "puff");
  EXPECT_EQ(click({-1.5, 0.0, 6.5}), "lamp");
  EXPECT_EQ(click({-30.0, 14.0, 60.0}), "");
}

TEST_F(InEditor, TheHandlesMoveTurnAndSizeALayer) {
  select("ball");
  const dvec3 ball{0.0, 2.0, 8.0};
  left_drag(pixel_of(ball + dvec3(0.0, 1.0, 0.0)), pixel_of(ball + dvec3(0.0, 2.5, 0.0)));
  EXPECT_THAT(formula_of("brazier.ball.offset"), HasSubstr(R"([0, "1 + 2.)"));
  expect_near("brazier.ball.offset", {0.0F, 3.5F, 0.0F}, 0.06F);

  select("puff");
  const dvec3 puff{4.0, 1.0, 8.0};
  left_drag(pixel_of(puff), pixel_of(puff + dvec3(-1.0, 0.0, 2.0)));
  expect_near("brazier.puff.offset", {3.0F, 1.0F, 2.0F}, 0.25F);
  command('Z');

  type("t");
  step(0.1);
  const double arm = 76.0 * editor_scale / projection().pixels_a_metre(projection().depth_of(puff));
  const auto on_ring = [&](double degrees) {
    return pixel_of(
        puff + arm * dvec3(std::sin(glm::radians(degrees)), 0.0, std::cos(glm::radians(degrees))));
  };
  left_drag(on_ring(230.0), on_ring(260.0));
  expect_near("brazier.puff.rotation", {0.0F, 40.0F, 0.0F}, 5.0F);

  type("t");
  step(0.1);
  const vec2 rim{0.8F * 76.0F * editor_scale, 0.0F};
  left_drag(pixel_of(puff) + rim, pixel_of(puff) + 1.5F * rim);
  EXPECT_NEAR(std::get<float>(value_of("brazier.puff.scale")), 1.5F, 0.04F);
}

TEST_F(InEditor, LayersAreAddedCopiedRenamedReorderedAndDeleted) {
  command('L');
  type("smoke");
  step(0.1);
  EXPECT_EQ(layer_ids().back(), "smoke") << "it is being tried on";
  tap(Key::escape);
  EXPECT_FALSE(studio.effect_files.is_unsaved("brazier"));
  EXPECT_EQ(studio.workspace.undo_label(), "Open brazier.effect.json");

  command('L');
  type("sparks\n");
  command('D');
  tap(parse_key("F2").value());
  type("hot bits\n");
  EXPECT_THAT(layer_ids(), ElementsAre("ball", "puff", "lamp", "sparks", "hotBits"));

  const ui::Box list = sandbox.panes().layers;
  const auto at_row = [&](float row) {
    return list.min + vec2(60.0F, 40.0F + 26.0F * row) * editor_scale;
  };
  left_drag(at_row(4.5F), at_row(1.0F));
  command('C');
  tap(Key::del);
  EXPECT_THAT(layer_ids(), ElementsAre("ball", "puff", "lamp", "sparks"));
  command('Z');
  EXPECT_THAT(layer_ids(), ElementsAre("ball", "hotBits", "puff", "lamp", "sparks"));

  studio.select("flare");
  command('V');
  EXPECT_THAT(layer_ids(), ElementsAre("glow", "hotBits"));
}

TEST_F(InEditor, TypingInAKeyedFieldSetsAKeyAtThePlayhead) {
  animate_parameter(studio, "brazier.lamp.intensity");
  edit("brazier.lamp.intensity", "90");
  EXPECT_EQ(formula_of("brazier.lamp.intensity"),
            R"({"keys": [[0, 30], [1.5, 90], ["span", 30]], "ease": "smooth"})");
}

TEST_F(InEditor, AFieldWhoseKeysComeAndGoInATakeCanBeShown) {
  set_parameter(studio, "brazier.puff.lit", R"({"keys": [[0, 0], [1, 1]]})");
  command('F');
  type("brazier.puff.lit");
  step(0.1);
  EXPECT_THAT(formula_of("brazier.puff.lit"), HasSubstr("keys"));

  animate_parameter(studio, "brazier.lamp.intensity");
  session.set_performance(true);
  command('F');
  type("brazier.lamp.intensity");
  set_parameter(studio, "brazier.lamp.intensity", Setting{5.0F, {}});
  session.seek(to_ticks(1.45));
  step(0.1);
  session.set_paused(false);
  step(0.01);
  step(0.1);
  EXPECT_EQ(value_of("brazier.lamp.intensity"), Value(5.0F));
}

TEST_F(InEditor, ASearchFindsTheSelectedEffectFirstAndAMistypedExpressionIsHandedBack) {
  edit("intensity", "3 + agee");
  EXPECT_EQ(studio.workspace.last_set_path(), "");
  ASSERT_NE(studio.dialog, nullptr);
  EXPECT_THAT(studio.dialog->fault, ::testing::AllOf(HasSubstr("brazier."), HasSubstr("agee")));
  step(0.1);
  tap(Key::end);
  tap(Key::backspace);
  tap(Key::enter);
  EXPECT_EQ(formula_of(studio.workspace.last_set_path()), R"("3 + age")");
}

TEST_F(InEditor, AnAimThatIsChosenAgainGetsItsSettingsBack) {
  for (const std::optional<CastShape> other :
       {std::optional(CastShape::self), std::optional<CastShape>()}) {
    set_effect_shape(studio, other);
    set_effect_shape(studio, CastShape::zone);
    EXPECT_FALSE(studio.effect_files.is_unsaved("brazier"));
  }
}

TEST_F(InEditor, AnotherEffectTakesThePlaceOfALoneCastAndOtherwiseClearsWhatStands) {
  switch_to_effect(studio, "gate");
  EXPECT_THAT(test::names_of(steps()), ElementsAre("cast gate"));
  EXPECT_EQ(session.playhead().loop->from, 0);

  session.recording().mark(0, "Worth keeping");
  switch_to_effect(studio, "flare");
  EXPECT_TRUE(session.is_paused());
  EXPECT_EQ(session.cast_counts().alive, 1);
  EXPECT_EQ(session.cast_counts().standing, 0);
}

TEST_F(InEditor, QuittingAsksFirstUnlessThereIsNobodyToAsk) {
  edit("brazier.lamp.intensity", "90");
  sandbox.handle(input::Quit{.can_be_refused = true});
  tap(Key::escape);
  EXPECT_FALSE(sandbox.wants_to_quit());
  EXPECT_EQ(studio.dialog, nullptr);

  sandbox.handle(input::Quit{});
  EXPECT_TRUE(std::exchange(studio.wants_to_quit, false));
  EXPECT_FALSE(std::filesystem::is_empty(folder.path() / "config/recovery"));

  command('Q');
  step(0.1);
  tap(Key::enter);
  EXPECT_TRUE(sandbox.wants_to_quit());
  EXPECT_THAT(read_file(brazier, limits::json_bytes), HasSubstr(R"("intensity": 90)"));
  EXPECT_TRUE(std::filesystem::is_empty(folder.path() / "config/recovery"));
}

TEST_F(InEditor, SavingAsksBeforeItWritesOverAFileThatIsBrokenOutside) {
  edit("brazier.lamp.intensity", "90");
  write_file(brazier, "{ half done");
  command('S');
  EXPECT_NE(studio.dialog, nullptr);
  EXPECT_EQ(read_file(brazier, limits::json_bytes), "{ half done");
}

TEST_F(InEditor, TheSplitViewHasTheSavedEffectOnItsLeft) {
  const ui::Box view = sandbox.panes().viewport;
  const auto at = [&](const Bitmap& picture, dvec3 point) {
    const uvec2 pixel = pixel_of(point);
    return picture.at(pixel.x, pixel.y);
  };
  const dvec3 left{2.0, 0.0, 7.0};
  const dvec3 right{-2.0, 0.0, 7.0};
  const Bitmap saved = settled();
  edit("brazier.lamp.intensity", "0");
  const Bitmap edited = settled();
  ASSERT_NE(at(saved, left), at(edited, left));
  ASSERT_NE(at(saved, right), at(edited, right));

  studio.view.compare = ViewChoices::Compare::split;
  studio.view.split = view.fraction(pixel_of({0.0, 0.0, 7.0})).x;
  const Bitmap split = settled();
  EXPECT_EQ(at(split, left), at(saved, left));
  EXPECT_EQ(at(split, right), at(edited, right));
}

TEST_F(InEditor, AClipHoldsEveryFrameOfTheLoop) {
  sandbox.resize({160, 90}, editor_scale);
  set_own_loop(studio, {to_ticks(1.0), to_ticks(1.2)});
  ask_to_record_clip(studio);
  step(0.1);
  type("loop.gif\n");
  int frames = 0;
  for (; studio.dialog != nullptr && frames < 20; ++frames) {
    step(0.1);
  }
  EXPECT_EQ(frames, 6 + 1);
  EXPECT_TRUE(read_file(folder.path() / "loop.gif", limits::json_bytes).starts_with("GIF8"));
}

TEST_F(InEditor, ASteadyFrameAllocatesNothing) {
  select("puff");
  session.set_paused(false);
  const auto allocations_in = [&](int frames) {
    const std::uint64_t before = allocations_so_far();
    for (int frame = 0; frame < frames; ++frame) {
      step(0.1);
    }
    return allocations_so_far() - before;
  };
  EXPECT_GT(allocations_in(110), 0);
  EXPECT_EQ(allocations_in(10), 0);
}

TEST_F(InEditor, NoRunOfClicksAndKeysLeavesWorkThatCannotBeUndone) {
  std::mt19937 dice(7);
  const auto anywhere = [&] { return vec2(dice() % editor_window.x, dice() % editor_window.y); };
  const ui::Box viewport = sandbox.panes().viewport;
  int steps_made = 0;
  for (int turn = 0; turn < 1500; ++turn) {
    const vec2 from = anywhere();
    const uint kind = dice() % 16;
    if (kind == 0) {
      command("DLVCZRMB"[dice() % 8]);
    } else if (kind == 1) {
      tap(std::array{Key::escape, Key::del, Key::enter, Key::space, Key::left}.at(dice() % 5));
    } else if (kind == 2) {
      type("2\n");
    } else if (!viewport.contains(from)) {
      drag(kind == 3 ? input::Button::right : input::Button::left, from,
           kind < 8 ? anywhere() : from);
    }
    // A file dialog could wander out of the scratch folder, so a question is given up at once.
    if (studio.dialog != nullptr && !studio.dialog->tries_things_on()) {
      tap(Key::escape);
    }
    studio.is_editing = true;
    step(0.3);
  }
  tap(Key::escape);
  for (; !studio.workspace.undo_label().empty(); ++steps_made) {
    studio.workspace.undo();
  }
  EXPECT_GT(steps_made, 20);
  EXPECT_EQ(studio.workspace.work().effects, studio.workspace.work_as_loaded().effects);
}

TEST(TypedText, TimesAndPathsAreReadAsPeopleWriteThem) {
  for (const char* typed : {"123.5", " 123.5 s", "2:03.5", "123,5", "0:2:3.5"}) {
    EXPECT_EQ(parse_clock_time(typed), to_ticks(123.5)) << typed;
  }
  for (const char* typed : {"", "soon", "-1", "1:", "nan", "1e99"}) {
    EXPECT_EQ(test::faults_of([&] { parse_clock_time(typed); }).at(0).id, "editor.time") << typed;
  }
  for (const char* typed :
       {"a b.json", " \"a b.json\" ", "'/spells/a b.json'", "../spells/a b.json"}) {
    EXPECT_EQ(typed_path(typed, "/spells"), "/spells/a b.json") << typed;
  }
}

TEST(Glyphs, ADrawnLineKeepsItsCornersAndLosesItsWobble) {
  const std::vector<vec2> drawn{
      {0.0F, 0.0F}, {0.25F, 0.005F}, {0.5F, 0.0F}, {0.505F, 0.3F}, {0.5F, 0.5F}};
  EXPECT_THAT(simplified(drawn, 0.01F), ElementsAre(drawn[0], drawn[2], drawn[4]));
}

}  // namespace
}  // namespace cantrip

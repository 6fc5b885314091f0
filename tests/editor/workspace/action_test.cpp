// An action's file: undo, saving, reloading, recovery and the comparison.

#include "author/action_edits.hpp"
#include "author/param_edits.hpp"
#include "core/limits.hpp"
#include "editor/toss_action.hpp"
#include "editor/workspace/desk.hpp"
#include "support/diagnostics.hpp"

namespace cantrip::test {
namespace {

using ::testing::HasSubstr;
using ::testing::IsEmpty;

class ActionDesk : public AtADesk {
 protected:
  ActionDesk() { setup = {.what = toss.string()}; }

  static void write(Desk& desk, const std::string& cue, const std::string& key,
                    std::string_view json) {
    desk.effects.action()->edit("Edit", [&](JsonValue& file, const Action& /*action*/) {
      cue_in(file, cue).set(key, JsonValue::parse(json));
    });
    desk.workspace.finish_step();
  }

  static const ActionCue& cue(const Desk& desk, std::string_view id) {
    return desk.scene.action()->cues.at(desk.scene.action()->find_cue(id));
  }

  static std::vector<Look> looks_from_file(const Path& action) {
    Report report;
    Scene scene({.what = action.string()}, report);
    return looks_of(scene);
  }

  Path toss = write_toss(folder);
  Path ember = folder.path() / "parts/ember.effect.json";
};

TEST_F(ActionDesk, AnEditShowsIsUndoneAndIsComparedAndABadOneLosesNothing) {
  const auto desk = open();
  const std::vector<Look> before = looks_of(desk->scene);
  write(*desk, "charge", "anchor", R"("head")");
  const std::vector<Look> after = looks_of(desk->scene);
  EXPECT_NE(after, before);
  EXPECT_TRUE(desk->unsaved.losses().action);

  EXPECT_EQ(faults_of([&] { write(*desk, "charge", "start", "2.5"); }).at(0).id,
            "action.ends-first");
  EXPECT_EQ(looks_of(desk->scene), after);

  Comparison comparison(desk->workspace, desk->effects);
  desk->session.seek(to_ticks(0.5));
  Frame earlier;
  comparison.evaluate(frame_at(desk->scene, 0.5), earlier);
  EXPECT_EQ(earlier.list.fingerprint(), before[0].drawn);
  comparison.keep_present();
  desk->workspace.undo();
  comparison.evaluate(frame_at(desk->scene, 0.5), earlier);
  EXPECT_EQ(earlier.list.fingerprint(), after[0].drawn);

  EXPECT_EQ(looks_of(desk->scene), before);
  EXPECT_FALSE(desk->unsaved.losses().any());
  desk->workspace.redo();
  EXPECT_EQ(looks_of(desk->scene), after);
}

TEST_F(ActionDesk, SavedElsewhereItPlaysTheSameAndUndoingKeepsItsPathsRight) {
  const auto desk = open();
  ActionFile& file = *desk->effects.action();
  write(*desk, "flash", "effect", R"("laser")");
  EXPECT_NE(desk->scene.find_effect("laser"), nullptr) << "a starter is opened with the edit";
  const Path copy = folder.path() / "else where/toss.action.json";
  file.save(copy);
  EXPECT_FALSE(file.is_unsaved());
  EXPECT_THAT(read_file(copy, limits::json_bytes), HasSubstr("// In the palm."));
  EXPECT_EQ(looks_from_file(copy), looks_of(desk->scene));
  EXPECT_EQ(read_file(toss, limits::json_bytes), toss_action);

  desk->workspace.undo();
  EXPECT_EQ(desk->scene.find_effect("laser"), nullptr);
  file.save(copy);
  EXPECT_EQ(looks_from_file(copy), looks_from_file(toss));
}

TEST_F(ActionDesk, EditsToACuesEffectShowUnlessTheyWouldBreakTheAction) {
  const auto desk = open();
  desk->set("ember.duration", "0.5");
  EXPECT_EQ(desk->session.plan()->cues[1].ending, to_ticks(2.7));

  const auto rename = [&] {
    desk->workspace.edit_effect("Rename", "ember", [](JsonValue& file, const Effect& effect) {
      rename_param(file, effect, "power", "might");
    });
    desk->workspace.finish_step();
  };
  EXPECT_EQ(faults_of(rename).at(0).id, "parameter.unknown");
  EXPECT_EQ(desk->value("ember.power"), Value(20.0F));
  EXPECT_EQ(desk->workspace.undo_label(), "Set ember.duration");

  desk->effects.save("ember", folder.path() / "mine.effect.json");
  desk->effects.action()->save(toss);
  EXPECT_THAT(read_file(toss, limits::json_bytes), HasSubstr(R"("effect": "mine.effect.json")"));
  EXPECT_EQ(looks_from_file(toss), looks_of(desk->scene));
}

TEST_F(ActionDesk, AChangeOutsideIsMergedAndABrokenOrMissingFileStopsNothing) {
  const auto desk = open();
  write(*desk, "flash", "scale", "2");
  write_outside(toss, with(toss_action, "handslot.r", "nose"));
  EXPECT_EQ(desk->poll().faults.at(0).id, "action.unknown-anchor");
  EXPECT_TRUE(desk->effects.action()->is_broken());
  EXPECT_EQ(cue(*desk, "charge").anchor, "handslot.r");

  // The two files change together, and the action loads only with the new effect.
  write_outside(toss, with(with(toss_action, "handslot.r", "head"), "power", "might"));
  write_outside(ember, with(with(ember_effect, "power", "might"), "power", "might"));
  EXPECT_THAT(desk->poll().faults, IsEmpty());
  EXPECT_EQ(cue(*desk, "charge").anchor, "head");
  EXPECT_EQ(cue(*desk, "flash").settings.scale, 2.0F);

  std::filesystem::remove(ember);
  desk->poll();
  write(*desk, "flash", "scale", "1");
  EXPECT_FALSE(desk->effects.action()->is_unsaved());
}

TEST_F(ActionDesk, ItsModelIsReloadedWhenItChanges) {
  const Path prop = folder.write("prop.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
  write_file(toss, R"({"format": "cantrip.action/1", "id": "stand", "model": "prop.obj",
                      "steps": [{"id": "still", "hold": 1}]})");
  const auto desk = open();
  write_outside(prop, "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\nf 1 2 3\nf 2 4 3\n");
  EXPECT_THAT(desk->poll().faults, IsEmpty());
  EXPECT_EQ(desk->scene.action()->shown_model->meshes.at(0).indices.size(), 6);
  EXPECT_FALSE(desk->unsaved.losses().any());
}

TEST_F(ActionDesk, ANodeCanBeRenamedInTheModelAndInTheRecipeInEitherOrderOrAtOnce) {
  const auto model_with = [](const std::string& part) {
    return "o " + part + "\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
  };
  const auto recipe_with = [](const std::string& part) {
    return with(R"({"format": "cantrip.action/1", "id": "stand", "model": "prop.obj",
        "steps": [{"id": "still", "hold": 1}], "cues": [{"id": "glow", "duration": 1,
        "effect": "parts/ember.effect.json", "anchor": "PART"}]})",
                "PART", part);
  };
  const Path prop = folder.write("prop.obj", model_with("lid"));
  write_file(toss, recipe_with("lid"));
  const auto desk = open();
  const auto expect_mended = [&](const std::string& part) {
    EXPECT_THAT(desk->poll().faults, IsEmpty());
    EXPECT_THAT(desk->watch.faults(), IsEmpty());
    EXPECT_EQ(cue(*desk, "glow").anchor, part);
    EXPECT_FALSE(desk->unsaved.losses().any());
  };

  write_outside(prop, model_with("door"));
  EXPECT_EQ(desk->poll().faults.at(0).id, "action.unknown-anchor");
  write_outside(toss, recipe_with("door"));
  expect_mended("door");

  write_outside(toss, recipe_with("hatch"));
  EXPECT_EQ(desk->poll().faults.at(0).id, "action.unknown-anchor");
  write_outside(prop, model_with("hatch"));
  expect_mended("hatch");

  write_outside(toss, recipe_with("window"));
  write_outside(prop, model_with("window"));
  expect_mended("window");
}

TEST_F(ActionDesk, ACuePlaysTheFileThatItNamesAfterItsEffectWasSavedInAnother) {
  const auto desk = open();
  desk->set("ember.duration", "0.5");
  desk->effects.save("ember", folder.path() / "mine.effect.json");
  const std::string old_file = R"("parts/ember.effect.json")";
  EXPECT_EQ(faults_of([&] { write(*desk, "flash", "effect", old_file); }).at(0).id,
            "action.repeated-effect-id");

  desk->effects.action()->edit("Go back", [](JsonValue& file, const Action& /*action*/) {
    file = JsonValue::parse(toss_action);
  });
  desk->workspace.finish_step();
  EXPECT_EQ(looks_of(desk->scene), looks_from_file(toss));
}

TEST_F(ActionDesk, UnsavedEditsComeBackAfterACrashButOnlyToTheirOwnAction) {
  auto desk = open();
  write(*desk, "flash", "scale", "2");
  desk->unsaved.save_aside();
  desk.reset();
  write_outside(toss, with(toss_action, "handslot.r", "head"));

  Report warnings;
  {
    Desk other({}, folder.path() / "recovery");
    EXPECT_THAT(faults_of([&] { other.unsaved.restore_leftover(warnings); }).at(0).remedy,
                HasSubstr("toss.action.json"));
  }
  desk = open();
  EXPECT_EQ(desk->unsaved.leftover().value().contents, "toss");
  desk->unsaved.restore_leftover(warnings);
  EXPECT_EQ(cue(*desk, "flash").settings.scale, 2.0F);
  EXPECT_EQ(cue(*desk, "charge").anchor, "head");
  EXPECT_TRUE(desk->effects.action()->is_unsaved());
}

TEST_F(ActionDesk, AShippedActionHasNoFileUntilItIsSavedAsACopy) {
  setup.what = shipped_files("actions").at(0).id();
  const auto desk = open();
  ActionFile& file = *desk->effects.action();
  EXPECT_FALSE(file.path());
  file.edit("Add", [&](JsonValue& json, const Action& action) {
    add_cue(json, action, "ember", file.name_for_file(ember), 0);
  });
  const Path copy = folder.path() / "mine.action.json";
  file.save(copy);
  EXPECT_EQ(file.path(), copy);
  EXPECT_EQ(looks_from_file(copy), looks_of(desk->scene));
}

}  // namespace
}  // namespace cantrip::test

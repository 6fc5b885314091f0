#include "author/field_site.hpp"
#include "author/layer_edits.hpp"
#include "author/new_effect.hpp"
#include "core/limits.hpp"
#include "editor/workspace/desk.hpp"
#include "support/diagnostics.hpp"

namespace cantrip::test {
namespace {

using Files = AtADesk;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST_F(Files, AnEditOutsideReloadsAtThePausedTimeAndKeepsUnsavedEdits) {
  const auto desk = open();
  desk->cast_at(0.0, {0.0, 0.0, 8.0});
  desk->session.set_paused(true);
  desk->session.seek(to_ticks(1.4));
  desk->set("torch.glow.radius", "3");
  EXPECT_FALSE(desk->poll().any_changed);

  write_outside(torch, with(torch_effect, R"("value": 8)", R"("value": 44)"));
  EXPECT_THAT(desk->poll().reloaded, ElementsAre(torch));
  EXPECT_EQ(desk->value("torch.power"), Value(44.0F));
  EXPECT_EQ(desk->value("torch.glow.radius"), Value(3.0F));
  EXPECT_EQ(desk->session.time(), to_ticks(1.4));
  EXPECT_EQ(desk->session.cast_counts().alive, 1);
  desk->workspace.undo();
  EXPECT_EQ(desk->value("torch.power"), Value(8.0F));
}

TEST_F(Files, ABrokenFileLeavesTheLastGoodVersionAndSaysWhereUntilItIsMended) {
  const auto desk = open();
  desk->cast_at(0.0, {0.0, 0.0, 8.0});
  const std::vector<Look> looks = looks_of(desk->scene);
  const std::array<std::pair<std::string, std::string>, 3> breaks{{
      {with(torch_effect, R"("range": 15,)", R"("range": 15)"), "line 5, column"},
      {with(torch_effect, R"("count")", R"("cuont")"), "layers[2].cuont"},
      {with(torch_effect, R"("id": "torch")", R"("id": "pyre")"), "another effect"},
  }};
  for (const auto& [text, place] : breaks) {
    write_outside(torch, text);
    desk->poll();
    EXPECT_THAT(std::vector(desk->watch.faults().begin(), desk->watch.faults().end()),
                ElementsAre(::testing::AllOf(says(place), says("torch.effect.json"))));
    EXPECT_EQ(looks_of(desk->scene), looks);
  }
  write_outside(torch, torch_effect);
  desk->poll();
  EXPECT_TRUE(desk->watch.faults().empty());
}

TEST_F(Files, AFileThatGetsAnotherIdKeepsItsCasts) {
  const auto desk = open();
  desk->cast_at(0.0, {0.0, 0.0, 8.0});
  const std::vector<Look> looks = looks_of(desk->scene);
  write_outside(torch, with(torch_effect, R"("id": "torch")", R"("id": "brand")"));
  desk->poll();
  EXPECT_EQ(desk->scene.find_effect("torch"), nullptr);
  EXPECT_EQ(desk->effects.path_of("brand"), torch);
  EXPECT_EQ(looks_of(desk->scene), looks);
}

TEST_F(Files, EditsThatDoNotGoWithAReloadAreSaidToBeDisplaced) {
  const auto desk = open();
  desk->set("torch.glow.radius", "power");
  const std::string renamed = with(torch_effect, R"("power")", R"("force")");
  write_outside(torch, with(renamed, R"("power")", R"("force")"));
  EXPECT_THAT(desk->poll().displacing, ElementsAre(torch));
}

TEST_F(Files, UndoingAnOpenGoesBackToTheOtherFileToo) {
  const auto desk = open();
  desk->effects.open(
      folder.write("mine.effect.json", with(torch_effect, R"("value": 8)", R"("value": 9)")));
  desk->workspace.undo();
  EXPECT_EQ(desk->effects.path_of("torch"), torch);
  EXPECT_FALSE(desk->effects.is_unsaved("torch"));
}

TEST_F(Files, APresetHoldsIdleValuesFullPathsAndNoSecondNames) {
  const auto desk = open();
  desk->set("torch.glow.radius", "3");
  desk->set("torch.glow.enabled", "off");
  EXPECT_THAT(desk->files.preset_text(), HasSubstr(R"("radius": 3)"));
  const Field& texture = *desk->parameter("character.texture").field;
  EXPECT_EQ(json_of({std::string("skin.png"), {}}, texture).text,
            std::filesystem::current_path() / "skin.png");

  setup.sets = {{"aim.reachWidth", "0.2"}};
  const auto other = open();
  other->set("aim.reach.width", "0.1");
  EXPECT_EQ(other->value("aim.reach.width"), Value(0.1F));
  EXPECT_THAT(other->files.preset_text(), ::testing::Not(HasSubstr("reachWidth")));
}

TEST_F(Files, ALoadedTakeIsRecoveredWithTheEffectsThatItCasts) {
  setup.take = folder.write(
      "a.take.json", R"({"format": "cantrip.take/1", "events": [{"t": 0, "cast": "torch"}]})");
  auto first = open();
  EXPECT_FALSE(first->unsaved.losses().any());
  first->cast_at(1.5, {2.0, 0.0, 6.0});
  EXPECT_TRUE(first->unsaved.losses().take);
  first->unsaved.save_aside();
  const std::vector<Look> looks = looks_of(first->scene);

  first.reset();
  setup = {};
  const auto second = open();
  second->unsaved.restore_leftover(second->report);
  EXPECT_EQ(looks_of(second->scene), looks);
}

TEST_F(Files, RestoringKeepsWhatTheFileHasGainedSince) {
  auto first = open();
  first->set("torch.glow.radius", "3");
  first->unsaved.save_aside();
  first.reset();
  write_outside(torch, with(torch_effect, R"("value": 8)", R"("value": 44)"));
  const auto second = open();
  second->unsaved.restore_leftover(second->report);
  EXPECT_EQ(second->value("torch.power"), Value(44.0F));
  EXPECT_EQ(second->value("torch.glow.radius"), Value(3.0F));
}

TEST_F(Files, ANewLayerCountsItsChangesFromHowItWasAdded) {
  const auto desk = open();
  desk->edit([](JsonValue& file, const Effect&) {
    remove_layer(file, "smoke");
    add_layer(file, JsonValue::parse(R"({"id": "lamp", "type": "light", "radius": 4})"));
  });
  EXPECT_THAT(desk->files.preset_text(), ::testing::Not(HasSubstr("lamp")));
  desk->set("torch.lamp.radius", "6");
  desk->edit([](JsonValue& file, const Effect&) { move_layer(file, "lamp", 0); });
  EXPECT_THAT(desk->files.preset_text(), HasSubstr(R"("lamp": {"radius": 6})"));
  desk->files.reset_values();
  EXPECT_EQ(desk->value("torch.lamp.radius"), Value(4.0F));
}

TEST_F(Files, ItsOwnSaveIsNotTakenForAnEditOutside) {
  const auto desk = open();
  desk->set("torch.power", "20");
  desk->effects.save("torch", torch);
  EXPECT_FALSE(desk->poll().any_changed);
  EXPECT_FALSE(desk->unsaved.losses().any());
  desk->workspace.undo();
  EXPECT_THAT(desk->unsaved.losses().effects, ElementsAre("torch"));
}

TEST_F(Files, APresetMergesDeeplyAndReportsWhatIsGone) {
  const auto desk = open();
  desk->set("torch.glow.radius", "3");
  const Path preset = folder.write("old.preset.json", R"({"format": "cantrip.preset/1",
      "torch": {"powr": 1, "glow": {"punch": 2}, "gone": {"rate": 5}}, "post": {"grain": 0}})");
  Report report;
  EXPECT_EQ(desk->files.open(preset, report).kind, "preset");
  desk->workspace.finish_step();
  EXPECT_THAT(report.warnings, ElementsAre(says("torch.power"), says("torch.gone.rate")));
  EXPECT_EQ(desk->files.preset_text(), R"({
  "format": "cantrip.preset/1",
  "post": {
    "grain": 0
  },
  "torch": {
    "glow": {"punch": 2, "radius": 3}
  }
}
)");
  write_outside(preset, R"({"format": "cantrip.preset/1", "post": {"grain": 0.5}})");
  desk->poll();
  EXPECT_EQ(desk->value("post.grain"), Value(0.5F));
  EXPECT_EQ(desk->value("torch.glow.punch"), Value(0.0F));

  desk->files.reset_values();
  EXPECT_FALSE(desk->effects.is_unsaved("torch"));
  EXPECT_TRUE(desk->workspace.work().values.empty());
}

TEST_F(Files, ASavedPresetGivesTheCommandLineTheSameFrames) {
  const auto desk = open();
  desk->cast_at(0.0, {0.0, 0.0, 8.0});
  // A param and a layer of the fire boost are both called embers.
  for (const auto& [path, typed] :
       std::array<std::pair<const char*, const char*>, 5>{{{"torch.tint", "#20ff80"},
                                                           {"torch.smoke.rate", "power * 9"},
                                                           {"stage.kind", "pale"},
                                                           {"fireBoost.embers", "2"},
                                                           {"fireBoost.embers.enabled", "off"}}}) {
    desk->set(path, typed);
  }
  setup.preset = folder.write("saved.preset.json", desk->files.preset_text());
  setup.casts = {{"torch", 0}};
  const auto other = open();
  EXPECT_EQ(looks_of(other->scene), looks_of(desk->scene));
  EXPECT_EQ(other->text("fireBoost"), desk->text("fireBoost"));
  EXPECT_FALSE(other->unsaved.losses().any()) << "what the command line set is not work";
}

TEST_F(Files, UnsavedWorkIsOfferedBackOnlyOnceItsRunHasEnded) {
  auto first = open();
  first->set("torch.power", "33");
  first->set("post.grain", "0");
  first->effects.add(effect_named(JsonValue::parse(torch_effect), "lamp", "Lamp"));
  first->cast_at(0.0, {0.0, 0.0, 8.0});
  first->unsaved.note_take_edited();
  first->unsaved.save_aside();
  const std::vector<Look> looks = looks_of(first->scene);
  EXPECT_FALSE(open()->unsaved.leftover());

  first.reset();
  setup.effects.clear();
  const auto second = open();
  ASSERT_TRUE(second->unsaved.leftover());
  EXPECT_EQ(second->unsaved.leftover()->contents, "Lamp, torch, the scene's values and the take");
  second->unsaved.restore_leftover(second->report);
  EXPECT_EQ(looks_of(second->scene), looks);
  EXPECT_EQ(second->effects.path_of("torch"), torch);
  EXPECT_THAT(second->unsaved.losses().effects, ElementsAre("lamp", "torch"));
  EXPECT_EQ(read_file(torch, limits::json_bytes), torch_effect);

  second->unsaved.give_up();
  EXPECT_TRUE(std::filesystem::is_empty(folder.path() / "recovery"));
}

TEST_F(Files, OpeningGoesByWhatIsInTheFileAndABadOneChangesNothing) {
  const auto desk = open();
  Report report;
  const Path lamp =
      folder.write("a b/LAMP.JSON", with(torch_effect, R"("id": "torch")", R"("id": "lamp")"));
  EXPECT_EQ(desk->files.open(lamp, report).effect, "lamp");
  const Path take = folder.write("it's.json", R"({"format": "cantrip.take/1", "seed": 4,
      "events": [{"t": 0, "cast": "lamp"}]})");
  EXPECT_EQ(desk->files.open(take, report).kind, "take");
  EXPECT_EQ(desk->scene.seed(), 4);
  EXPECT_THAT(desk->files.replay_command(take),
              ::testing::AllOf(HasSubstr("a b/LAMP.JSON'"), HasSubstr(R"(it'\''s.json')")));

  const std::vector<Look> looks = looks_of(desk->scene);
  for (const Path& bad :
       {folder.write("notes.txt", "x"), folder.write("sky.hdr", "x"), folder.write("man.glb", "x"),
        folder.path() / "missing.json",
        folder.write("b.take.json",
                     R"({"format": "cantrip.take/1", "events": [{"t": 0, "cast": "nothing"}]})")}) {
    EXPECT_EQ(faults_of([&] { desk->files.open(bad, report); }).at(0).file, bad.string());
  }
  EXPECT_EQ(looks_of(desk->scene), looks);
}

TEST_F(Files, ACharacterItsClipsAndASkyLoadAndCanBeUndone) {
  SKIP_WITHOUT_TEST_DATA();
  const auto desk = open();
  const std::vector<std::string> own_clips = desk->scene.clip_names();
  Report report;
  const Path fox = data_folder() / "gltf/Fox/glTF-Binary/Fox.glb";
  EXPECT_EQ(desk->files.open(fox, report).kind, "model");
  desk->files.load_as_character(fox, report);
  desk->workspace.finish_step();
  EXPECT_THAT(desk->scene.clip_names(), ::testing::Contains("Run"));
  desk->files.load_as_clips(fox, report);
  desk->workspace.finish_step();
  EXPECT_EQ(desk->files.open(data_folder() / "hdr/venice_sunset_1k.hdr", report).kind, "sky");
  EXPECT_NE(desk->workspace.work().sky, nullptr);
  for (int step = 0; step < 3; ++step) {
    desk->workspace.undo();
  }
  EXPECT_EQ(desk->scene.clip_names(), own_clips);
  EXPECT_EQ(desk->workspace.work().sky, nullptr);
  EXPECT_THAT(desk->files.replay_command("a.take.json"), ::testing::Not(HasSubstr("--c")));
}

}  // namespace
}  // namespace cantrip::test

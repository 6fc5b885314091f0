#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <map>

#include "editor/key_editor.hpp"
#include "support/files.hpp"

namespace cantrip {
namespace {

using ::testing::ContainsRegex;

constexpr auto two_abilities =
    std::to_array<AbilityKey>({{"flare", "Flare", "q"}, {"frost", "Frost", "E"}});

Chord chord_of(std::string_view text) {
  return parse_chord(text).value();
}

TEST(Keymap, APressFindsItsActionAndNothingElseDoes) {
  Report report;
  const Keymap keys(two_abilities, {}, report);
  const Key q = character_key('Q');
  EXPECT_TRUE(report.warnings.empty());
  EXPECT_EQ(keys.find({.key = q, .down = true})->name, "flare");
  EXPECT_EQ(keys.find({.key = q, .down = true, .modifiers = {.control = true}})->action,
            KeyAction::quit);
  EXPECT_EQ(keys.find({.key = q, .down = false}), nullptr);
  EXPECT_EQ(keys.find({.key = q, .down = true, .repeat = true}), nullptr);
  EXPECT_EQ(keys.find({.key = q, .down = true, .modifiers = {.alt = true}}), nullptr);
}

TEST(Keymap, ReportsClashesAndKeepsTheFirstMeaning) {
  const auto abilities = std::to_array<AbilityKey>({{"flare", "", "Q"},
                                                    {"frost", "", "q"},
                                                    {"plume", "", "P"},
                                                    {"gale", "", "Hyper"},
                                                    {"mute"}});
  Report report;
  const Keymap keys(abilities, {}, report);

  ASSERT_EQ(report.warnings.size(), 3);
  EXPECT_EQ(report.warnings[0].id, "keys.unknown");
  EXPECT_EQ(report.warnings[1].id, "keys.clash");
  EXPECT_THAT(report.warnings[1].text(), ContainsRegex("frost.*Q.*flare"));
  EXPECT_THAT(report.warnings[2].text(), ContainsRegex("plume.*P.*pause"));
  EXPECT_EQ(keys.binding_of_ability(0).label, "Q");
  EXPECT_EQ(keys.binding_of_ability(1).label, "");
  EXPECT_EQ(keys.find(chord_of("P"))->action, KeyAction::pause);
}

TEST(Keymap, TheEditorGivesItsUsualKeysUpToAbilitiesAndChoices) {
  Report report;
  const Keymap keys(std::to_array<AbilityKey>({{"lance", "", "L"}}),
                    {{false, "pause", chord_of("Space")}}, report);
  EXPECT_TRUE(report.warnings.empty());
  EXPECT_EQ(keys.find(chord_of("L"))->name, "lance");
  EXPECT_EQ(keys.find(chord_of("Space"))->action, KeyAction::pause);
  EXPECT_EQ(keys.find(chord_of("ctrl+shift+z"))->label, "Ctrl+Shift+Z");
}

TEST(Keymap, ChoicesMayExchangeKeysButOneThatClashesCostsNobodyTheirs) {
  Report report;
  const Keymap keys(two_abilities,
                    {{true, "flare", chord_of("E")},
                     {true, "frost", chord_of("Q")},
                     {false, "pause", chord_of("ctrl+q")}},
                    report);
  EXPECT_EQ(keys.binding_of_ability(0).label, "E");
  EXPECT_EQ(keys.binding_of_ability(1).label, "Q");
  EXPECT_EQ(keys.label_of(KeyAction::pause), "P");
  EXPECT_EQ(keys.label_of(KeyAction::quit), "Ctrl+Q");
  ASSERT_EQ(report.warnings.size(), 1);
  EXPECT_THAT(report.warnings[0].cause, ContainsRegex("pause.*Ctrl.Q.*quit"));
}

TEST(Keymap, AnyRebindingKeepsKeysApartAndComesBackFromItsChoices) {
  EXPECT_TRUE(rc::check([] {
    const auto any_chord = [] { return chord_of(*rc::gen::element("Q", "E", "P", "G", "J", "K")); };
    const auto abilities =
        std::to_array<AbilityKey>({{"a", "", "Q"}, {"b", "", "Q"}, {"c", "", "P"}});
    Report report;
    Keymap keys(abilities, {{true, "c", any_chord()}, {false, "help", any_chord()}}, report);
    for (int step = 0; step < 6; ++step) {
      const KeyBinding& binding = *(keys.bindings().end() - *rc::gen::inRange(1, 9));
      const Chord chord = any_chord();
      keys.rebind(binding, chord);
      RC_ASSERT(binding.chord == chord);
    }
    const Keymap reloaded(abilities, {keys.choices().begin(), keys.choices().end()}, report);
    std::map<std::string, KeyScope> taken;
    for (std::size_t index = 0; index < keys.bindings().size(); ++index) {
      const KeyBinding& binding = keys.bindings()[index];
      const KeyScope scope = binding.scope_with(binding.chord);
      RC_ASSERT(binding.label == reloaded.bindings()[index].label);
      RC_ASSERT(binding.label.empty() || (taken[binding.label] & scope) == 0);
      taken[binding.label] |= scope;
    }
  }));
}

TEST(Keymap, AKeyMeansWhatItsModeSays) {
  Report report;
  const Keymap keys(two_abilities, {}, report);
  const auto meaning = [&](std::string_view key, CameraMode mode, bool is_editing = false) {
    const KeyBinding* binding = keys.find(chord_of(key), {mode, is_editing});
    return binding != nullptr ? binding->name : "";
  };
  EXPECT_EQ(meaning("E", CameraMode::cast), "frost");
  EXPECT_EQ(meaning("E", CameraMode::walk), "use");
  EXPECT_EQ(meaning("Q", CameraMode::fly), "");
  EXPECT_EQ(meaning("Space", CameraMode::fly), "rise");
  EXPECT_EQ(meaning("Space", CameraMode::walk), "jump");
  EXPECT_EQ(meaning("Space", CameraMode::cast), "play");
  EXPECT_EQ(meaning("Space", CameraMode::fly, true), "play");
  EXPECT_EQ(meaning("F2", CameraMode::fly), "editor");
  EXPECT_EQ(meaning("F2", CameraMode::fly, true), "rename");
  EXPECT_EQ(keys.editor_closer().label, "Tab");
  for (const KeyBinding& binding : keys.bindings()) {
    EXPECT_NE(binding.label, "") << binding.name;
  }
}

TEST(Keymap, ChoicesBeatTheUsualKeysOfTheModesAndTheHandheld) {
  Report report;
  const Keymap keys(two_abilities,
                    {{false, "editor", chord_of("Tab")},
                     {false, "panel", chord_of("C")},
                     {true, "flare", chord_of("F5")}},
                    report);
  EXPECT_TRUE(report.warnings.empty());
  EXPECT_EQ(keys.find(chord_of("Tab"), {CameraMode::walk, true})->name, "editor");
  EXPECT_EQ(keys.editor_closer().name, "editor");
  EXPECT_EQ(keys.find(chord_of("C"), {CameraMode::fly})->name, "panel");
  EXPECT_EQ(keys.find(chord_of("F5"))->name, "flare");
}

TEST(Keymap, AnExchangeNeverHandsOnAKeyThatAnotherModeUses) {
  Report report;
  Keymap keys(two_abilities, {}, report);
  keys.rebind(keys.binding_of(KeyAction::use), chord_of("P"));
  EXPECT_EQ(keys.label_of(KeyAction::use), "P");
  EXPECT_EQ(keys.binding_of_ability(1).label, "E");
  EXPECT_EQ(keys.label_of(KeyAction::pause), "");
}

class KeyFiles : public ::testing::Test {
 protected:
  Path write_keys(const std::string& members) const {
    return folder.write("keys.json", R"({"format": "cantrip.keys/1", )" + members + "}");
  }

  std::vector<std::string> faults_in(const std::string& members) {
    Report own;
    std::vector<std::string> ids;
    try {
      check_key_file(write_keys(members), scene, own);
    } catch (const Error& error) {
      std::ranges::transform(error.diagnostics(), std::back_inserter(ids), &Diagnostic::id);
    }
    return ids;
  }

  test::ScratchFolder folder;
  Report report;
  Scene scene{SceneSetup{}, report};
};

TEST_F(KeyFiles, ACheckFindsEveryFault) {
  using ::testing::ElementsAre;
  EXPECT_THAT(
      faults_in(R"("window": {"pause": "Space", "quit": null}, "abilities": {"pyre": "P"})"),
      ElementsAre());
  EXPECT_THAT(faults_in(R"("window": {"paws": "O", "help": "Hyper"}, "abilties": {})"),
              ElementsAre("keys.unknown-action", "keys.unknown", "json.unknown-key"));
  EXPECT_THAT(faults_in(R"("abilities": {"pyre": "P"})"), ElementsAre("keys.clash"));
}

TEST_F(KeyFiles, ATakenKeyIsRefusedThenExchangedAndSavedWithWhatIsNotLoaded) {
  const Path path = write_keys(R"("abilities": {"elsewhere": "F9"})");
  KeyEditor editor(scene, read_key_file(path, report), report);
  const KeyBinding& pause = editor.keys().binding_of(KeyAction::pause);
  editor.listen_for(&pause);
  editor.press(chord_of("G"));
  EXPECT_THAT(editor.notice().text, ContainsRegex("Pause.*G.*Parameters"));
  EXPECT_EQ(pause.label, "P");

  editor.press(chord_of("G"));
  EXPECT_EQ(editor.listener(), nullptr);
  const Keymap saved = keymap_for(scene, read_key_file(path, report).choices, report);
  EXPECT_EQ(saved.label_of(KeyAction::pause), "G");
  EXPECT_EQ(saved.label_of(KeyAction::panel), "P");

  editor.reset();
  const KeyFile left = read_key_file(path, report);
  ASSERT_EQ(left.choices.size(), 1);
  EXPECT_EQ(left.choices[0].name, "elsewhere");
}

TEST_F(KeyFiles, AKeyThatCannotBeSavedStillWorksAndSaysSo) {
  KeyEditor editor(scene, {folder.write("file", "") / "keys.json"}, report);
  editor.listen_for(&editor.keys().binding_of(KeyAction::pause));
  editor.press(chord_of("Space"));
  EXPECT_EQ(editor.keys().label_of(KeyAction::pause), "Space");
  EXPECT_TRUE(editor.notice().is_fault);
}

}  // namespace
}  // namespace cantrip

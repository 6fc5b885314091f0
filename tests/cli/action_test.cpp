// Actions, from the command line.
#include <set>
#include <sstream>

#include "assets/image_file.hpp"
#include "program.hpp"
#include "scene/content.hpp"
#include "schema/json_value.hpp"

namespace cantrip::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// Its figures are chosen so that each time can be worked out in the head.
constexpr std::string_view drill_action = R"({
  "format": "cantrip.action/1", "id": "drill", "target": [0, 0, 6],
  "markers": {"Idle": {"breath": 0.25}},
  "steps": [{"id": "wait", "clip": "Idle", "to": 0.5, "repeat": 2},
            {"id": "cast", "clip": "Cast_Thrust", "rate": 0.5, "hold": 0.25}],
  "cues": [{"id": "charge", "effect": "fx/dots.effect.json", "anchor": "handslot.r",
            "start": {"step": "wait", "pass": 2}, "end": {"marker": "release"}},
           {"id": "shot", "effect": "fx/dots.effect.json", "placement": "projectile", "speed": 2,
            "start": {"marker": "release", "offset": 0.4}},
           {"id": "hit", "effect": "fx/dots.effect.json", "placement": "target",
            "start": {"cue": "shot"}, "duration": 0.5}]})";

/// A triangle on a node that slides 4 m along +X in 1 s, with its numbers in a file beside it.
constexpr std::string_view sled_model = R"({
  "asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"name": "sled", "mesh": 0}],
  "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
  "buffers": [{"uri": "sled.bin", "byteLength": 68}],
  "bufferViews": [{"buffer": 0, "byteLength": 68}],
  "accessors": [
    {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
    {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 2, "type": "SCALAR"},
    {"bufferView": 0, "byteOffset": 44, "componentType": 5126, "count": 2, "type": "VEC3"}],
  "animations": [{"name": "Slide", "samplers": [{"input": 1, "output": 2}],
                  "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}]})";

const JsonValue& json_at(const JsonValue& root, std::initializer_list<std::string_view> keys) {
  const JsonValue* value = &root;
  for (const std::string_view key : keys) {
    value = value->find(key);
    if (value == nullptr) {
      throw std::out_of_range(std::string(key));
    }
  }
  return *value;
}

/// For each item of a list, its values under these keys.
std::vector<std::string> json_rows(const JsonValue& list,
                                   std::initializer_list<std::string_view> keys) {
  std::vector<std::string> rows;
  for (const JsonValue& item : list.children) {
    std::string& row = rows.emplace_back();
    for (const std::string_view key : keys) {
      const JsonValue& value = json_at(item, {key});
      row += (row.empty() ? "" : " ") + (value.is_string() ? value.text : value.dump());
    }
  }
  return rows;
}

class ActionFiles : public Program {
 protected:
  ActionFiles() {
    folder.write("drill.action.json", drill_action);
    folder.write("fx/dots.effect.json", R"({
      "format": "cantrip.effect/1", "id": "dots", "duration": "endless",
      "layers": [{"id": "dots", "type": "particles", "rate": 100, "life": 0.5}]})");
    const std::array<float, 17> numbers{0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 4, 0, 0};
    folder.write("art/sled.bin", {reinterpret_cast<const char*>(numbers.data()), sizeof(numbers)});
    folder.write("art/sled.gltf", sled_model);
  }

  void write_action(std::string_view members) const {
    folder.write("a.json",
                 fmt::format(R"({{"format": "cantrip.action/1", "id": "a", {}}})", members));
  }

  JsonValue verdict_on(std::string_view arguments, std::string_view environment = no_driver) const {
    return JsonValue::parse(succeed(fmt::format("check --json {}", arguments), environment))
        .children.back();
  }

  /// Each dependency's kind, and its path from the scratch folder.
  std::vector<std::string> needs_of(std::string_view arguments) const {
    const std::string home = (std::filesystem::canonical(folder.path()) / "").string();
    std::vector<std::string> rows =
        json_rows(json_at(verdict_on(arguments), {"dependencies"}), {"kind", "file"});
    for (std::string& row : rows) {
      if (const std::size_t at = row.find(home); at != std::string::npos) {
        row.erase(at, home.size());
      }
    }
    return rows;
  }

  JsonValue events_of(std::string_view what, std::string_view kind) const {
    JsonValue events = JsonValue::array();
    std::istringstream lines(succeed(fmt::format("trace {} --to 20", what), no_driver));
    for (std::string line; std::getline(lines, line);) {
      if (JsonValue event = JsonValue::parse(line); event.text_of("event") == kind) {
        events.children.push_back(std::move(event));
      }
    }
    return events;
  }

  /// Gives the lines, which must be the same at each rate.
  std::string trace_at_any_rate(std::string_view what) const {
    std::string slow = succeed(fmt::format("trace {} --to 6 --fps 3", what), no_driver);
    for (const int rate : {60, 240}) {
      EXPECT_EQ(succeed(fmt::format("trace {} --to 6 --fps {}", what, rate), no_driver), slow);
    }
    return slow;
  }
};

TEST_F(ActionFiles, TheCheckResolvesEveryTime) {
  const JsonValue verdict = verdict_on("drill.action.json");
  const JsonValue& times = json_at(verdict, {"times"});
  EXPECT_EQ(verdict.text_of("kind"), "action");
  const JsonValue& steps = json_at(times, {"steps"});
  EXPECT_THAT(json_rows(steps, {"id", "clip", "start", "end"}),
              ElementsAre("wait Idle 0 1", "cast Cast_Thrust 1 4.25"));
  EXPECT_THAT(json_rows(json_at(steps.children.at(0), {"passes"}), {"start", "end"}),
              ElementsAre("0 0.5", "0.5 1"));
  EXPECT_THAT(json_rows(json_at(times, {"markers"}), {"name", "step", "pass", "time"}),
              ElementsAre("breath wait 1 0.25", "breath wait 2 0.75", "release cast 1 1.6"));
  EXPECT_THAT(
      json_rows(json_at(times, {"cues"}), {"id", "placement", "start", "end", "tailEnd"}),
      ElementsAre("charge follow 0.5 1.6 2.1", "shot projectile 2 5 5.5", "hit target 5 5.5 6"));
  EXPECT_EQ(json_at(times, {"motionEnd"}).number, 4.25);
  EXPECT_EQ(json_at(times, {"end"}).number, 6.0);
  EXPECT_THAT(succeed("check drill.action.json"),
              ::testing::ContainsRegex("cue +shot +2.000 +5.000 +5.500 +dots, projectile"));
}

TEST_F(ActionFiles, TheCostIsOfTheWorstRangeAndIsHeldToTheBudget) {
  // At no distance all three cues overlap, and each has 100 particles a second for 0.5 s.
  EXPECT_EQ(json_at(verdict_on("drill.action.json"), {"cost", "particles"}).number, 150.0);
  JsonValue action = JsonValue::parse(drill_action);
  action.set("budget", JsonValue::parse(R"({"particles": 149})"));
  folder.write("tight.json", action.dump());
  expect_failure("check tight.json", 1, {"budget", "150"});
}

TEST_F(ActionFiles, TheDependenciesAreAllThatIsReadAndNothingElse) {
  write_png(folder.path() / "fx/art/dot.png",
            {.size = {2, 2}, .pixels = std::vector(4, Rgba8(200))});
  folder.write("fx/unused.png", "");
  folder.write("fx/art/part.effect.json", R"({"format": "cantrip.effect/1", "id": "part",
    "layers": [{"id": "dot", "type": "sprite", "texture": "dot.png"}]})");
  folder.write("fx/whole.effect.json", R"({"format": "cantrip.effect/1", "id": "whole",
    "layers": [{"id": "part", "type": "include", "effect": "art/part.effect.json"}]})");
  folder.write("art/more.gltf", sled_model);
  write_action(R"("model": "art\\sled.gltf", "clips": "art/more.gltf",
    "steps": [{"id": "s", "hold": 1}],
    "cues": [{"id": "a", "effect": "fx/whole.effect.json"},
             {"id": "b", "effect": "art/../fx/whole.effect.json"}])");
  EXPECT_THAT(needs_of("a.json"),
              ElementsAre("model art/sled.gltf", "resource art/sled.bin", "clips art/more.gltf",
                          "effect fx/whole.effect.json", "resource fx/art/part.effect.json",
                          "resource fx/art/dot.png"));
  EXPECT_EQ(needs_of("a.json --character art/more.gltf").at(0), "model art/more.gltf");
}

TEST_F(ActionFiles, AnIdNamesAStarterOrAnEffectInTheSameCommand) {
  std::filesystem::create_directory(folder.path() / "nothing");
  write_action(
      R"("steps": [{"id": "s", "hold": 1}], "cues": [{"id": "a", "effect": "castCircle"}])");
  EXPECT_THAT(json_rows(json_at(verdict_on("a.json", "CANTRIP_CONTENT=nothing"), {"dependencies"}),
                        {"file"}),
              ::testing::IsSupersetOf({"built-in library/castCircle.effect.json",
                                       "built-in library/textures/rune_circle.png"}));

  write_action(R"("steps": [{"id": "s", "hold": 1}], "cues": [{"id": "a", "effect": "dots"}])");
  expect_failure("check a.json", 1, {"cues[0].effect", "'dots'"});
  EXPECT_THAT(needs_of("fx/dots.effect.json a.json"), ElementsAre("effect fx/dots.effect.json"));
}

TEST_F(ActionFiles, WhatIsMissingIsToldInOneGoWithWhatExists) {
  write_action(R"(
    "steps": [{"id": "cast", "clip": "Cast_Thrust"}, {"id": "rest", "clip": "Idel"}],
    "cues": [{"id": "a", "effect": "castFlash", "anchor": "wand",
              "start": {"step": "cast", "marker": "fire"}}])");
  const auto words = {"steps[1].clip", "Cast_Sweep",           "cues[0].anchor",
                      "handslot.l",    "cues[0].start.marker", "release"};
  expect_failure("check a.json", 1, words);
  expect_failure("trace a.json --to 1", 2, words);

  write_action(R"("model": "art/sled.gltf", "steps": [{"id": "s", "clip": "Slide"}])");
  expect_failure("check a.json", 1, {"steps[0].rootMotion", "4 m", "'sled'", "inPlace", "keep"});
  write_action(R"("model": "art/gone.glb", "steps": [{"id": "s", "hold": 1}])");
  expect_failure("check a.json", 2, {"a.json", "model", "gone.glb"});
}

TEST_F(ActionFiles, AFileAsWindowsSavesItGivesTheSameTimes) {
  std::string text = "\xEF\xBB\xBF// Mine\r\n";
  for (const char letter : drill_action) {
    text += letter == '\n' ? std::string("\r\n") : std::string(1, letter);
  }
  folder.write("mön drill.JSON", text);
  EXPECT_EQ(json_at(verdict_on("'mön drill.JSON'"), {"times"}),
            json_at(verdict_on("drill.action.json"), {"times"}));
}

TEST_F(ActionFiles, ATraceIsTheSameAtAnyFrameRate) {
  EXPECT_THAT(trace_at_any_rate("drill.action.json"),
              HasSubstr(R"({"t": 1.6, "event": "marker", "name": "release")"));
  EXPECT_THAT(trace_at_any_rate("stormBolt"), HasSubstr(R"("cue": "hit")"));
}

TEST_F(ActionFiles, AnActionOnARealRigIsTracedTheSameAtAnyFrameRate) {
  SKIP_WITHOUT_TEST_DATA();
  std::filesystem::create_symlink(data_folder() / "characters/kaykit-mage/Mage.glb",
                                  folder.path() / "mage.glb");
  write_action(R"("model": "mage.glb", "markers": {"Spellcast_Shoot": {"release": 0.35}},
    "steps": [{"id": "gather", "clip": "Spellcasting", "to": 0.5, "repeat": 2},
              {"id": "shoot", "clip": "Spellcast_Shoot", "rate": 0.5, "blendIn": 0.1}],
    "cues": [{"id": "charge", "effect": "fx/dots.effect.json", "anchor": "handslot.r",
              "end": {"marker": "release"}}])");
  EXPECT_THAT(trace_at_any_rate("a.json"),
              HasSubstr(R"({"t": 1.7, "event": "marker", "name": "release")"));
}

TEST_F(ActionFiles, EachShippedOneIsListedIsSoundAndPlaysAsItWasPlanned) {
  const JsonValue listing = JsonValue::parse(succeed("list --json"));
  const std::vector<std::string> listed = json_rows(json_at(listing, {"actions"}), {"id"});
  std::set<std::string> placements;
  for (const ContentFile& file : shipped_files("actions")) {
    SCOPED_TRACE(file.name);
    EXPECT_THAT(listed, ::testing::Contains(JsonValue::parse(file.text).text_of("id")));
    folder.write("copy.json", file.text);
    const JsonValue verdict = verdict_on("copy.json");
    EXPECT_EQ(json_at(verdict, {"warnings"}).dump(), "[]");
    const JsonValue& cues = json_at(verdict, {"times", "cues"});
    EXPECT_THAT(json_rows(events_of(file.id(), "cueStart"), {"cue", "t"}),
                ::testing::UnorderedElementsAreArray(json_rows(cues, {"id", "start"})));
    std::ranges::copy(json_rows(cues, {"placement"}), std::inserter(placements, placements.end()));
  }
  EXPECT_THAT(placements, ElementsAre("beam", "follow", "projectile", "target", "world"));
  EXPECT_THAT(succeed("list"), ::testing::ContainsRegex("stormBolt +Storm Bolt"));
  EXPECT_THAT(succeed("params stormBolt"), HasSubstr("boltHit.tint"));
  expect_failure("probe stormBlot time", 2, {"\"stormBolt\""});
}

TEST_F(ActionFiles, ANewOneIsNamedForItsFileAndPlays) {
  EXPECT_THAT(succeed("new action 'my moves/Big Hurl.action.json'", no_driver),
              HasSubstr("cantrip run 'my moves/Big Hurl.action.json'"));
  const JsonValue action = JsonValue::parse(bytes_of("my moves/Big Hurl.action.json"));
  EXPECT_EQ(action.text_of("id"), "bigHurl");
  EXPECT_EQ(action.text_of("name"), "Big Hurl");
  EXPECT_EQ(json_at(verdict_on("my\\ moves/*.json"), {"warnings"}).dump(), "[]");
  EXPECT_EQ(succeed("probe my\\ moves/*.json --time 1.2 'fx.particles > 0'", no_driver), "[1]\n");

  expect_failure("new action b.json --id a.b", 2, {"--id", "cannot be an id"});
  expect_failure("new action b.json --from pyre", 2, {"no action"});
  expect_failure("new scenario b.json --from stormBolt", 2, {"no scenario"});
  expect_failure("new action drill.action.json", 2, {"exists"});
  EXPECT_FALSE(exists("b.json"));
}

TEST_F(ActionFiles, ANewOneIsFittedToAModel) {
  succeed("new action moves/a.json --model art/sled.gltf");
  const JsonValue verdict = verdict_on("moves/a.json");
  EXPECT_EQ(json_at(verdict, {"warnings"}).dump(), "[]");
  EXPECT_EQ(json_at(verdict, {"modelSize"}),
            JsonValue::parse(R"({"modelSize": [1, 1, 0]})").children[0]);
  EXPECT_THAT(json_rows(json_at(verdict, {"times", "steps"}), {"clip"}),
              ElementsAre("Slide", "Slide"));
  EXPECT_THAT(bytes_of("moves/a.json"), ::testing::Not(HasSubstr("// ")));
  expect_failure("new action b.json --model art/gone.glb", 2, {"gone.glb"});
  expect_failure("new action b.json --clips art/sled.gltf", 2, {"--model"});
  expect_failure("new effect b.json --model art/sled.gltf", 2, {"new action"});
  EXPECT_FALSE(exists("b.json"));
}

TEST_F(ActionFiles, ANewOneFindsTheHandAndTheSizeOfARealModel) {
  SKIP_WITHOUT_TEST_DATA();
  std::filesystem::create_directory_symlink(data_folder(), folder.path() / "data");
  succeed("new action mage.json --model data/characters/kaykit-mage/Mage.glb");
  const JsonValue mage = verdict_on("mage.json");
  EXPECT_EQ(json_rows(json_at(mage, {"times", "steps"}), {"clip"}).at(0), "Spellcast_Shoot");
  EXPECT_EQ(json_rows(json_at(mage, {"times", "cues"}), {"anchor"}).at(0), "handslot.r");

  // It is 155 units long.
  succeed("new action fox.json --model data/gltf/Fox/glTF/Fox.gltf");
  EXPECT_NEAR(json_at(verdict_on("fox.json"), {"modelSize"}).children.at(2).number, 1.8, 0.01);
}

TEST_F(ActionFiles, ACopyInAnotherFolderNamesTheSameFiles) {
  write_action(R"("model": "art/sled.gltf", "clips": ["art\\sled.gltf"],
    "steps": [{"id": "s", "hold": 1}],
    "cues": [{"id": "a", "effect": "fx/dots.effect.json"}, {"id": "b", "effect": "castFlash"}])");
  succeed("new action deep/down/b.json --from a.json");
  succeed("new action c.json --from deep/down/b.json");
  EXPECT_THAT(bytes_of("deep/down/b.json"), HasSubstr(R"("../../art/sled.gltf")"));
  EXPECT_EQ(needs_of("deep/down/b.json"), needs_of("a.json"));
  EXPECT_EQ(needs_of("c.json"), needs_of("a.json"));
}

}  // namespace
}  // namespace cantrip::test

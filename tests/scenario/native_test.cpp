#include <rapidcheck.h>

#include "in_scenario.hpp"
#include "scenario/content.hpp"
#include "scenario/native/adopt.hpp"
#include "scene/scenario.hpp"
#include "support/diagnostics.hpp"

namespace cantrip::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

EntityList adopted(const std::string& text, Report& report, const std::string& name = "old.json") {
  const ScenarioFile file{name, text};
  const JsonValue native = native_data(file, scene_kits()).value();
  return adopt_native(native, layout_of(native, scene_kits()), scene_kits(), file, report);
}

std::string entities_from(const std::string& text, const std::string& name = "old.json") {
  Report report;
  return adopted(text, report, name).scenario.find("entities")->dump();
}

std::string tidied(std::string_view json) {
  return JsonValue::parse(json).dump();
}

TEST(NativeLayouts, EachOfTheSixIsKnownByItsKeysAndMapped) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {R"({"weather": {"cycle": 9, "states": {"fair": {"coverage": 0.2}}}, "clouds": [{"type": "cirrus"}]})",
       R"([{"type": "cloud"}, {"type": "weatherState", "id": "fair", "coverage": 0.2},
           {"type": "weather", "cycle": 9}, {"type": "cloudLayer", "cloudLayer": "cirrus"}])"},
      {R"({"water": {"foam": 1}, "tools": [{"type": "pour", "key": "1"}], "entities": [{"type": "spring"}]})",
       R"([{"type": "water"}, {"type": "waterShading", "foam": 1},
           {"type": "tool", "tool": "pour", "key": "1"}, {"type": "spring"}])"},
      {R"({"start": "earth", "origin": {"distance": 5}, "bookmarks": [{"key": "1"}]})",
       R"([{"type": "origin"}, {"type": "start", "value": "earth"},
           {"type": "floatingOrigin", "distance": 5}, {"type": "bookmark", "key": "1"}])"},
      {R"({"camera": {"fov": 60}, "imposter": {"grid": 12}, "models": {"pine": [1]}})",
       R"([{"type": "imposter"}, {"type": "camera", "of": "imposter", "fov": 60},
           {"type": "imposterAtlas", "grid": 12}, {"type": "model", "id": "pine", "value": [1]}])"},
      {R"({"areas": [{"id": "hall"}], "portals": [{"kind": "door"}], "materials": {"a": {"id": 3}}})",
       R"([{"type": "portal"}, {"type": "material", "id": "a", "ownId": 3},
           {"type": "area", "id": "hall"}, {"type": "visPortal", "kind": "door"}])"},
      {R"({"player": {}, "radar": {"range": 9}, "views": []})",
       R"([{"type": "gui"}, {"type": "player"}, {"type": "radar", "range": 9}])"}};
  for (const auto& [native, entities] : cases) {
    EXPECT_EQ(entities_from(native), tidied(entities));
  }
}

TEST(NativeLayouts, TheEntitiesTellApartLayoutsThatShareItsKeys) {
  const auto world_with = [](std::string_view type) {
    const JsonValue native = JsonValue::parse(
        fmt::format(R"({{"terrain": {{}}, "entities": [{{"type": "{}"}}]}})", type));
    return layout_of(native, scene_kits()).world;
  };
  EXPECT_EQ(world_with("spring"), "water");
  EXPECT_EQ(world_with("storm"), "cloud");
  EXPECT_EQ(world_with("hills"), "landscape");
}

TEST(NativeLayouts, APageOrAScriptGivesWhatItsJsonWould) {
  const std::string json = R"({"name": "It's }", "sim": {"dt": 0.5}, "tools": [{"type": "dig"}]})";
  const std::string literal =
      R"({ name: 'It\'s }', /* { */ sim: { dt: .5, }, tools: [{ type: 'dig' },], })";
  const std::vector<std::pair<std::string, std::string>> files{
      {"a.HTML",
       "<!-- <script id=scenario>{}</script> --><p>it's {a: 1}</p><script>let a = {sim: "
       "{}}</script>"
       "<SCRIPT type='application/json' id='scenario'>\r\n" +
           json + "</SCRIPT>"},
      {"b.htm", "<script src=x></script><script>const S = " + json + ";</script>"},
      {"c.js", "// it's {\n(function () { const o = {a: 1}; window.S = " + literal + "; })();"},
      {"d.mjs",
       "\xEF\xBB\xBF"
       "export default JSON.parse(`" +
           json + "`);"}};
  for (const auto& [name, text] : files) {
    EXPECT_EQ(entities_from(text, name), entities_from(json)) << name;
  }
  EXPECT_THAT(summaries(faults_of([] { entities_from("\n\nS = {\"sim\": Math.PI};", "e.js"); })),
              ElementsAre(HasSubstr("at line 3, column 13")));
  EXPECT_THAT(faults_of([] { entities_from("<p>Hello</p>", "f.html"); }),
              ElementsAre(has_id("native.not-found")));
}

TEST(NativeLayouts, AScriptCutAnywhereGivesDataOrAnError) {
  const std::string script =
      R"(<script id="scenario">/* a */ S = { 'sim': { dt: .5, s: 'a\'b', }, // c
      tools: [{ type: "dig\\" }] };</script>)";
  for (std::size_t length = 0; length <= script.size(); ++length) {
    const std::size_t faults =
        faults_of([&] { entities_from(script.substr(0, length), "a.html"); }).size();
    EXPECT_EQ(faults, length > script.rfind('}') ? 0U : 1U) << length;
  }
}

TEST(NativeLayouts, UnusedKeysAreListedAndKeptAndTheResultLoads) {
  Report report;
  const EntityList list = adopted(R"({"author": "x", "terrain": {"size": 99, "msaa": 4},
      "views": [{"name": "a", "pos": [0, 9, 0], "look": [1, 9, 0], "roll": 2}]})",
                                  report);
  EXPECT_THAT(summaries(report.warnings),
              ElementsAre("native.unused-key at author", "native.unused-key at terrain.msaa",
                          "native.unused-key at views[0].roll"));
  const std::string text = list.scenario.file_text();
  EXPECT_THAT(text,
              ::testing::AllOf(HasSubstr("author"), HasSubstr("msaa = 4"), HasSubstr("roll = 2")));
  EXPECT_TRUE(read_scenario({"new.json", text}, report)->faults.empty());
}

TEST(NativeLayouts, AKeyIsSetAsideOnlyWhereItIsNotUsed) {
  EXPECT_THAT(
      entities_from(
          R"({"terrain": {}, "entities": [{"type": "handheld.page", "id": "a", "title": "A",
      "sections": [{"cells": [{"type": "label", "title": "B", "param": "post.grain"},
                              {"type": "slider", "title": "C", "param": "post.bloom"}]}]}]})"),
      ::testing::AllOf(HasSubstr("Not used: param"), HasSubstr(R"("param": "post.bloom")")));
}

JsonValue any_json(int depth) {
  const int kind = *rc::gen::inRange(0, depth > 0 ? 5 : 2);
  if (kind < 2) {
    return kind == 0 ? JsonValue::of_number(*rc::gen::inRange(0, 9)) : JsonValue::of_text("a");
  }
  JsonValue value = kind == 2 ? JsonValue::array() : JsonValue::object();
  for (int count = *rc::gen::inRange(0, 4); count > 0; --count) {
    const auto key = *rc::gen::element<std::string>("type", "id", "of", "value", "presets", "a");
    (value.is_array() ? value.children.emplace_back() : value.object_at(key))
        .assign(any_json(depth - 1));
  }
  return value;
}

TEST(NativeLayouts, AnyDataConvertsBackOrIsRefusedForItsShape) {
  EXPECT_TRUE(rc::check([] {
    for (const NativeLayout* layout : native_layouts(scene_kits())) {
      JsonValue native = JsonValue::object();
      const NativeSlot slot = *rc::gen::elementOf(layout->slots);
      native.set(slot.key.substr(0, slot.key.find('.')), any_json(3));
      for (const Diagnostic& fault : faults_of([&] {
             const EntityList list = to_entities(native, *layout, scene_kits(), "a.json");
             RC_ASSERT(to_native(list, *layout, scene_kits()).dump().size() ==
                       native.dump().size());
             RC_ASSERT(!first_difference(native, to_native(list, *layout, scene_kits())));
           })) {
        RC_ASSERT(fault.id == "native.shape");
      }
    }
  }));
}

TEST(NativeLayouts, ADifferenceIsFoundWhateverTheOrderOfKeys) {
  const auto difference = [](const char* left, const char* right) {
    return first_difference(JsonValue::parse(left), JsonValue::parse(right)).value_or("none");
  };
  EXPECT_EQ(difference(R"({"a": 1, "b": [1, {"c": 2}]})", R"({"b": [1, {"c": 2}], "a": 1})"),
            "none");
  EXPECT_EQ(difference(R"({"b": [1, {"c": 2}]})", R"({"b": [1, {"c": 3}]})"), ".b[1].c");
  EXPECT_EQ(difference(R"({"a": 1})", R"({"a": 1, "z": 0})"), ".z");
}

TEST(NativeLayouts, EveryShippedScenarioOfOneWorldGoesThereAndBack) {
  const auto sorted_entities = [](const JsonValue& scenario) {
    std::vector<JsonValue> entities = scenario.find("entities")->children;
    for (JsonValue& entity : entities) {
      std::ranges::sort(entity.children, {}, &JsonValue::key);
    }
    std::ranges::stable_sort(entities, {},
                             [](const JsonValue& entity) { return entity.text_of("type"); });
    return JsonValue::array(entities).dump();
  };
  int tried = 0;
  for (const ContentFile& file : shipped_files("scenarios")) {
    Report report;
    const auto scenario = read_scenario({file.file, file.text, file.is_on_disk}, report);
    if (scenario->worlds.size() != 1) {
      continue;
    }
    NativeLayout layout{scenario->worlds[0].type->name};
    for (const NativeLayout* registered : native_layouts(scene_kits())) {
      layout = registered->world == layout.world ? *registered : layout;
    }
    const JsonValue original = JsonValue::parse(file.text);
    const JsonValue native = to_native({original}, layout, scene_kits());
    const JsonValue back = to_entities(native, layout, scene_kits(), file.file).scenario;
    EXPECT_EQ(sorted_entities(back), sorted_entities(original)) << file.name;
    EXPECT_EQ(back.text_of("name"), original.text_of("name"));
    EXPECT_EQ(native.find("terrain") != nullptr,
              std::ranges::count(layout.slots, "terrain", &NativeSlot::key) > 0);
    ++tried;
  }
  EXPECT_GE(tried, 2);
}

using NativeFiles = InScenario;

TEST_F(NativeFiles, AWorldWithNoKitKeepsItsOwnMeaningOfAProp) {
  setup.what = folder
                   .write("sol.json", R"({"start": "earth", "lighting": {},
      "models": {"ship": [{"hull": 3}]}, "entities": [{"type": "prop", "parent": "earth"}]})")
                   .string();
  EXPECT_EQ(load()->scope().find_stat("imposter.instances"), nullptr);
}

TEST_F(NativeFiles, OneRunsAsItIsWithWhatTheKitsHave) {
  setup.what =
      folder
          .write("index.html",
                 R"(<script id="scenario">{"name": "Old", "terrain": {"resolution": 16, "base": 80},
      "sim": {}, "views": [{"name": "a", "pos": [0, 90, 0], "look": [1, 90, 0]}]}</script>)")
          .string();
  const auto scene = load();
  EXPECT_EQ(scene->name(), "Old");
  EXPECT_NEAR(ask_number(*scene, 0.0, "camera.agl"), 10.0, 1e-3);

  setup.what =
      folder
          .write("old.json",
                 R"({"terrain": {}, "views": [{"name": "a", "pos": [0], "look": [1, 0, 0]}]})")
          .string();
  EXPECT_THAT(summaries(load_errors()), ElementsAre("json.wrong-type at views[0].pos"));
  setup.what =
      folder
          .write("late.json",
                 R"({"terrain": {}, "entities": [{"type": "link", "to": "a", "value": 1}]})")
          .string();
  EXPECT_THAT(summaries(load_errors()), ElementsAre("parameter.unknown at entities[0].to"));
}

}  // namespace
}  // namespace cantrip::test

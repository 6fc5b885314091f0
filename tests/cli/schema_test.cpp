// The schemas are judged by python3-jsonschema, and compared with the program's own readers.
#include <map>
#include <set>
#include <sstream>

#include "author/field_facts.hpp"
#include "author/starters.hpp"
#include "layers/registry.hpp"
#include "program.hpp"
#include "scene/content.hpp"
#include "scene/library.hpp"
#include "support/atlases.hpp"
#include "support/diagnostics.hpp"

namespace cantrip::test {
namespace {

using Documents = std::vector<std::string>;

std::string filled(std::string_view pattern, std::string_view filling) {
  std::string text(pattern);
  for (std::size_t at = 0; (at = text.find('@', at)) != std::string::npos; at += filling.size()) {
    text.replace(at, 1, filling);
  }
  return text;
}

std::string effect_holding(std::string_view members) {
  return filled(R"({"format": "cantrip.effect/1", "id": "e", @})", members);
}

std::string effect_of_layer(std::string_view members) {
  return effect_holding(filled(R"("layers": [{"id": "a", @}])", members));
}

std::string take_of_event(std::string_view members) {
  return filled(R"({"format": "cantrip.take/1", "events": [{@}]})", members);
}

Documents each_in(std::string_view pattern, Documents fillings) {
  for (std::string& filling : fillings) {
    filling = filled(pattern, filling);
  }
  return fillings;
}

class Schemas : public Program {
 protected:
  /// What the validator says of each document.
  std::vector<std::string> validate(std::string_view kind, const Documents& documents) const {
    std::string lines;
    for (const std::string& document : documents) {
      lines += JsonValue::parse(document).dump() + "\n";
    }
    folder.write("lines", lines);
    folder.write("schema.json", succeed(fmt::format("schema {}", kind), no_driver));
    const char* line =
        "cd \"$CANTRIP_TEST_FOLDER\" && " CANTRIP_VALIDATOR " schema.json lines >said";
    EXPECT_EQ(std::system(line), 0);

    std::vector<std::string> verdicts;
    std::istringstream said(bytes_of("said"));
    for (std::string verdict; std::getline(said, verdict);) {
      verdicts.push_back(verdict);
    }
    EXPECT_EQ(verdicts.size(), documents.size());
    return verdicts;
  }

  /// What `check --json` says of each.
  std::vector<JsonValue> check(const Documents& documents, std::string files = "") const {
    for (std::size_t index = 0; index < documents.size(); ++index) {
      const std::string name = fmt::format("{}.json", index);
      folder.write(name, documents[index]);
      files += " " + name;
    }
    std::vector<JsonValue> verdicts = JsonValue::parse(run("check --json " + files).out).children;
    verdicts.erase(verdicts.begin(), verdicts.end() - static_cast<int>(documents.size()));
    return verdicts;
  }

  /// Both the schema and the reader must take the sound ones, and refuse the faulty ones.
  void expect_verdicts(std::string_view kind, Documents sound, const Documents& faulty,
                       const std::string& effect_file = "") const {
    const std::size_t sound_count = sound.size();
    Documents all = std::move(sound);
    all.insert(all.end(), faulty.begin(), faulty.end());
    const std::string option = effect_file.empty() ? "" : " --effect " + effect_file;
    const std::vector<std::string> by_schema = validate(std::string(kind) + option, all);
    const std::vector<JsonValue> by_reader = check(all, effect_file);
    for (std::size_t index = 0; index < all.size(); ++index) {
      SCOPED_TRACE(all[index].substr(0, 200));
      EXPECT_EQ(by_schema.at(index) == "ok", index < sound_count) << by_schema.at(index);
      EXPECT_EQ(by_reader.at(index).find("ok")->number != 0.0, index < sound_count);
    }
  }
};

Documents shipped_texts(std::initializer_list<const char*> folders) {
  Documents texts;
  for (const char* name : folders) {
    for (const ContentFile& file : shipped_files(name)) {
      texts.push_back(file.text);
    }
  }
  return texts;
}

TEST_F(Schemas, EffectsAreJudgedAsTheReaderJudgesThem) {
  Documents sound = shipped_texts({"effects", "stage", "templates"});
  for (const LayerStarter& starter : layer_starters()) {
    sound.push_back(effect_holding(filled(R"("layers": [@])", starter.layer.dump())));
  }
  sound.push_back(effect_of_layer(R"("type": "MARK", "style": "Cracks", "$comment": ["a", 1])"));
  sound.push_back(R"({"$schema": "s.json", "format": "Cantrip.Effect/1", "id": "火", "layers": [],
                      "params": {"$comment": "x", "a": 1, "b": true, "c": [1, 0, 0]}})");
  expect_verdicts("effect", sound,
                  {effect_of_layer(R"("type": "light", "radus": 2)"),
                   effect_of_layer(R"("type": "LIGHT", "gravity": [0, 1, 0])"),
                   effect_of_layer(R"("type": "light", "radius": true)"),
                   effect_of_layer(R"("type": "light", "radius": -1)"),
                   effect_of_layer(R"("type": "light", "color": "#12345")"),
                   effect_of_layer(R"("type": "light", "color": [20000, 0, 0])"),
                   effect_of_layer(R"("type": "light", "start": {"keys": [[0, 1]]})"),
                   effect_of_layer(R"("type": "light", "radius": {"keys": []})"),
                   effect_of_layer(R"("type": "lihgt")"), effect_of_layer(R"("start": 1)"),
                   effect_holding(R"("layers": [], "cast": {"shape": "cone"})"),
                   effect_holding(R"("layers": [], "cast": {"speed": 0})"),
                   effect_holding(R"("layers": [], "params": {"a": {"min": 0}})"),
                   effect_holding(R"("layers": [], "budget": {"lights": 1.5})"),
                   R"({"format": "cantrip.effect/1", "id": "a.b", "layers": []})"});
}

TEST_F(Schemas, BriefsAndRightsAreJudgedAsTheReadersJudgeThem) {
  const std::string brief = R"({"format": "cantrip.brief/1", "intent": ["a", "b"], @})";
  expect_verdicts(
      "brief",
      each_in(brief, {R"("phases": ["rough", {"name": "polish", "roles": "ART"}, "final"])",
                      R"("atlases": [{"name": "a.png", "sources": "b.png", "fps": [25, 2]}])",
                      R"("viewDistance": 9, "timeBudgets": {"peak": {"gpu": 2}})"}),
      each_in(brief, {R"("phases": [{"name": "a", "roles": ["boss"]}, "b"])",
                      R"("atlases": [{"name": "a.png"}])", R"("viewDistanse": 9)"}));
  const std::string rights = R"({"format": "cantrip.rights/1", "resources": [@]})";
  expect_verdicts("rights", each_in(rights, {R"({"files": ["*"], "license": "l", "credit": "c"})"}),
                  each_in(rights, {"", R"({"files": "*", "holder": "h"})"}));
}

TEST_F(Schemas, VariantsAreJudgedAsTheReaderJudgesThem) {
  folder.write("part.json", effect_holding(R"("params": {"size": 1}, "layers": [])"));
  const std::string of_effect = effect_holding(R"("layers": [], "variants": {@})");
  const std::string of_sprite = effect_of_layer(R"("type": "sprite", "variants": {@})");
  const std::string of_include = effect_of_layer(
      R"("type": "include", "effect": "part.json", "variants": {"reducedFlash": @})");
  expect_verdicts(
      "effect",
      {filled(of_effect, R"("reducedFlash": {"glow": 0.5}, "highContrast": {}, "$comment": 1)"),
       filled(of_sprite, R"("reducedMotion": {"enabled": false, "size": "2 * 3"}, "$comment": 1)"),
       filled(of_include, R"({"start": 1, "params": {"size": 2}})")},
      {filled(of_effect, R"("reducedFlash": {"speed": 2})"),
       filled(of_effect, R"("reducedFlash": {"glow": -1})"), filled(of_effect, R"("calm": {})"),
       filled(of_sprite, R"("calm": {})"), filled(of_sprite, R"("reducedFlash": 1)"),
       filled(of_sprite, R"("reducedFlash": {"sise": 1})"),
       filled(of_sprite, R"("reducedFlash": {"size": true})"),
       filled(of_sprite, R"("reducedFlash": {"start": []})"),
       filled(of_sprite, R"("reducedFlash": {"type": "light"})"),
       filled(of_sprite, R"("reducedFlash": {"variants": {}})"),
       filled(of_sprite, R"("reducedFlash": {"texture": "a.png"})"),
       filled(of_include, R"({"effect": "part.json"})"), filled(of_include, R"({"size": 2})")});
}

TEST_F(Schemas, ScenariosAreJudgedAsTheReaderJudgesThem) {
  Documents sound = shipped_texts({"scenarios", "templates/scenarios"});
  sound.emplace_back(R"({"entities": [{"type": "Stage"}]})");
  expect_verdicts(
      "scenario", sound,
      each_in(R"({"entities": [{@}]})",
              {R"("type": "stag")", R"("type": "stage", "name": "a")",
               R"("type": "view", "name": 1, "pos": [0, 1, 0], "look": [0, 0, 1])",
               R"("type": "view", "name": "a", "pos": [0, 1, 0], "look": [0, 0, 1], "fov": 170)"}));
}

TEST_F(Schemas, AtlasesAreJudgedAsTheReaderJudgesThem) {
  write_png(folder.path() / "a.png", plain_image({4, 4}, red_pixel));
  succeed("atlas a.png --grid 2x2 -o made.png");
  const char* atlas = R"({"format": "cantrip.atlas/1",
                          "image": {"file": "a.png", "width": 4, "height": 4}, @})";
  const std::string framed =
      filled(atlas, R"("frames": [{"x": 0, "y": 0, "width": 4, "height": 4}], @)");
  Documents faulty = each_in(framed, {R"("padding": -1)", R"("timing": {"fps": {"numerator": 0}})",
                                      R"("encoding": {"alpha": "soft"})", R"("loop": true)"});
  faulty.push_back(filled(atlas, R"("frames": [])"));
  expect_verdicts(
      "atlas", {bytes_of("made.json"), filled(framed, R"("encoding": {"color": "sRGB"})")}, faulty);
}

TEST_F(Schemas, TakesAreJudgedAsTheReaderJudgesThem) {
  const char* every_event = R"({"format": "cantrip.take/1", "seed": 3, "events": [
      {"t": 0, "arm": "pyre", "at": [1, 6]}, {"t": 0, "disarm": true},
      {"t": 0, "cast": "fireWhip", "path": [[0, 2], [1, 6]], "accepted": true},
      {"t": 0, "hold": "fireBoost"}, {"t": 1, "dismiss": "fireBoost"}, {"t": 1, "walk": [0, 1]},
      {"t": 1, "set": "pyre.crown.count", "value": "blades / 2"}, {"t": 1, "marker": "here"},
      {"t": 1, "camera": {"pos": [0, 5, 0], "look": [0, 0, 5], "fov": 30}},
      {"t": 2, "camera": "Orbit"}, {"t": 2, "tool": false}, {"t": 2, "clear": true}]})";
  expect_verdicts(
      "take", {every_event},
      each_in(
          take_of_event("@"),
          {R"("t": 0, "cats": "pyre")", R"("t": "0", "cast": "pyre")", R"("t": -1, "cast": "pyre")",
           R"("t": 0, "tool": true)", R"("t": 0, "tool": false, "at": [0, 1])",
           R"("t": 0, "clear": false)", R"("t": 0, "set": "post.grain")",
           R"("t": 0, "clear": true, "at": [0, 1])", R"("t": 0, "clear": true, "disarm": true)",
           R"("t": 0, "cast": "fireWhip", "at": [0, 5], "path": [[0, 5]])"}));
}

TEST_F(Schemas, PresetsMaySplitAPathAnywhereAndNameAnAddedEffect) {
  folder.write("e.json", effect_holding(R"("params": {"a": 1},
                                           "layers": [{"id": "a", "type": "haze"}])"));
  const char* preset = R"({"format": "cantrip.preset/1", @})";
  expect_verdicts(
      "preset",
      each_in(preset, {R"("post": {"grain": 0}, "post.bloom": 0, "e": {"a": 2, "a.radius": "a"})",
                       R"("e": {"a": {"radius": {"keys": [[0, 1]]}}}, "e.a.height": 2)",
                       R"("e.a": {"radius": 1})"}),
      each_in(preset, {R"("post": {"grian": 0})", R"("post.grain": "1")", R"("post.grain": -1)",
                       R"("e.a.start": {"keys": [[0, 1]]})"}),
      "e.json");
}

TEST_F(Schemas, KeyFilesAreJudgedAsTheReaderJudgesThem) {
  const char* keys = R"({"format": "cantrip.keys/1", @})";
  expect_verdicts("keys",
                  each_in(keys, {R"("window": {"pause": "ctrl+[", "help": null})",
                                 R"("abilities": {"pyre": "Ctrl+F12", "absent": "^"})"}),
                  each_in(keys, {R"("window": {"puase": "J"})", R"("window": {"pause": 1})",
                                 R"("abilities": {"pyre": "F13"})"}));
}

/// One field of each type, steady or not, in every form that any field takes.
TEST_F(Schemas, EachTypeOfFieldTakesTheFormsThatItsReaderTakes) {
  const Documents forms{"@",
                        R"("@")",
                        "true",
                        "null",
                        R"("#102030")",
                        "[]",
                        "[@]",
                        "[@, @]",
                        R"([@, "@", @])",
                        "[@, @, @, @]",
                        "[[0, @], [1, @]]",
                        "[[2, @]]",
                        R"(["#102030", [1, 1, 1]])",
                        R"([[0.5, "#102030"]])",
                        R"([@, {"keys": [[0, @]]}])",
                        "[@, @, @, @, @, @, @, @, @]",
                        "2e9",
                        "[2e9, 2e9]"};
  std::set<std::pair<FieldType, Formulas>> seen;
  Documents documents;
  for (const LayerType& type : layer_types()) {
    for (const FieldFacts& facts : layer_field_facts(type)) {
      const Field& field = *facts.field;
      if (field.min > 1.0 || field.max < 1.0 || !seen.emplace(field.type, facts.formulas).second) {
        continue;
      }
      const std::string member = fmt::format(R"("type": "{}", "{}": )", type.name, field.name);
      for (const std::string& form : forms) {
        documents.push_back(effect_of_layer(member + filled(form, "1")));
      }
      const std::string value = field.type == FieldType::boolean ? "1" : facts.usual->dump();
      documents.push_back(effect_of_layer(member + filled(R"({"keys": [[0, @]]})", value)));
    }
  }
  const std::vector<std::string> verdicts = validate("effect", documents);
  for (std::size_t index = 0; index < documents.size(); ++index) {
    Report report;
    const std::vector<Diagnostic> faults =
        faults_of([&] { read_scene_effect(JsonDocument(documents[index], "", report)); });
    EXPECT_EQ(verdicts.at(index) == "ok", faults.empty()) << documents[index] << "\n"
                                                          << verdicts.at(index);
  }
}

/// An object that a reader looks into, with "@" where a member can be added.
struct ReadObject {
  const char* kind;
  std::string_view definition;  ///< Empty for the whole file.
  std::string document;
};

std::vector<ReadObject> read_objects() {
  std::vector<ReadObject> objects{
      {"effect", "", effect_holding(R"(@, "layers": [])")},
      {"effect", "cast", effect_holding(R"("layers": [], "cast": {@})")},
      {"effect", "budget", effect_holding(R"("layers": [], "budget": {@})")},
      {"effect", "param", effect_holding(R"("layers": [], "params": {"a": {"value": 1, @}})")},
      {"effect", "numberKeys", effect_of_layer(R"("type": "haze", "radius": {@})")},
      {"scenario", "", R"({"format": "cantrip.scenario/1", @})"},
      {"take", "", R"({"format": "cantrip.take/1", @})"},
      {"take", "shot", take_of_event(R"("t": 0, "camera": {@})")},
      {"take", "event", take_of_event(R"(@, "cast": "pyre", "hold": "pyre", "dismiss": "pyre",
          "clear": true, "walk": [0, 0], "set": "post.grain", "camera": "orbit", "arm": "pyre",
          "disarm": true, "marker": "a", "move": [0, 0], "caster": [0, 0], "reset": true)")},
      {"keys", "", R"({"format": "cantrip.keys/1", @})"}};
  for (const char* type : {"stage", "caster", "view"}) {
    objects.push_back(
        {"scenario", type, fmt::format(R"({{"entities": [{{"type": "{}", @}}]}})", type)});
  }
  for (const LayerType& type : layer_types()) {
    objects.push_back(
        {"effect", type.name, effect_of_layer(fmt::format(R"("type": "{}", @)", type.name))});
  }
  return objects;
}

std::vector<std::string> keys_in_schema(const JsonValue& schema, std::string_view definition) {
  const JsonValue* object =
      definition.empty() ? &schema : schema.find("definitions")->find(definition);
  if (const JsonValue* forms = object->find("anyOf")) {
    object = &forms->children.front();
  }
  std::vector<std::string> keys;
  for (const JsonValue& property : object->find("properties")->children) {
    if (!is_annotation(property.key)) {
      keys.push_back(property.key);
    }
  }
  return keys;
}

std::string remedy_of(const JsonValue& verdict, std::string_view fault) {
  for (const JsonValue& error : verdict.find("errors")->children) {
    if (error.text_of("id") == fault) {
      return std::string(error.text_of("remedy"));
    }
  }
  return {};
}

/// The remedy for a name like no other lists the known names, or counts them if they are many.
void expect_remedy_covers(const std::string& remedy, const std::vector<std::string>& names) {
  constexpr std::string_view listing = "use one of ";
  if (!remedy.starts_with(listing)) {
    EXPECT_THAT(remedy, ::testing::HasSubstr(fmt::format("of {} known names", names.size())));
    return;
  }
  std::vector<std::string> listed;
  std::istringstream words(remedy.substr(listing.size()));
  for (std::string name; std::getline(words >> std::ws, name, ',');) {
    listed.push_back(name);
  }
  EXPECT_THAT(listed, ::testing::UnorderedElementsAreArray(names));
}

TEST_F(Schemas, EachObjectHasTheKeysThatItsReaderAsksFor) {
  const std::vector<ReadObject> objects = read_objects();
  Documents documents;
  std::map<std::string, JsonValue> schemas;
  for (const ReadObject& object : objects) {
    documents.push_back(filled(object.document, R"("################": 0)"));
    if (!schemas.contains(object.kind)) {
      schemas[object.kind] = JsonValue::parse(succeed(fmt::format("schema {}", object.kind)));
    }
  }
  documents.emplace_back(R"({"entities": [{"type": "################"}]})");
  const std::vector<JsonValue> verdicts = check(documents);
  for (std::size_t index = 0; index < objects.size(); ++index) {
    SCOPED_TRACE(documents[index]);
    expect_remedy_covers(remedy_of(verdicts.at(index), "json.unknown-key"),
                         keys_in_schema(schemas[objects[index].kind], objects[index].definition));
  }

  std::vector<std::string> entity_types;
  for (const JsonValue& definition : schemas["scenario"].find("definitions")->children) {
    entity_types.push_back(definition.key);
  }
  std::erase(entity_types, "entity");
  std::erase_if(entity_types, [](const std::string& name) { return name.starts_with("part."); });
  const JsonValue& unknown_type = verdicts.back().find("errors")->children.at(0);
  expect_remedy_covers(std::string(unknown_type.text_of("remedy")), entity_types);
}

TEST_F(Schemas, ActionsAreJudgedAsTheReaderJudgesThem) {
  const std::string action = R"({"format": "cantrip.action/1", "id": "a", @})";
  const std::string step = filled(action, R"("steps": [{"id": "s", @}])");
  const std::string idling = filled(action, R"("steps": [{"id": "s", "clip": "Idle"}], @)");
  const std::string cue = filled(action, R"("steps": [{"id": "s", "clip": "Cast_Thrust"}],
    "cues": [{"id": "b", "effect": "castFlash"}, {"id": "c", "effect": "castFlash", @}])");

  Documents sound = shipped_texts({"actions", "templates/actions"});
  sound.push_back(filled(step, R"("hold": 1, "$comment": "The rest pose")"));
  sound.push_back(filled(idling, R"("hide": "head", "markers": {"Idle": {"m": [0.1, 1]}})"));
  sound.push_back(filled(cue, R"("placement": "FOLLOW", "start": {"step": "s"},
    "end": {"step": "s", "marker": "release"}, "tail": {"seconds": 2, "mode": "captured"})"));
  sound.push_back(filled(cue, R"("start": {"cue": "b", "offset": 1}, "duration": 1,
    "params": {"tint": [1, 0, 0]})"));
  sound.push_back(filled(cue, R"("start": 0.5, "end": {"at": "end", "offset": -0.5})"));

  Documents faulty = each_in(
      cue, {R"("placement": "orbit")", R"("scale": 0)", R"("scale": [1, 2, 1])",
            R"("offset": [0, 1])", R"("start": "release")", R"("start": -1)",
            R"("start": {"pass": 1})", R"("start": {"marker": "release", "at": "end"})",
            R"("start": {"cue": "b", "step": "s"})", R"("start": {"cue": "b", "offset": -1})",
            R"("end": {"cue": "b"})", R"("end": 1, "duration": 1)", R"("tail": 2)",
            R"("tail": {"mode": "loose"})", R"("params": {"tint": "red"})", R"("ancor": "head")"});
  for (const char* members : {R"("clip": "Idle", "rate": 0)", R"("clip": "Idle", "repeat": 1.5)",
                              R"("rate": 1)", R"("clip": "Idle", "rootMotion": true)"}) {
    faulty.push_back(filled(step, members));
  }
  faulty.push_back(filled(action, R"("steps": [])"));
  faulty.push_back(filled(action, R"("cues": [])"));
  faulty.push_back(filled(idling, R"("markers": {"Idle": {"": 1}})"));
  faulty.push_back(filled(idling, R"("budget": {"particle": 1})"));
  expect_verdicts("action", sound, faulty);
}

TEST_F(Schemas, AKindWithNoSchemaIsBadUsage) {
  expect_failure("schema efect", 2, {"'efect'", "effect, scenario"});
  expect_failure("schema effect --effect e.json", 2, {"--effect"});
}

}  // namespace
}  // namespace cantrip::test

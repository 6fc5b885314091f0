// The schemas of takes and key files.
#include <algorithm>
#include <limits>

#include "author/file_schemas.hpp"
#include "author/schema_parts.hpp"
#include "core/time.hpp"
#include "scene/camera/steering.hpp"
#include "scene/handheld/handheld_event.hpp"
#include "scene/stroke.hpp"

namespace cantrip {
namespace {

JsonValue point_schema(std::size_t size) {
  return list_schema(number_schema("number", -max_coordinate, max_coordinate), size, size);
}

SchemaMembers with_shot(SchemaMembers members) {
  members.push_back({"pos", described("The eye, in metres", point_schema(3))});
  members.push_back({"look", described("The point that it faces, in metres", point_schema(3))});
  members.push_back({"fov", described("Vertical field of view, in degrees. Or else camera.fov",
                                      number_schema("number", min_fov, max_fov))});
  return members;
}

/// Any text, of which an editor offers these.
JsonValue text_such_as(std::span<const std::string> examples) {
  JsonValue schema = schema_of_type("string");
  schema.set("examples", list_of_texts(SchemaNames(examples.begin(), examples.end())));
  return schema;
}

std::vector<std::string> short_paths(std::span<const Parameter> table) {
  std::vector<std::string> paths;
  for (const Parameter& parameter : table) {
    if (std::ranges::count(parameter.path, '.') == 1 && parameter.applies()) {
      paths.push_back(parameter.path);
    }
  }
  return paths;
}

/// The keys that say what happened. An event has exactly one of them.
SchemaMembers event_verbs(std::span<const Parameter> table) {
  const JsonValue effect = schema_named("effectId");
  const JsonValue yes = JsonValue::parse(R"({"const": true})");
  const JsonValue flag = schema_of_type("boolean");
  const JsonValue bearing = tuple_schema({number_schema("number", -max_coordinate, max_coordinate),
                                          number_schema("number", -steepest_look, steepest_look)});
  const JsonValue camera = any_of_schemas({schema_named("shot"), choice_schema({{"orbit"}})});
  return {
      {"cast", described("Casts an effect", effect)},
      {"hold", described("Keeps its running cast from ending", effect)},
      {"dismiss", described("Sends its running casts into their endings", effect)},
      {"clear", described("Removes every cast at once", yes)},
      {"walk", described("Walks along [X, Z] until told otherwise. [0, 0] stops", point_schema(2))},
      {"set", described("The path of a parameter to change", text_such_as(short_paths(table)))},
      {"camera", described("Holds the camera, or gives it back to its mode", camera)},
      {"arm", described("Shows an ability's indicator, or moves it", effect)},
      {"disarm", described("Puts the indicator away", yes)},
      {"marker", described("Names this moment", schema_of_type("string"))},
      {"mode", described("Hands the camera to flying, walking or casting",
                         choice_schema(camera_mode_names))},
      {"move",
       described("Flies or walks [RIGHT, UP, AHEAD] or [RIGHT, AHEAD] until told otherwise",
                 list_schema(number_schema("number", -max_coordinate, max_coordinate), 2, 3))},
      {"look", described("Degrees from +Z toward +X, and above the horizon", bearing)},
      {"jump", described("Jumps, if the feet have a hold", yes)},
      {"speed", described("Of a flight, in metres a second",
                          number_schema("number", as_written(slowest_flight), fastest_flight))},
      {"view", described("Goes to one of the scenario's views", schema_of_type("string"))},
      {"use", described("Presses what is in the middle of the picture, or lets go", flag)},
      {"caster", described("Brings the caster in, before the camera or at [X, Z], or takes it out",
                           any_of_schemas({flag, point_schema(2)}))},
      {"tool",
       described(
           "Takes up a world's tool, which acts if there is an at. False puts it away",
           any_of_schemas({schema_of_type("string"), JsonValue::parse(R"({"const": false})")}))},
      {"reset", described("Puts running water back as it was at the start", yes)},
      {"handheld",
       described("What is done with the handheld", JsonValue::parse(handheld_event_schema()))}};
}

JsonValue event_schema(std::span<const Parameter> table) {
  SchemaMembers members = event_verbs(table);
  JsonValue one_verb = JsonValue::array();
  for (const SchemaMember& verb : members) {
    one_verb.children.push_back(object_of({{"required", list_of_texts({{verb.name}})}}));
  }
  const SchemaMembers details{
      {"t", described("When it happens, in seconds", number_schema("number", 0.0, max_seconds))},
      {"at", described("[X, Z] of a tool, or of a cast or an aim, which is [0, 8] if left out",
                       point_schema(2))},
      {"path", described("The points of a stroke, each [X, Z]",
                         list_schema(point_schema(2), 1, most_stroke_points))},
      {"accepted",
       described("The cast stands, whatever its range and cooldown", schema_of_type("boolean"))},
      {"heading", described("Degrees from +Z toward +X that a caster at [X, Z] faces",
                            number_schema("number", -360.0, 360.0))},
      {"of", described("The world that a tool or a reset is meant for", schema_of_type("string"))},
      {"run", described("The move is in a hurry", schema_of_type("boolean"))},
      {"value", described("What the parameter is set to", JsonValue::object())}};
  members.insert(members.end(), details.begin(), details.end());

  JsonValue schema = object_schema(std::move(members), {"t"});
  schema.set("oneOf", std::move(one_verb));
  schema.set("dependencies", JsonValue::parse(R"({
    "at": {"anyOf": [{"required": ["cast"]}, {"required": ["arm"]},
                     {"required": ["tool"], "properties": {"tool": {"type": "string"}}}],
           "not": {"required": ["path"]}},
    "of": {"anyOf": [{"required": ["tool"]}, {"required": ["reset"]}]},
    "path": {"anyOf": [{"required": ["cast"]}, {"required": ["arm"]}]},
    "accepted": ["cast"],
    "run": ["move"],
    "heading": ["caster"],
    "set": ["value"],
    "value": ["set"]
  })"));
  return schema;
}

SchemaMembers chord_members(std::span<const std::string> names) {
  SchemaMembers members;
  for (const std::string& name : names) {
    members.push_back({name, schema_named("chord")});
  }
  return members;
}

}  // namespace

JsonValue take_schema(std::span<const std::string> effect_ids, std::span<const Parameter> table) {
  const JsonValue seed = number_schema("integer", 0.0, std::numeric_limits<uint>::max());
  const JsonValue events = list_schema(schema_named("event"));
  return schema_document(
      "take",
      object_schema({format_member("take"),
                     {"seed", described("Rolls every cast differently, as --seed does", seed)},
                     {"events", described("What happened, in any order", events)}},
                    {"format", "events"}),
      {{"event", event_schema(table)},
       {"shot", object_schema(with_shot({}), {"pos", "look"})},
       {"effectId", text_such_as(effect_ids)}});
}

JsonValue keys_file_schema(std::span<const std::string> window_actions,
                           std::span<const std::string> abilities,
                           std::span<const std::string> chords) {
  const JsonValue chord = any_of_schemas(
      {choice_schema(SchemaNames(chords.begin(), chords.end())), schema_of_type("null")});
  JsonValue by_ability = object_schema(chord_members(abilities));
  by_ability.set("additionalProperties", schema_named("chord"));
  JsonValue by_offer = object_schema({});
  by_offer.set("additionalProperties", schema_named("chord"));
  return schema_document(
      "keys",
      object_schema({format_member("keys"),
                     {"window", described("Keys for the window's own actions",
                                          object_schema(chord_members(window_actions)))},
                     {"abilities", described("Keys for abilities, by id", by_ability)},
                     {"worlds", described("Keys for what worlds offer, such as tool.dig or reset",
                                          by_offer)}},
                    {"format"}),
      {{"chord", described("A key, with or without Ctrl+, or null for none", chord)}});
}

}  // namespace cantrip

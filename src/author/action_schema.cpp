#include "action/action.hpp"
#include "action/recipe/limits.hpp"
#include "author/field_schema.hpp"
#include "author/file_schemas.hpp"
#include "fx/file_limits.hpp"

namespace cantrip {
namespace {

JsonValue action_text_schema(std::string_view help) {
  return described(help, schema_of_type("string"));
}

JsonValue action_seconds_schema(double least = 0.0) {
  return number_schema("number", least, longest_action);
}

JsonValue one_or_list_schema(const JsonValue& item) {
  return any_of_schemas({item, list_schema(item)});
}

JsonValue clip_markers_schema() {
  JsonValue of_a_clip = table_schema(one_or_list_schema(action_seconds_schema()));
  of_a_clip.set("propertyNames", object_of({{"minLength", JsonValue::of_number(1)},
                                            {"maxLength", JsonValue::of_number(longest_id)}}));
  return table_schema(std::move(of_a_clip));
}

JsonValue action_step_schema() {
  std::vector<FieldFacts> facts = plain_field_facts(schema_of<StepSettings>());
  for (FieldFacts& one : facts) {
    if (one.field->offset == offsetof(StepSettings, to)) {
      one.usual.reset();  // It is the clip's end.
    }
  }
  const SchemaMembers members{
      {"id", id_schema("Unique among the steps")},
      {"clip", action_text_schema("What it plays. With only a hold, it keeps the rest pose")}};
  JsonValue schema = object_schema(with_fields(members, facts), {"id"});
  schema.set("anyOf", JsonValue::parse(R"([{"required": ["clip"]}, {"required": ["hold"]}])"));
  return schema;
}

/// Seconds from the action's start, or a place in its motion.
JsonValue motion_moment_schema() {
  const Field& repeat = *schema_of<StepSettings>().find("repeat");
  JsonValue place = object_schema(
      {{"step", action_text_schema("A step's id. It stands for the step's start")},
       {"marker", action_text_schema("A marker. It needs a step only if several have it")},
       {"at", described("Which end of the step, or with no step, of the motion",
                        choice_schema({{"start", "end"}}))},
       {"pass", described("Which of the step's repeats, from 1",
                          number_schema("integer", repeat.min, repeat.max))},
       {"offset", described("Seconds after that, or below 0 before it",
                            action_seconds_schema(-longest_action))}});
  place.set("dependencies", JsonValue::parse(R"({
    "marker": {"not": {"required": ["at"]}},
    "pass": {"anyOf": [{"required": ["step"]}, {"required": ["marker"]}]}
  })"));
  return any_of_schemas({action_seconds_schema(), std::move(place)});
}

JsonValue cue_start_schema() {
  const JsonValue after_a_cue = object_schema(
      {{"cue", action_text_schema("An earlier cue. It stands for the end of its emission")},
       {"offset", described("Seconds after that", action_seconds_schema())}},
      {"cue"});
  return any_of_schemas({schema_named("moment"), after_a_cue});
}

JsonValue cue_tail_schema() {
  const JsonValue mode =
      with_default(JsonValue::of_text(tail_mode_names.front()), choice_schema(tail_mode_names));
  return object_schema(
      {{"seconds",
        described("The longest that it drains. If it is left out, for as long as that takes",
                  action_seconds_schema())},
       {"mode", described("It goes on following its anchor, or stays where that was", mode)}});
}

JsonValue action_cue_schema() {
  const JsonValue value =
      any_of_schemas({schema_of_type("number"), schema_of_type("boolean"), plain_color_schema()});
  const SchemaMembers members{
      {"id", id_schema("Unique among the cues")},
      {"effect", action_text_schema("An effect's id, or its file from this one's folder")},
      {"params", described("Values for that effect's params", table_schema(value))},
      {"anchor", action_text_schema("A node of the model. If it is left out, the actor's place")},
      {"start", described("When it starts. If it is left out, at once", cue_start_schema())},
      {"end", described("When its emission ends", any_of_schemas({schema_named("moment")}))},
      {"duration",
       described("Seconds of emission, in place of an end", action_seconds_schema(0.001))},
      {"tail", described("What becomes of it after its emission", cue_tail_schema())}};
  JsonValue schema = object_schema(
      with_fields(members, plain_field_facts(schema_of<CueSettings>())), {"id", "effect"});
  schema.set("not", JsonValue::parse(R"({"required": ["end", "duration"]})"));
  return schema;
}

}  // namespace

JsonValue action_schema() {
  const JsonValue texts = one_or_list_schema(schema_of_type("string"));
  const SchemaMembers members{
      format_member("action"),
      {"id", id_schema("Names it in events")},
      {"name", action_text_schema("Its title")},
      {"model", action_text_schema("A model's file. If it is left out, the built-in figure")},
      {"clips", described("Files whose clips are bound to the model", texts)},
      {"hide", described("Nodes whose meshes are left out, such as spare props", texts)},
      {"markers",
       described("For each clip, names for moments of it, in seconds", clip_markers_schema())},
      {"steps", described("Spans of clips, which play one after another",
                          list_schema(schema_named("step"), 1, most_steps))},
      {"cues", described("Effects, each bound to a place and a time",
                         list_schema(schema_named("cue"), 0, most_cues))},
      {"budget", described("What one play may cost. Derived if left out", budget_schema())}};
  return schema_document(
      "action",
      object_schema(with_fields(members, plain_field_facts(schema_of<ActionSettings>())),
                    {"format", "id", "steps"}),
      {{"step", action_step_schema()},
       {"cue", action_cue_schema()},
       {"moment", motion_moment_schema()}});
}

}  // namespace cantrip

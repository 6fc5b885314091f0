#include <algorithm>

#include <fmt/core.h>

#include "author/file_schemas.hpp"
#include "author/layer_reference.hpp"
#include "cli/commands.hpp"
#include "cli/file_kinds.hpp"
#include "cli/messages.hpp"
#include "editor/keymap.hpp"
#include "review/review_schemas.hpp"
#include "scene/scene.hpp"

namespace cantrip {
namespace {

constexpr const char* schema_notes =
    R"(A text editor completes and checks a file whose "$schema" key names the saved schema.
'layers' is no schema, but the reference of every layer type and field, in Markdown.

Examples:
  cantrip schema effect > effect.schema.json
  cantrip schema preset --effect my.effect.json > preset.schema.json)";

std::vector<std::string> every_chord_text() {
  std::vector<std::string> texts;
  for (const bool control : {false, true}) {
    for (int code = 0; code <= static_cast<int>(Key::f12); ++code) {
      if (const auto key = static_cast<Key>(code); !key_name(key).empty()) {
        texts.push_back(Chord{key, control}.text());
      }
    }
  }
  return texts;
}

/// Of a kind of file that names what is in a scene.
JsonValue schema_in_scene(std::string_view kind, const SceneSetup& setup) {
  Report report;
  const Scene scene(setup, report);
  settle(report);
  if (kind == "preset") {
    return preset_schema(scene.parameters());
  }
  if (kind == "take") {
    std::vector<std::string> ids(scene.effects().size());
    std::ranges::transform(scene.effects(), ids.begin(), &Effect::id);
    return take_schema(ids, scene.parameters());
  }
  std::vector<std::string> abilities;
  for (const Effect* ability : scene.abilities()) {
    abilities.push_back(ability->id());
  }
  return keys_file_schema(window_action_names(), abilities, every_chord_text());
}

class SchemaCommand final : public Command {
 public:
  Usage usage() override {
    return {
        .name = "schema",
        .summary = "Print the JSON Schema of a kind of file",
        .options = {{"KIND", "", &kind_,
                     "effect, scenario, action, take, preset, keys, atlas, brief, rights or layers",
                     true},
                    {"--effect", "FILE", &effects_,
                     "An effect that a take, a preset or keys may name (repeatable)"}},
        .notes = schema_notes};
  }

  int run() override {
    const std::string kind =
        parse_file_kind(kind_, {"effect", "scenario", "action", "take", "preset", "keys", "atlas",
                                "brief", "rights", "layers"});
    fmt::print("{}", text_of_kind(kind));
    return 0;
  }

 private:
  std::string text_of_kind(std::string_view kind) const {
    if (kind == "take" || kind == "preset" || kind == "keys") {
      return schema_in_scene(kind, {.effects = {effects_.begin(), effects_.end()}}).file_text();
    }
    if (!effects_.empty()) {
      throw bad_input({.id = "cli.usage",
                       .place = "--effect",
                       .cause = fmt::format("changes nothing in 'schema {}'", kind),
                       .remedy = "leave it out"});
    }
    if (kind == "layers") {
      return layer_reference();
    }
    if (kind == "atlas") {
      return atlas_schema().file_text();
    }
    if (kind == "brief" || kind == "rights") {
      return (kind == "brief" ? brief_schema() : rights_schema()).file_text();
    }
    if (kind == "action") {
      return action_schema().file_text();
    }
    return (kind == "effect" ? effect_schema() : scenario_schema()).file_text();
  }

  std::string kind_;
  std::vector<std::string> effects_;
};

}  // namespace

std::unique_ptr<Command> schema_command() {
  return std::make_unique<SchemaCommand>();
}

}  // namespace cantrip

#include "editor/key_file.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "platform/folders.hpp"
#include "schema/json.hpp"
#include "schema/json_writer.hpp"

namespace cantrip {
namespace {

constexpr std::string_view key_section(bool of_abilities) {
  return of_abilities ? "abilities" : "window";
}

std::optional<Chord> read_chord(const JsonNode& node) {
  if (node.is_null()) {
    return Chord{};
  }
  const std::optional<std::string> text = node.string();
  if (!text) {
    return std::nullopt;
  }
  const std::optional<Chord> chord = parse_chord(*text);
  if (!chord) {
    node.error("keys.unknown", node.describe() + " is not the name of a key",
               "use a letter, a digit, a name such as F5 or Space, one of those after Ctrl+ or "
               "Ctrl+Shift+, or null");
  }
  return chord;
}

}  // namespace

KeyFile read_key_file(const Path& path, Report& report) {
  const JsonDocument document = JsonDocument::load(path, report);
  const JsonNode root = document.root();
  root.expect_format("keys");
  const std::vector<std::string> actions = window_action_names();
  KeyFile file{path};
  for (const bool is_ability : {false, true}) {
    for (const JsonNode& entry : root[key_section(is_ability)].members()) {
      const std::string name(entry.key());
      if (!is_ability && std::ranges::find(actions, name) == actions.end()) {
        entry.error("keys.unknown-action", fmt::format("the window has no action '{}'", name),
                    suggest_name(name, actions));
      }
      if (const std::optional<Chord> chord = read_chord(entry)) {
        file.choices.push_back({is_ability, name, *chord, entry.file(), entry.path()});
      }
    }
  }
  document.finish();
  return file;
}

KeyFile read_usual_key_file(Report& report) {
  const std::optional<Path> folder = user_config_folder();
  if (!folder) {
    return {};
  }
  const Path path = *folder / "keys.json";
  std::error_code unreachable;
  return std::filesystem::exists(path, unreachable) ? read_key_file(path, report) : KeyFile{path};
}

std::string key_file_text(std::span<const KeyChoice> choices) {
  JsonWriter out(2);
  out.begin_object().member("format", "cantrip.keys/1");
  for (const bool is_ability : {false, true}) {
    out.key(key_section(is_ability)).begin_object();
    for (const KeyChoice& choice : choices) {
      if (choice.is_ability != is_ability) {
        continue;
      }
      if (choice.chord.key == Key::none) {
        out.key(choice.name).null();
      } else {
        out.member(choice.name, choice.chord.text());
      }
    }
    out.end_object();
  }
  return out.end_object().text() + "\n";
}

Keymap keymap_for(const Scene& scene, std::vector<KeyChoice> choices, Report& report) {
  std::vector<AbilityKey> abilities;
  for (const Effect* ability : scene.abilities()) {
    abilities.push_back({ability->id(), ability->name(), ability->cast()->key});
  }
  return {abilities, std::move(choices), report};
}

void check_key_file(const Path& path, const Scene& scene, Report& report) {
  Report found;
  keymap_for(scene, read_key_file(path, report).choices, found);
  for (Diagnostic& fault : found.warnings) {
    const bool is_error = fault.id == "keys.clash" && !fault.file.empty();
    (is_error ? report.errors : report.warnings).push_back(std::move(fault));
  }
  report.throw_errors();
}

}  // namespace cantrip

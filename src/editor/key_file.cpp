#include "editor/key_file.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "editor/world_offers.hpp"
#include "platform/folders.hpp"
#include "schema/json.hpp"
#include "schema/json_writer.hpp"

namespace cantrip {
namespace {

struct KeySection {
  std::string_view name;
  bool is_ability = false;
  bool is_offer = false;

  bool holds(const KeyChoice& choice) const {
    return choice.is_ability == is_ability && choice.is_offer == is_offer;
  }
};

constexpr std::array key_sections{KeySection{"window"},
                                  KeySection{.name = "abilities", .is_ability = true},
                                  KeySection{.name = "worlds", .is_offer = true}};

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
  for (const auto& [section, is_ability, is_offer] : key_sections) {
    for (const JsonNode& entry : root[section].members()) {
      const std::string name(entry.key());
      if (!is_ability && !is_offer && std::ranges::find(actions, name) == actions.end()) {
        entry.error("keys.unknown-action", fmt::format("the window has no action '{}'", name),
                    suggest_name(name, actions));
      }
      if (const std::optional<Chord> chord = read_chord(entry)) {
        file.choices.push_back({is_ability, name, *chord, entry.file(), entry.path(), is_offer});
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
  for (const KeySection& section : key_sections) {
    if (section.is_offer && std::ranges::none_of(choices, &KeyChoice::is_offer)) {
      continue;
    }
    out.key(section.name).begin_object();
    for (const KeyChoice& choice : choices) {
      if (!section.holds(choice)) {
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
  const std::vector<WorldOffer> offers = offers_of(scene);
  std::vector<OfferKey> offer_keys(offers.size());
  std::ranges::transform(offers, offer_keys.begin(), [](const WorldOffer& offer) {
    return OfferKey{offer.name(), offer.title, offer.key};
  });
  return {abilities, std::move(choices), report, offer_keys};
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

#include "editor/keymap.hpp"

#include <fmt/core.h>

namespace cantrip {

std::string Chord::text() const {
  return fmt::format("{}{}", control ? "Ctrl+" : "", key_name(key));
}

Keymap::Keymap() {
  bind("cancel", KeyAction::cancel, {Key::escape});
  bind("pause", KeyAction::pause, {character_key('P')});
  bind("panel", KeyAction::panel, {character_key('G')});
  bind("search", KeyAction::search, {.key = character_key('F'), .control = true});
  bind("quit", KeyAction::quit, {.key = character_key('Q'), .control = true});
}

void Keymap::bind(std::string_view name, KeyAction action, Chord chord) {
  bindings_.push_back({std::string(name), action, chord, chord.text()});
}

void Keymap::bind_ability(std::string_view id, std::string_view key, Report& report) {
  if (key.empty()) {
    return;
  }
  const std::optional<Key> known = parse_key(key);
  if (!known) {
    report.warn({.id = "keys.unknown",
                 .place = std::string(id),
                 .cause = fmt::format("'{}' is not the name of a key", key),
                 .remedy = "set its cast.key to a letter, a digit or a name such as F5 or Space"});
  } else if (const KeyBinding* taken = find(Chord{*known})) {
    report.warn(
        {.id = "keys.clash",
         .place = std::string(id),
         .cause = fmt::format("the key {} is already taken by {}", taken->label, taken->name),
         .remedy = "change its cast.key, or click its slot to arm it"});
  } else {
    bind(id, KeyAction::arm, {*known});
  }
}

const KeyBinding* Keymap::find(Chord chord) const {
  const auto found = std::ranges::find(bindings_, chord, &KeyBinding::chord);
  return found != bindings_.end() ? &*found : nullptr;
}

const KeyBinding* Keymap::find(const input::KeyChange& change) const {
  if (!change.down || change.repeat || change.modifiers.alt) {
    return nullptr;
  }
  return find(Chord{change.key, change.modifiers.control});
}

std::string_view Keymap::label_of(KeyAction action) const {
  const auto found = std::ranges::find(bindings_, action, &KeyBinding::action);
  return found != bindings_.end() ? found->label : std::string_view();
}

std::string_view Keymap::label_of_ability(std::string_view id) const {
  const auto found = std::ranges::find_if(bindings_, [&](const KeyBinding& binding) {
    return binding.action == KeyAction::arm && binding.name == id;
  });
  return found != bindings_.end() ? found->label : std::string_view();
}

}  // namespace cantrip

#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "platform/input.hpp"

namespace cantrip {

enum class KeyAction { cancel, pause, panel, search, quit, arm };

/// A key, with or without Ctrl.
struct Chord {
  Key key = Key::none;
  bool control = false;

  std::string text() const;
  bool operator==(const Chord&) const = default;
};

struct KeyBinding {
  std::string name;  ///< Such as "pause", or an ability's id.
  KeyAction action = KeyAction::cancel;
  Chord chord;
  std::string label;  ///< The chord, as a key cap shows it.
};

/// Every key of the window, in one table. No chord has two meanings.
class Keymap {
 public:
  /// With the window's own keys.
  Keymap();

  /// If the key is unknown or taken, warns and leaves the ability without one.
  void bind_ability(std::string_view id, std::string_view key, Report& report);

  /// What a press does. A release, a repeat or a press with Alt does nothing.
  const KeyBinding* find(const input::KeyChange& change) const;

  /// Empty if it has no key.
  std::string_view label_of(KeyAction action) const;
  std::string_view label_of_ability(std::string_view id) const;

  std::span<const KeyBinding> bindings() const { return bindings_; }

 private:
  const KeyBinding* find(Chord chord) const;
  void bind(std::string_view name, KeyAction action, Chord chord);

  std::vector<KeyBinding> bindings_;
};

}  // namespace cantrip

#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "platform/input.hpp"
#include "scene/camera/steering.hpp"

namespace cantrip {

enum class KeyAction {
  walk_forward,
  walk_left,
  walk_back,
  walk_right,
  cancel,
  clear,
  pause,
  panel,
  search,
  help,
  quit,

  // Each from here on gives up its usual key to any action above, any ability and any choice.
  rise,
  sink,
  hurry,
  jump,
  use,
  fly_mode,
  walk_mode,
  cast_mode,
  handheld,

  // The editor's.
  editor,
  undo,
  redo,
  save,
  save_as,
  open,
  new_effect,
  entities,
  screenshot,
  play,
  step_back,
  step_forward,
  rewind,
  recast,
  loop,
  loop_from,
  loop_to,
  marker,
  compare,
  add_layer,
  duplicate,
  copy,
  paste,
  rename,
  remove,
  handles,

  ability,
  offer,  ///< A world's tool, parameter or reset. It too gives up its usual key.
};

inline bool is_editor_action(KeyAction action) {
  return action >= KeyAction::editor && action < KeyAction::ability;
}

inline bool is_modest_action(KeyAction action) {
  return action >= KeyAction::rise && action != KeyAction::ability;
}

/// What the window is doing, which decides what a key means.
struct KeyContext {
  CameraMode mode = CameraMode::cast;
  bool is_editing = false;
};

/// A set of contexts: a bit for each mode in play, and then one for each in the editor.
using KeyScope = std::uint8_t;

/// A key, alone, with Ctrl, or with Ctrl and Shift. The default is no key at all.
struct Chord {
  Key key = Key::none;
  bool control = false;
  bool shift = false;

  std::string text() const;
  bool operator==(const Chord&) const = default;
};

/// Reads what `Chord::text` writes, in any letter case.
std::optional<Chord> parse_chord(std::string_view text);

/// Nothing for a release, a repeat, a press with Alt, or a modifier on its own other than Shift.
std::optional<Chord> chord_pressed(const input::KeyChange& change);

/// The names of the window's own actions, such as "pause".
std::vector<std::string> window_action_names();

struct AbilityKey {
  std::string_view id;
  std::string_view title;
  std::string_view key;  ///< As its file spells it. May be empty.
};

/// Of something that the worlds offer.
struct OfferKey {
  std::string name;
  std::string_view title;
  char key = 0;
};

/// A key that the user wants for an action in place of its usual one.
struct KeyChoice {
  bool is_ability = false;
  std::string name;
  Chord chord;
  std::string file;  ///< Where it was asked for, for messages.
  std::string place;
  bool is_offer = false;
};

struct KeyBinding {
  std::string name;  ///< Such as "pause", or an ability's id.
  std::string title;
  KeyAction action = KeyAction::cancel;
  uint ability = 0;
  uint offer = 0;
  Chord usual;
  Chord chord;
  std::string label;  ///< The chord, as a key cap shows it. Empty if there is none.

  /// Whether any other action may have its key for the asking.
  bool yields() const { return is_modest_action(action) && chord == usual; }

  /// Where it would work, with that chord.
  KeyScope scope_with(Chord own) const;

  /// Whether the two could not both have the chord that `other` has.
  bool contends_with(const KeyBinding& other) const;
};

/// Every action of the window and its key, in one table. In no context has a chord two meanings.
class Keymap {
 public:
  /// What cannot be had is a warning. A choice that clashes is set aside, so that both actions keep
  /// their keys. Of two usual keys that clash, the first in the table stays.
  Keymap(std::span<const AbilityKey> abilities, std::vector<KeyChoice> choices, Report& report,
         std::span<const OfferKey> offers = {});

  /// The window's own actions, then the abilities, and then the worlds' offers.
  std::span<const KeyBinding> bindings() const { return bindings_; }
  const KeyBinding& binding_of(KeyAction action) const;
  const KeyBinding& binding_of_ability(uint ability) const;
  const KeyBinding& binding_of_offer(uint offer) const;

  /// Empty if it has no key.
  std::string_view label_of(KeyAction action) const { return binding_of(action).label; }

  const KeyBinding* find(Chord chord, KeyContext context = {}) const;
  const KeyBinding* find(const input::KeyChange& change, KeyContext context = {}) const;

  /// An action that has a chord where `binding` would use it, and that holds on to it if any does.
  const KeyBinding* rival_of(const KeyBinding& binding, Chord chord) const;

  /// The key that puts the editor away: the handheld's, unless the editor's own has been changed.
  const KeyBinding& editor_closer() const;

  /// Gives a chord to one of `bindings()`. Its rivals get the old one in exchange, if they can.
  void rebind(const KeyBinding& binding, Chord chord);

  /// Goes back to the usual keys. Choices for abilities and offers that are not loaded are kept.
  void reset();
  bool is_usual() const;

  /// All that is worth saving, including choices that could not be had this time.
  std::span<const KeyChoice> choices() const { return choices_; }

 private:
  Chord wanted_by(const KeyBinding& binding) const;
  bool is_known(const KeyChoice& choice) const;
  void choose(const KeyBinding& binding, Chord chord);
  void resolve(Report& report);
  bool settle_a_clash(Report& report);

  std::vector<KeyBinding> bindings_;
  std::vector<KeyChoice> choices_;
  std::size_t first_offer_ = 0;
};

}  // namespace cantrip

#pragma once

#include "editor/key_file.hpp"

namespace cantrip {

/// The window's keys, and the rebinding of them: choose an action, then press a key. Every change
/// is saved.
class KeyEditor {
 public:
  KeyEditor(const Scene& scene, KeyFile file, Report& report);

  const Keymap& keys() const { return keys_; }

  /// Call it when the scene's abilities have changed.
  void list_abilities(const Scene& scene, Report& report);

  /// The action that the next press is for, if any.
  const KeyBinding* listener() const { return listener_; }

  /// One of `keys().bindings()`, or null to stop.
  void listen_for(const KeyBinding* binding);

  /// A key that is taken is refused once. Pressed again, it makes the two actions exchange keys.
  void press(Chord chord);

  void reset();

  /// What there is to say about the last step.
  struct Notice {
    std::string text;
    bool is_fault = false;
  };

  const Notice& notice() const { return notice_; }

 private:
  void save(const std::string& news);

  std::optional<Path> path_;
  Keymap keys_;
  const KeyBinding* listener_ = nullptr;
  std::optional<Chord> refused_;
  Notice notice_;
};

}  // namespace cantrip

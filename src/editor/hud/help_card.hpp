#pragma once

#include "editor/hud/ability_bar.hpp"
#include "editor/hud/overlays.hpp"
#include "editor/key_editor.hpp"

namespace cantrip {

/// Every action and its key, from the key table, and what the mouse does. It changes nothing
/// itself.
class HelpCard {
 public:
  struct Clicks {
    const KeyBinding* binding = nullptr;
    bool reset = false;
    bool close = false;
  };

  /// It lists the keys of one mode.
  struct Subject {
    CameraMode mode = CameraMode::cast;
    std::span<const BarSlot> slots;  ///< The abilities' while casting, and else the offers'.
    bool has_gamepad = false;
  };

  /// In the middle of `area`, in as many columns as fit. It scrolls if it is still too tall.
  Clicks draw(const Subject& subject, const KeyEditor& editor, const ui::Box& area);

  /// The same for the editor's keys.
  Clicks draw_editor_keys(const KeyEditor& editor, const ui::Box& area);

 private:
  struct Row {
    std::string_view title;
    std::string_view detail;  ///< A heading's note, or a key.
    bool is_heading = false;
    const KeyBinding* binding = nullptr;
    Emblem emblem;
    vec2 place{0.0F};  ///< Its column, and the pixels above it there.
  };

  void add_bindings(const Keymap& keys, std::initializer_list<KeyAction> actions);
  void add_hints(std::string_view heading, std::span<const KeyHint> hints);
  void add_slots(const Subject& subject, const Keymap& keys);
  void list_rows(const Subject& subject, const Keymap& keys);
  void list_editor_rows(const Keymap& keys);
  Clicks draw_rows(const KeyEditor& editor, const ui::Box& area, ui::Ink ground);

  /// Returns the height of the tallest column.
  float place_rows(int columns);

  /// Returns true if it was clicked.
  static bool draw_row(const Row& row, ui::Box box, const KeyEditor& editor);

  std::vector<Row> rows_;
};

}  // namespace cantrip

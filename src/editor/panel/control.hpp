#pragma once

#include "editor/commands/parameter_commands.hpp"
#include "editor/ui/paint.hpp"

namespace cantrip {

struct ControlLook {
  ui::Box box;
  bool is_changed = false;
  bool takes_focus = false;  ///< Puts the keyboard in its first text field.
  ui::Ink color = ui::ink::accent;
  std::string_view axes = "XYZ";  ///< The letters of a vector.
};

/// In pixels.
float control_height(const Field& field);

/// The control for a parameter's type, showing `value`. Returns what the user asked of it.
std::optional<SettingRequest> draw_control(const Parameter& parameter, const Value& value,
                                           const ControlLook& look);

/// Such as "0 to 20 m". Empty if the field has no such limits.
ui::ShortText limits_text(const Field& field);

}  // namespace cantrip

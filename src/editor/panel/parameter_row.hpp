#pragma once

#include <optional>
#include <string>
#include <variant>

#include "editor/panel/outline.hpp"
#include "editor/ui/box.hpp"

namespace cantrip {

/// What a user asked of a parameter: a setting, or text for `Parameter::parse`.
struct ParameterEdit {
  const Parameter* parameter = nullptr;
  std::variant<Setting, std::string> request;
};

/// In pixels.
float parameter_row_height(const Field& field);

struct ParameterRow {
  ui::Box box;
  float indent = 0.0F;       ///< Of the title, in pixels. The controls of all rows line up.
  bool takes_focus = false;  ///< Puts the keyboard in its first text field.
};

/// Draws a title, the control for the field's type, a reset button and a tooltip.
std::optional<ParameterEdit> draw_parameter(const Outline::Entry& entry, const ParameterRow& row);

}  // namespace cantrip

#pragma once

#include "editor/panel/control.hpp"

namespace cantrip {

/// In points.
inline constexpr float asset_control_height = 34.0F;

/// The control for a field that names a texture or a mesh: its picture, which opens the picker, and
/// its name, which can be typed or cleared.
void draw_asset_control(Studio& studio, const Parameter& parameter, std::string_view name,
                        const ControlLook& look);

/// A preview's picture, or a sign that it does not load. With no preview, an empty well.
void draw_preview(const ui::Box& box, const Preview* preview);

}  // namespace cantrip

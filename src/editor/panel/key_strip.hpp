#pragma once

#include "author/field_site.hpp"
#include "editor/panel/control.hpp"

namespace cantrip {

/// In pixels.
float key_strip_height();

/// A field that has keys. Its control shows it at the playhead, and sets a key there. In the strip,
/// a key is dragged to move it and right-clicked to remove it, and a press elsewhere adds one.
void draw_keyed_field(Studio& studio, const Parameter& parameter, const FieldSite& site,
                      const ControlLook& look, ui::Box strip);

}  // namespace cantrip

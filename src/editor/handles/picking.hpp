#pragma once

#include "editor/handles/projection.hpp"
#include "editor/studio.hpp"

namespace cantrip {

/// The layers that show near a pixel: solid ones from the nearest on, then the rest by how much
/// they change it, and last those that only light it.
///
/// No layer type has to know of this. Each living layer is rendered alone, through a lens a few
/// pixels wide, and compared with the bare stage.
std::vector<Selection> layers_at(Studio& studio, const Projection& view, vec2 pixel, float radius);

/// Selects the first of those, or with none the effect itself. A second click goes on to the next.
void pick_layer(Studio& studio, const Projection& view, vec2 pixel, float radius, bool is_repeat);

}  // namespace cantrip

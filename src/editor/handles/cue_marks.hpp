#pragma once

#include "editor/handles/projection.hpp"
#include "editor/studio.hpp"

namespace cantrip {

/// Marks the selected cue's anchor on the posed model, with the axes of its offset, and the target
/// if the cue has a use for one. It draws on the current surface.
void draw_cue_marks(Studio& studio, const Projection& view);

}  // namespace cantrip

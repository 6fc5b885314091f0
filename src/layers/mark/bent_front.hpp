#pragma once

#include "draw/mark.shared.h"
#include "fx/layer_type.hpp"

namespace cantrip {

/// Lays a front along the cast's route, from `gap` metres on, as a chain of copies of `look`. Each
/// is one gentle bend, and render/marks/burns.glsl says how they join.
void add_bent_front(const Mark& look, float gap, const LayerFrame& frame, DrawList& out);

}  // namespace cantrip

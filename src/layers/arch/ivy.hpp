#pragma once

#include "layers/arch/arch.hpp"

namespace cantrip {

/// Adds the runners that climb an arch's two faces, and the strands that hang in its opening. Each
/// leaf is a thin stone. They are `grown` from 0 to 1, from their roots to their tips.
void draw_ivy(const Arch& arch, const LayerFrame& frame, float grown, DrawList& out);

/// The stones that its stems and leaves are drawn as.
int ivy_pieces(const Arch& arch);

}  // namespace cantrip

// The cut-outs of leafy twigs. Each is painted when it is first needed, and then shared.
#pragma once

#include "kits/models/plants/leaf_canvas.hpp"
#include "kits/models/plants/plants.hpp"

namespace cantrip::models::plants {

/// A spray runs from the bottom left of its swatch to the top right, and so fills a card that is a
/// rhombus. This is that card's width over its length.
float spray_width(LeafKind kind);

const SwatchPair& spray_swatches(LeafKind kind, bool has_turned);

/// Two creased leaflets, side by side. They are pale, and nothing is cut out.
const SwatchPair& palm_swatches();

/// A frond runs up the middle of its swatch.
inline constexpr float fern_frond_width = 0.36F;
const SwatchPair& fern_swatches(bool has_turned);

}  // namespace cantrip::models::plants

#pragma once

#include "kits/models/plants/leaf_canvas.hpp"

namespace cantrip::models::plants {

enum class BarkKind { furrowed, plated, scaly, papery, ringed };

/// Its swatches are pale, since a limb's own colour multiplies them.
struct Bark {
  SwatchPair swatches;
  vec2 tile{1.0F};  ///< The metres round and along a trunk that they cover.
};

/// It is painted when it is first needed, and then shared.
const Bark& bark_of(BarkKind kind);

}  // namespace cantrip::models::plants

#pragma once

#include "fx/effect_data.hpp"

namespace cantrip {

/// Whether a layer's type has no `draw`, as `sound` has not. Such a layer is timed, placed and
/// edited like any other, but a frame passes it by, it costs nothing, and no cast waits for its
/// tail.
inline bool is_unseen(const EffectLayer& layer) {
  return layer.type.draw == nullptr && !layer.included;
}

}  // namespace cantrip

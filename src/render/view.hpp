#pragma once

#include "draw/frame.hpp"
#include "render/view.shared.h"

namespace cantrip {

/// The camera, with its shake, and the frame's sun, rim light and fog. The renderer adds what comes
/// from its sky, its lights and its cascades.
View make_view(const Frame& frame, uvec2 size);

}  // namespace cantrip

#pragma once

#include "canvas.hpp"

namespace tiny {

/// Blends packed particles over a canvas, as a game's vertex and fragment shaders would. It leaves
/// out meshes, blending between frames and erosion, which this game's effects do not use.
void splat(const PackedParticles& packed, Canvas& canvas);

}  // namespace tiny

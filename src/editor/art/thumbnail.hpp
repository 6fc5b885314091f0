// Small opaque pictures of textures and meshes, which are drawn without the GPU.
#pragma once

#include "assets/meshes/effect_mesh.hpp"

namespace cantrip {

inline constexpr uint thumbnail_side = 128;

/// Its fullest frame, at its own shape, over a dark chequer.
Bitmap texture_thumbnail(const Sheet& sheet);

/// Its values, as greys.
Bitmap pattern_thumbnail(const Sheet& sheet);

/// From above and to one side, in its own colours.
Bitmap mesh_thumbnail(const EffectMesh& mesh);

}  // namespace cantrip

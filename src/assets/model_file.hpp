#pragma once

#include "assets/model.hpp"
#include "core/error.hpp"
#include "core/files.hpp"

namespace cantrip {

/// Reads a .gltf, .glb, .fbx or .obj file, which may hold only meshes or only clips.
///
/// A file that cannot be used throws bad input. What can be done without, such as a missing
/// texture, is a warning in `report`. Every index in the result is in range, and every number is
/// finite.
Model load_model(const Path& path, Report& report);

}  // namespace cantrip

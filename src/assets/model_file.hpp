#pragma once

#include "assets/model.hpp"
#include "core/error.hpp"
#include "core/package_folder.hpp"

namespace cantrip {

/// Reads a .gltf, .glb, .fbx or .obj file, which may hold only meshes or only clips.
///
/// A file that cannot be used throws bad input. What can be done without, such as a missing
/// texture, is a warning in `report`. Every index in the result is in range, and every number is
/// finite. The file, and every other that it names, is read through `read`.
Model load_model(const Path& path, Report& report, const FileReader& read = read_file);

}  // namespace cantrip

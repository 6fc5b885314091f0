#pragma once

#include <optional>
#include <string_view>

#include "assets/meshes/effect_mesh.hpp"

namespace cantrip {

/// Each is about 1 m on its longest side, and stands along +Y. Nothing if the name is unknown.
std::optional<EffectMesh> built_in_mesh(std::string_view name);

std::vector<std::string> built_in_mesh_names();

}  // namespace cantrip

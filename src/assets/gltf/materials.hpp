#pragma once

#include "assets/gltf/document.hpp"

namespace cantrip {

/// Which of a primitive's coordinates a texture reads, and KHR_texture_transform's change to them.
struct UvMapping {
  int set = 0;
  mat3 texture_from_uv{1.0F};

  bool operator==(const UvMapping&) const = default;
};

/// Adds the file's materials in their order, and then a plain one for primitives that have none.
/// A vertex has one set of coordinates, so this gives one mapping for each, to bake into meshes.
std::vector<UvMapping> read_gltf_materials(const GltfDocument& document);

}  // namespace cantrip

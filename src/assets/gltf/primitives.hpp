#pragma once

#include "assets/gltf/materials.hpp"

namespace cantrip {

/// A primitive as a list of triangles. One of points or lines gives an empty mesh and a warning.
/// `mappings` is the result of read_gltf_materials().
Mesh read_gltf_primitive(const GltfDocument& document, const tinygltf::Primitive& primitive,
                         std::span<const UvMapping> mappings, const std::string& place);

}  // namespace cantrip

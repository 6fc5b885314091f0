#pragma once

#include <span>

#include <tiny_gltf.h>

#include "assets/model_builder.hpp"

namespace cantrip {

/// A parsed glTF file. Every buffer is in memory and unpacked, and every view lies inside its
/// buffer. No other index has been checked.
struct GltfDocument {
  tinygltf::Model gltf;
  ModelBuilder& builder;

  std::span<const unsigned char> view_bytes(int view) const;
};

GltfDocument parse_gltf(ModelBuilder& builder);

/// The file that a relative URI names, with its percent escapes undone.
Path path_of_uri(const Path& model_path, std::string_view uri);

}  // namespace cantrip

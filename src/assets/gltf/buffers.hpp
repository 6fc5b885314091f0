#pragma once

#include <nlohmann/json.hpp>

#include "assets/model_builder.hpp"

namespace cantrip {

using GltfBuffers = std::vector<std::vector<unsigned char>>;

/// A member that must be a count, an offset or an index. One that is absent is 0.
std::size_t json_size(const nlohmann::json& object, const char* key, const ModelBuilder& builder,
                      const std::string& place);

/// The elements of an array that may be absent.
const nlohmann::json::array_t& json_items(const nlohmann::json& object, const char* key);

/// Reads the buffers, checks that each view lies inside one, and unpacks meshopt views in place.
/// `binary_chunk` is that of a GLB.
GltfBuffers read_gltf_buffers(const nlohmann::json& root, std::string_view binary_chunk,
                              ModelBuilder& builder);

/// tinygltf unpacks Draco without checking an index or reporting a failure, so this does both
/// beforehand.
void check_draco_primitives(const nlohmann::json& root, GltfBuffers& buffers,
                            ModelBuilder& builder);

}  // namespace cantrip

#include "assets/gltf/buffers.hpp"

#include <draco/compression/decode.h>
#include <fmt/core.h>
#include <meshoptimizer.h>

#include "assets/gltf/document.hpp"
#include "core/limits.hpp"

namespace cantrip {
namespace {

using nlohmann::json;
using ByteSpan = std::span<unsigned char>;

constexpr const char* meshopt_extension = "EXT_meshopt_compression";
constexpr std::size_t max_meshopt_stride = 256;

const json* extension_in(const json& object, const char* name) {
  const auto extensions = object.find("extensions");
  return extensions != object.end() && extensions->contains(name) ? &extensions->at(name) : nullptr;
}

std::vector<unsigned char> buffer_bytes(const json& buffer, std::string_view binary_chunk,
                                        const ModelBuilder& builder, const std::string& place) {
  const std::string uri = buffer.value("uri", "");
  if (uri.empty()) {
    return {binary_chunk.begin(), binary_chunk.end()};
  }
  if (!uri.starts_with("data:")) {
    const std::string bytes =
        builder.reader()(path_of_uri(builder.path(), uri), limits::model_bytes);
    return {bytes.begin(), bytes.end()};
  }
  std::vector<unsigned char> bytes;
  std::string media_type;
  if (!tinygltf::DecodeDataURI(&bytes, media_type, uri, 0, false)) {
    throw builder.damaged(place, "has a data URI that is not binary data in base64");
  }
  return bytes;
}

std::vector<unsigned char> read_buffer(const json& buffer, std::string_view binary_chunk,
                                       ModelBuilder& builder, const std::string& place) {
  const std::size_t length = json_size(buffer, "byteLength", builder, place);
  builder.reserve(length, 1);
  const json* meshopt = extension_in(buffer, meshopt_extension);
  if (meshopt != nullptr && meshopt->value("fallback", false)) {
    return std::vector<unsigned char>(length);
  }
  std::vector<unsigned char> bytes = buffer_bytes(buffer, binary_chunk, builder, place);
  if (bytes.size() < length) {
    const std::string uri = buffer.value("uri", "");
    const std::string holder = uri.empty() || uri.starts_with("data:") ? "it" : uri;
    throw builder.damaged(
        place, fmt::format("should hold {} bytes, but {} has {}", length, holder, bytes.size()));
  }
  bytes.resize(length);
  bytes.shrink_to_fit();
  return bytes;
}

/// The bytes that a view, or its meshopt extension, points at.
ByteSpan bytes_of_view(const json& view, GltfBuffers& buffers, const ModelBuilder& builder,
                       const std::string& place) {
  const ByteSpan buffer = builder.at(buffers, json_size(view, "buffer", builder, place), "buffers");
  const std::size_t offset = json_size(view, "byteOffset", builder, place);
  const std::size_t length = json_size(view, "byteLength", builder, place);
  if (offset > buffer.size() || length > buffer.size() - offset) {
    throw builder.damaged(place, "reaches past the end of its buffer");
  }
  return buffer.subspan(offset, length);
}

/// meshoptimizer asserts on the strides and counts that the extension forbids.
bool decode_meshopt(std::string_view mode, ByteSpan packed, ByteSpan out, std::size_t stride) {
  const std::size_t count = out.size() / stride;
  const bool holds_indices = stride == 2 || stride == 4;
  if (mode == "ATTRIBUTES" && stride % 4 == 0) {
    return meshopt_decodeVertexBuffer(out.data(), count, stride, packed.data(), packed.size()) == 0;
  }
  if (mode == "TRIANGLES" && holds_indices && count % 3 == 0) {
    return meshopt_decodeIndexBuffer(out.data(), count, stride, packed.data(), packed.size()) == 0;
  }
  return mode == "INDICES" && holds_indices &&
         meshopt_decodeIndexSequence(out.data(), count, stride, packed.data(), packed.size()) == 0;
}

bool undo_meshopt_filter(std::string_view filter, ByteSpan bytes, std::size_t stride) {
  const std::size_t count = bytes.size() / stride;
  if (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8)) {
    meshopt_decodeFilterOct(bytes.data(), count, stride);
  } else if (filter == "QUATERNION" && stride == 8) {
    meshopt_decodeFilterQuat(bytes.data(), count, stride);
  } else if (filter == "EXPONENTIAL" && stride % 4 == 0) {
    meshopt_decodeFilterExp(bytes.data(), count, stride);
  } else {
    return filter == "NONE";
  }
  return true;
}

void unpack_meshopt_view(const json& meshopt, ByteSpan view, GltfBuffers& buffers,
                         ModelBuilder& builder, const std::string& place) {
  const ByteSpan packed = bytes_of_view(meshopt, buffers, builder, place);
  const std::size_t count = json_size(meshopt, "count", builder, place);
  const std::size_t stride = json_size(meshopt, "byteStride", builder, place);
  if (stride == 0 || stride > max_meshopt_stride || count > view.size() / stride) {
    throw builder.damaged(place, "has a meshopt count and stride that do not fit it");
  }
  builder.reserve(count, stride);
  std::vector<unsigned char> unpacked(count * stride);
  if (!decode_meshopt(meshopt.value("mode", ""), packed, unpacked, stride) ||
      !undo_meshopt_filter(meshopt.value("filter", "NONE"), unpacked, stride)) {
    throw builder.damaged(place, "has meshopt data that cannot be unpacked");
  }
  std::ranges::copy(unpacked, view.begin());
}

void check_draco_primitive(const json& root, const json& primitive, const json& extension,
                           GltfBuffers& buffers, ModelBuilder& builder, const std::string& place) {
  const auto item = [&](const char* list, const json& owner, const char* key) -> const json& {
    return builder.at(json_items(root, list), json_size(owner, key, builder, place), list);
  };
  const ByteSpan packed =
      bytes_of_view(item("bufferViews", extension, "bufferView"), buffers, builder, place);
  draco::DecoderBuffer stream;
  stream.Init(reinterpret_cast<const char*>(packed.data()), packed.size());
  const auto mesh = draco::Decoder().DecodeMeshFromBuffer(&stream);
  if (!mesh.ok() || mesh.value()->num_faces() == 0) {
    throw builder.damaged(place, "has Draco data that cannot be unpacked");
  }
  builder.reserve(mesh.value()->num_faces(), sizeof(uvec3));

  if (primitive.contains("indices")) {
    const int type = item("accessors", primitive, "indices").at("componentType");
    const int bits = 8 * tinygltf::GetComponentSizeInBytes(type);
    if (bits < 8 || bits > 32 || mesh.value()->num_points() > std::uint64_t{1} << bits) {
      throw builder.damaged(place, "has indices of a type that cannot number its Draco vertices");
    }
  }
  for (const auto& [name, id] : extension.at("attributes").items()) {
    item("accessors", primitive.at("attributes"), name.c_str());
    const draco::PointAttribute* values = mesh.value()->GetAttributeByUniqueId(id.get<uint>());
    if (values == nullptr || values->num_components() > 4 || !id.is_number_unsigned() ||
        !primitive.at("attributes").contains(name)) {
      throw builder.damaged(place, fmt::format("has Draco data that does not match its {}", name));
    }
    builder.reserve(mesh.value()->num_points(), sizeof(vec4));
  }
}

}  // namespace

std::size_t json_size(const json& object, const char* key, const ModelBuilder& builder,
                      const std::string& place) {
  const auto member = object.find(key);
  if (member == object.end()) {
    return 0;
  }
  if (!member->is_number_unsigned()) {
    throw builder.damaged(place, fmt::format("\"{}\" is not a whole number of 0 or more", key));
  }
  return *member;
}

const json::array_t& json_items(const json& object, const char* key) {
  static const json::array_t none;
  return object.contains(key) ? object.at(key).get_ref<const json::array_t&>() : none;
}

GltfBuffers read_gltf_buffers(const json& root, std::string_view binary_chunk,
                              ModelBuilder& builder) {
  GltfBuffers buffers;
  for (const json& buffer : json_items(root, "buffers")) {
    const std::string place = fmt::format("buffers[{}]", buffers.size());
    buffers.push_back(read_buffer(buffer, buffers.empty() ? binary_chunk : "", builder, place));
  }
  const json::array_t& views = json_items(root, "bufferViews");
  for (std::size_t index = 0; index < views.size(); ++index) {
    const std::string place = fmt::format("bufferViews[{}]", index);
    const ByteSpan bytes = bytes_of_view(views[index], buffers, builder, place);
    if (const json* meshopt = extension_in(views[index], meshopt_extension)) {
      unpack_meshopt_view(*meshopt, bytes, buffers, builder, place);
    }
  }
  return buffers;
}

void check_draco_primitives(const json& root, GltfBuffers& buffers, ModelBuilder& builder) {
  const json::array_t& meshes = json_items(root, "meshes");
  for (std::size_t index = 0; index < meshes.size(); ++index) {
    for (const json& primitive : json_items(meshes[index], "primitives")) {
      if (const json* draco = extension_in(primitive, "KHR_draco_mesh_compression")) {
        const std::string place = fmt::format("meshes[{}]", index);
        check_draco_primitive(root, primitive, *draco, buffers, builder, place);
      }
    }
  }
}

}  // namespace cantrip

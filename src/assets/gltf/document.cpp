// tinygltf trusts its input, refuses meshopt's empty buffers, and looks for files in the working
// folder. So the container, the JSON and the buffers are read and checked here, and tinygltf gets
// the JSON again with each buffer served from memory.

#include "assets/gltf/document.hpp"

#include <array>
#include <charconv>
#include <cstring>

#include <fmt/core.h>

#include "assets/gltf/buffers.hpp"
#include "core/limits.hpp"

namespace cantrip {
namespace {

using nlohmann::json;

constexpr std::array supported_extensions{"EXT_meshopt_compression",
                                          "KHR_draco_mesh_compression",
                                          "KHR_lights_punctual",
                                          "KHR_materials_emissive_strength",
                                          "KHR_materials_pbrSpecularGlossiness",
                                          "KHR_materials_unlit",
                                          "KHR_mesh_quantization",
                                          "KHR_texture_transform"};

/// Members for which tinygltf takes a value of the wrong type to mean that there is none.
constexpr std::array whole_number_keys{"buffer",
                                       "bufferView",
                                       "byteOffset",
                                       "byteStride",
                                       "index",
                                       "input",
                                       "inverseBindMatrices",
                                       "material",
                                       "mesh",
                                       "mode",
                                       "node",
                                       "output",
                                       "sampler",
                                       "scene",
                                       "skin",
                                       "source",
                                       "indices"};
constexpr std::array number_list_keys{"matrix",  "translation", "rotation",
                                      "weights", "children",    "joints"};

struct GltfChunks {
  std::string_view text;
  std::string_view binary;
};

GltfChunks split_glb(std::string_view bytes, const ModelBuilder& builder) {
  constexpr std::size_t header_bytes = 12;
  constexpr std::size_t chunk_header_bytes = 8;
  const auto word_at = [&](std::size_t offset) -> std::size_t {
    if (offset + sizeof(uint) > bytes.size()) {
      throw builder.damaged("", "ends inside a GLB header");
    }
    uint word = 0;
    std::memcpy(&word, &bytes[offset], sizeof(word));
    return word;
  };
  if (const std::size_t version = word_at(4); version != 2) {
    throw builder.unsupported("", fmt::format("is a GLB of version {}", version),
                              "export it as glTF 2.0");
  }
  const std::size_t length = word_at(8);
  if (length > bytes.size()) {
    throw builder.damaged("",
                          fmt::format("should hold {} bytes, but has {}", length, bytes.size()));
  }
  GltfChunks chunks;
  for (std::size_t offset = header_bytes; offset + chunk_header_bytes <= length;) {
    const std::size_t start = offset + chunk_header_bytes;
    const std::size_t size = word_at(offset);
    if (size > length - start) {
      throw builder.damaged(fmt::format("byte {}", offset), "a chunk reaches past the file's end");
    }
    const std::string_view type = bytes.substr(offset + sizeof(uint), sizeof(uint));
    if (type == "JSON") {
      chunks.text = bytes.substr(start, size);
    } else if (type.starts_with("BIN")) {
      chunks.binary = bytes.substr(start, size);
    }
    offset = start + size;
  }
  return chunks;
}

/// A message of the JSON library, without its code and without quoting the file.
std::string plain_json_message(const json::exception& error) {
  std::string_view message = error.what();
  message.remove_prefix(message.find("] ") + 2);
  return std::string(message.substr(0, message.find("; last read")));
}

void check_member_type(const std::string& key, const json& value, const ModelBuilder& builder,
                       const std::string& place) {
  const auto is_key = [&](const char* known) { return key == known; };
  constexpr std::size_t max_index = std::numeric_limits<int>::max();
  const bool is_index = value.is_number_unsigned() && value.get<std::size_t>() <= max_index;
  // A sparse accessor's "indices" is an object.
  if (std::ranges::any_of(whole_number_keys, is_key) && !is_index && !value.is_object()) {
    throw builder.damaged(place, "is not a whole number of 0 or more");
  }
  if (std::ranges::any_of(number_list_keys, is_key) &&
      !(value.is_array() && std::ranges::all_of(value, &json::is_number))) {
    throw builder.damaged(place, "is not a list of numbers");
  }
}

/// Checks the depth, and the types of the members that glTF itself defines.
void check_json(const json& value, const ModelBuilder& builder, const std::string& place,
                std::size_t depth, bool in_core) {
  if (!value.is_structured()) {
    return;
  }
  if (depth >= limits::json_depth) {
    throw builder.damaged("", fmt::format("nests deeper than {} levels", limits::json_depth));
  }
  for (const auto& [key, member] : value.items()) {
    const std::string inner = value.is_array()
                                  ? fmt::format("{}[{}]", place, key)
                                  : fmt::format("{}{}{}", place, place.empty() ? "" : ".", key);
    if (in_core && value.is_object()) {
      check_member_type(key, member, builder, inner);
    }
    const bool stays_in_core = in_core && key != "extras" && key != "extensions";
    check_json(member, builder, stays_in_core ? inner : "", depth + 1, stays_in_core);
  }
}

void check_version_and_extensions(const json& root, const ModelBuilder& builder) {
  const std::string version = root.at("asset").at("version");
  if (!version.starts_with("2")) {
    throw builder.unsupported("asset.version", "is " + version, "export it as glTF 2.0");
  }
  Report unknown;
  for (const json& required : json_items(root, "extensionsRequired")) {
    const std::string name = required;
    if (std::ranges::find(supported_extensions, name) == supported_extensions.end()) {
      unknown.error({.id = "model.unsupported",
                     .file = builder.path().string(),
                     .place = "extensionsRequired",
                     .cause = fmt::format("needs {}, which is not supported", name),
                     .remedy = "export it without that extension"});
    }
  }
  unknown.throw_errors();
}

/// Serves each buffer as a file whose name is its index.
tinygltf::FsCallbacks buffers_as_files(GltfBuffers& buffers) {
  return {.FileExists = [](const std::string& /*name*/, void* /*buffers*/) { return true; },
          .ExpandFilePath = [](const std::string& name, void* /*buffers*/) { return name; },
          .ReadWholeFile =
              [](std::vector<unsigned char>* out, std::string* /*error*/, const std::string& name,
                 void* all) {
                *out = std::move(static_cast<GltfBuffers*>(all)->at(std::stoul(name)));
                return true;
              },
          .user_data = &buffers};
}

/// Keeps the bytes of an image in a data URI, to be decoded if a material uses it.
bool keep_image_bytes(tinygltf::Image* image, int /*index*/, std::string* /*error*/,
                      std::string* /*warning*/, int /*width*/, int /*height*/,
                      const unsigned char* bytes, int size, void* /*context*/) {
  if (image->bufferView == no_index) {
    image->image.assign(bytes, bytes + size);
  }
  return true;
}

tinygltf::Model run_tinygltf(json& root, GltfBuffers& buffers, const ModelBuilder& builder) {
  for (std::size_t index = 0; index < buffers.size(); ++index) {
    root["buffers"][index]["uri"] = std::to_string(index);
  }
  const std::string text = root.dump();
  tinygltf::TinyGLTF parser;
  parser.SetFsCallbacks(buffers_as_files(buffers));
  parser.SetImageLoader(keep_image_bytes, nullptr);
  parser.SetStoreOriginalJSONForExtrasAndExtensions(true);
  tinygltf::Model gltf;
  std::string error;
  std::string warning;
  if (!parser.LoadASCIIFromString(&gltf, &error, &warning, text.data(),
                                  static_cast<uint>(text.size()), "")) {
    throw builder.damaged("", "is not valid glTF: " + error.substr(0, error.find('\n')));
  }
  // tinygltf packs what it takes from Draco tightly, but labels it with Draco's own layout.
  const std::size_t file_views = json_items(root, "bufferViews").size();
  for (tinygltf::BufferView& view : std::span(gltf.bufferViews).subspan(file_views)) {
    view.byteOffset = 0;
    view.byteStride = 0;
  }
  return gltf;
}

}  // namespace

std::span<const unsigned char> GltfDocument::view_bytes(int view) const {
  const tinygltf::BufferView& range = builder.at(gltf.bufferViews, view, "bufferViews");
  return std::span(gltf.buffers[range.buffer].data).subspan(range.byteOffset, range.byteLength);
}

GltfDocument parse_gltf(ModelBuilder& builder) {
  const std::string bytes = builder.reader()(builder.path(), limits::model_bytes);
  const GltfChunks chunks =
      bytes.starts_with("glTF") ? split_glb(bytes, builder) : GltfChunks{bytes};
  try {
    json root = json::parse(chunks.text, nullptr, /*allow_exceptions=*/true, /*comments=*/true);
    check_json(root, builder, "", 0, true);
    check_version_and_extensions(root, builder);
    GltfBuffers buffers = read_gltf_buffers(root, chunks.binary, builder);
    check_draco_primitives(root, buffers, builder);
    return {run_tinygltf(root, buffers, builder), builder};
  } catch (const json::exception& error) {
    throw builder.damaged("", "is not valid glTF: " + plain_json_message(error));
  }
}

Path path_of_uri(const Path& model_path, std::string_view uri) {
  constexpr int hexadecimal = 16;
  std::string name;
  while (!uri.empty()) {
    unsigned char code = 0;
    const bool escaped =
        uri.size() >= 3 && uri[0] == '%' &&
        std::from_chars(&uri[1], &uri[1] + 2, code, hexadecimal).ptr == &uri[1] + 2;
    name += escaped ? static_cast<char>(code) : uri[0];
    uri.remove_prefix(escaped ? 3 : 1);
  }
  std::ranges::replace(name, '\\', '/');
  return model_path.parent_path() / name;
}

}  // namespace cantrip

#include "assets/gltf/materials.hpp"

#include <optional>

#include <fmt/core.h>

#include "assets/image_file.hpp"

namespace cantrip {
namespace {

using tinygltf::Value;

/// Models are drawn opaque, so a blended material is cut out half way.
constexpr float blend_cutoff = 0.5F;

/// A null value if there is no such member.
const Value& member_of(const Value& object, const std::string& key) {
  static const Value none;
  return object.Has(key) ? object.Get(key) : none;
}

const Value& member_of(const tinygltf::ExtensionMap& extensions, const std::string& key) {
  static const Value none;
  return extensions.contains(key) ? extensions.at(key) : none;
}

float number_or(const Value& value, float otherwise) {
  return value.IsNumber() ? static_cast<float>(value.GetNumberAsDouble()) : otherwise;
}

template <typename Vector>
Vector vector_or(const Value& array, Vector otherwise) {
  for (int index = 0; index < std::min<int>(Vector::length(), array.ArrayLen()); ++index) {
    otherwise[index] = number_or(array.Get(index), otherwise[index]);
  }
  return otherwise;
}

vec4 factor_of(const std::vector<double>& numbers, vec4 otherwise) {
  std::copy_n(numbers.begin(), std::min<std::size_t>(numbers.size(), 4), &otherwise.x);
  return otherwise;
}

UvMapping uv_mapping(int set, const Value& transform) {
  const vec2 offset = vector_or(member_of(transform, "offset"), vec2(0.0F));
  const vec2 scale = vector_or(member_of(transform, "scale"), vec2(1.0F));
  const float angle = number_or(member_of(transform, "rotation"), 0.0F);
  const vec3 along_u = vec3(std::cos(angle), -std::sin(angle), 0.0F) * scale.x;
  const vec3 along_v = vec3(std::sin(angle), std::cos(angle), 0.0F) * scale.y;
  const Value& other_set = member_of(transform, "texCoord");
  return {other_set.IsInt() ? other_set.GetNumberAsInt() : set,
          mat3(along_u, along_v, vec3(offset, 1.0F))};
}

int read_gltf_image(const GltfDocument& document, int index) {
  ModelBuilder& builder = document.builder;
  const tinygltf::Image& image = builder.at(document.gltf.images, index, "images");
  if (!image.uri.empty() && !image.uri.starts_with("data:")) {
    const Path path = path_of_uri(builder.path(), image.uri);
    return builder.texture(path.string(), [&] { return read_bitmap(path, builder.reader()); });
  }
  const std::span<const unsigned char> bytes =
      image.bufferView == no_index ? image.image : document.view_bytes(image.bufferView);
  const std::string place = fmt::format("images[{}]", index);
  return builder.texture(place, [&] {
    return decode_bitmap({reinterpret_cast<const char*>(bytes.data()), bytes.size()},
                         builder.path().string() + ": " + place);
  });
}

/// The textures of one material. The first decides the mapping.
class MaterialTextures {
 public:
  MaterialTextures(const GltfDocument& document, std::string place)
      : document_(document), place_(std::move(place)) {}

  UvMapping mapping() const { return mapping_.value_or(UvMapping{}); }

  template <typename TextureInfo>
  int read(const TextureInfo& info) {
    return read(info.index, uv_mapping(info.texCoord, member_of(info.extensions, transform_key)));
  }

  /// For a texture inside an extension, which tinygltf leaves as JSON.
  int read(const Value& info) {
    const Value& transform = member_of(member_of(info, "extensions"), transform_key);
    return read(info.Has("index") ? info.Get("index").GetNumberAsInt() : no_index,
                uv_mapping(member_of(info, "texCoord").GetNumberAsInt(), transform));
  }

 private:
  static constexpr const char* transform_key = "KHR_texture_transform";

  int read(int texture, const UvMapping& mapping) {
    if (texture == no_index) {
      return no_index;
    }
    ModelBuilder& builder = document_.builder;
    if (mapping_ && mapping != *mapping_) {
      builder.warn("model.texture-mapping", place_,
                   fmt::format("textures[{}] is left out, because its coordinates differ from "
                               "those of the material's first texture",
                               texture),
                   "give a material's textures one UV set and one transform");
      return no_index;
    }
    mapping_ = mapping;
    return read_gltf_image(document_,
                           builder.at(document_.gltf.textures, texture, "textures").source);
  }

  const GltfDocument& document_;
  std::string place_;
  std::optional<UvMapping> mapping_;
};

float alpha_cutoff_of(const tinygltf::Material& source) {
  if (source.alphaMode == "MASK") {
    return static_cast<float>(source.alphaCutoff);
  }
  return source.alphaMode == "BLEND" ? blend_cutoff : 0.0F;
}

Material read_gltf_material(const tinygltf::Material& source, MaterialTextures& textures) {
  Material material{.name = source.name};
  const Value& glossy = member_of(source.extensions, "KHR_materials_pbrSpecularGlossiness");
  if (glossy.IsObject()) {
    material.base_color = vector_or(member_of(glossy, "diffuseFactor"), vec4(1.0F));
    material.roughness = 1.0F - number_or(member_of(glossy, "glossinessFactor"), 1.0F);
    material.base_color_texture = textures.read(member_of(glossy, "diffuseTexture"));
  } else {
    const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
    material.base_color = factor_of(pbr.baseColorFactor, vec4(1.0F));
    material.metallic = static_cast<float>(pbr.metallicFactor);
    material.roughness = static_cast<float>(pbr.roughnessFactor);
    material.base_color_texture = textures.read(pbr.baseColorTexture);
    material.surface_texture = textures.read(pbr.metallicRoughnessTexture);
  }
  if (source.extensions.contains("KHR_materials_unlit")) {
    material.metallic = 0.0F;
    material.roughness = 1.0F;
  }
  const Value& glow = member_of(source.extensions, "KHR_materials_emissive_strength");
  material.emissive = vec3(factor_of(source.emissiveFactor, vec4(0.0F))) *
                      number_or(member_of(glow, "emissiveStrength"), 1.0F);
  material.emissive_texture = textures.read(source.emissiveTexture);
  if (source.emissiveTexture.index != no_index && material.emissive_texture == no_index) {
    material.emissive = vec3(0.0F);  // Without its mask the whole surface would glow.
  }
  material.normal_texture = textures.read(source.normalTexture);
  material.alpha_cutoff = alpha_cutoff_of(source);
  material.double_sided = source.doubleSided;
  return material;
}

}  // namespace

std::vector<UvMapping> read_gltf_materials(const GltfDocument& document) {
  std::vector<Material>& materials = document.builder.model.materials;
  std::vector<UvMapping> mappings;
  for (const tinygltf::Material& source : document.gltf.materials) {
    MaterialTextures textures(document, fmt::format("materials[{}]", materials.size()));
    materials.push_back(read_gltf_material(source, textures));
    mappings.push_back(textures.mapping());
  }
  materials.emplace_back();
  mappings.emplace_back();
  return mappings;
}

}  // namespace cantrip

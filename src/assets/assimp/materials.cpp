#include <assimp/material.h>

#include "assets/assimp/scene.hpp"
#include "assets/image_file.hpp"

namespace cantrip {
namespace {

constexpr float opacity_map_cutoff = 0.5F;

/// Exporters often write the path that a texture had on the artist's machine, so it is also looked
/// for beside the model. If it is nowhere, a path that the reader refused is the fault to tell.
Bitmap find_texture(const ModelBuilder& builder, std::string written) {
  std::ranges::replace(written, '\\', '/');
  const Path folder = builder.path().parent_path();
  const Path name = Path(written).filename();
  std::exception_ptr fault;
  for (const Path& path :
       {folder / written, folder / name, folder / "textures" / name, folder / "Textures" / name}) {
    try {
      return read_bitmap(path, builder.reader());
    } catch (const Error& error) {
      const std::string& id = error.diagnostics().front().id;
      if (id != "file.unreadable" && id != "package.outside") {
        throw;
      }
      fault = fault ? fault : std::current_exception();
    }
  }
  std::rethrow_exception(fault);
}

int import_texture(const ImportedScene& imported, const aiMaterial& material, aiTextureType type) {
  aiString written;
  if (material.GetTexture(type, 0, &written) != aiReturn_SUCCESS) {
    return no_index;
  }
  ModelBuilder& builder = imported.builder;
  return builder.texture(written.C_Str(), [&] {
    const aiTexture* embedded = imported.scene.GetEmbeddedTexture(written.C_Str());
    if (embedded == nullptr) {
      return find_texture(builder, written.C_Str());
    }
    // An embedded texture is a whole image file, whose length assimp keeps as its width.
    return decode_bitmap({reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth},
                         builder.path().string() + ": " + written.C_Str());
  });
}

/// The match between Blinn-Phong and microfacet lobes, from Walter et al. 2007, section 5.2.
float roughness_from_shininess(float exponent) {
  return std::pow(2.0F / (exponent + 2.0F), 0.25F);
}

}  // namespace

Material import_material(const ImportedScene& imported, const aiMaterial& source) {
  // Neither format says which side is drawn, and the programs that write them draw both.
  Material material{.name = source.GetName().C_Str(), .double_sided = true};
  material.base_color_texture = import_texture(imported, source, aiTextureType_DIFFUSE);
  if (material.base_color_texture == no_index) {
    material.base_color_texture = import_texture(imported, source, aiTextureType_BASE_COLOR);
  }
  material.emissive_texture = import_texture(imported, source, aiTextureType_EMISSIVE);
  material.normal_texture = import_texture(imported, source, aiTextureType_NORMALS);

  // A texture replaces the colour that it is plugged into.
  if (aiColor3D color; material.base_color_texture == no_index &&
                       source.Get(AI_MATKEY_COLOR_DIFFUSE, color) == aiReturn_SUCCESS) {
    material.base_color = {color.r, color.g, color.b, 1.0F};
  }
  if (material.emissive_texture != no_index) {
    material.emissive = vec3(1.0F);
  } else if (aiColor3D color; source.Get(AI_MATKEY_COLOR_EMISSIVE, color) == aiReturn_SUCCESS) {
    material.emissive = {color.r, color.g, color.b};
  }
  if (float exponent = 0.0F;
      source.Get(AI_MATKEY_SHININESS, exponent) == aiReturn_SUCCESS && exponent > 0.0F) {
    material.roughness = roughness_from_shininess(exponent);
  }
  if (source.GetTextureCount(aiTextureType_OPACITY) > 0) {
    material.alpha_cutoff = opacity_map_cutoff;
  }
  return material;
}

}  // namespace cantrip

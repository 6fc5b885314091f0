#pragma once

#include "assets/model.hpp"
#include "assets/textures/sheet.hpp"

namespace cantrip {

inline constexpr std::size_t most_mesh_vertices = std::size_t{1} << 20U;
inline constexpr std::size_t most_mesh_triangles = std::size_t{1} << 21U;
inline constexpr uint surface_sample_count = 4096;

/// A base colour that is larger than this is halved until it fits, for translucent drawing.
inline constexpr uint largest_mesh_sheet = 1024;

/// A point of a mesh's surface. A shader reads it as two rows.
struct SurfaceSample {
  vec3 position{0.0F};
  float u = 0.0F;
  vec3 normal = up_axis;
  float v = 0.0F;
};

/// What is known of the triangles of one material.
struct MeshPart {
  int sheet = no_index;  ///< Its base colour, in EffectMesh::sheets.
  bool has_uvs = false;  ///< They cover some area, so a texture can lie on it.
};

/// A model as static geometry, in its rest pose and its own frame.
struct EffectMesh {
  Model model;                  ///< One mesh for each material. It has no nodes, skins or clips.
  std::vector<MeshPart> parts;  ///< One for each of those meshes.
  std::vector<Sheet> sheets;
  Bounds bounds;
  uint vertex_count = 0;
  uint triangle_count = 0;
  glm::bvec2 wraps{true};  ///< Whether a texture repeats on it, along u and along v.

  /// `surface_sample_count` of them, spread evenly by area. So is any run of them.
  std::vector<SurfaceSample> samples;

  float longest_side() const;

  /// Of the GPU's copies of its materials' maps, with their mips. The sheets are extra.
  std::uint64_t map_bytes() const;
};

/// Throws bad input that names `file` if the model has no surface, or too much of one.
EffectMesh bake_mesh(Model source, const std::string& file);

}  // namespace cantrip

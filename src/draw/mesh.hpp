// A user's model in an effect, as a draw list holds it.
#pragma once

#include "assets/meshes/effect_mesh.hpp"
#include "draw/coat.hpp"
#include "draw/mesh_instance.shared.h"

namespace cantrip {

using MeshRef = AssetRef<AssetKind::mesh, EffectMesh>;

enum class MeshPivot { origin, centre, foot };

/// The point of a mesh that stands on its anchor, in the mesh's own frame.
vec3 pivot_of(const EffectMesh& mesh, MeshPivot pivot);

enum class MeshUvs { model, box };

/// How a mesh is drawn, whatever places it. A layer type declares it with `part_fields`.
struct MeshStyle {
  bool is_opaque = true;
  bool casts_shadow = true;
  bool shows_both_sides = true;
  MeshUvs uvs = MeshUvs::model;
};

Fields fields(Tag<MeshStyle>);

/// Whether a field of the material, or of how a layer blends it, does nothing on what is opaque.
bool needs_translucency(const Field& field);

/// Whether MeshStyle::uvs does anything.
bool needs_uvs(const EffectMaterial& material);

/// A mesh and what it wears, for any number of instances.
struct MeshLook {
  const EffectMesh* mesh = nullptr;
  uint coat = 0;
  MeshUvs uvs = MeshUvs::model;
  bool is_opaque = true;
  bool casts_shadow = true;
  bool shows_both_sides = true;
  bool has_holes = false;       ///< Its coat may cut some, through which its inside shows.
  bool has_own_colors = false;  ///< A translucent mesh is tinted by its materials and vertices.
  bool has_part_coats = false;  ///< Each part has a coat, from `coat` on, with its own texture.
  std::array<bool, 2> padding{};
};

/// Adds the coats of a mesh, as `add_coat` does. `fades` says whether any instance may have an
/// alpha below 1 or a dissolve above 0.
MeshLook add_mesh_look(DrawList& list, const EffectMesh& mesh, const MeshStyle& style,
                       EffectMaterial material, double age, CoatFit fit, bool fades);

/// A run of the list's MeshInstances. Those that a kernel writes go to MeshPainter::add instead.
struct MeshBatch {
  MeshLook look;
  uint first = 0;
  uint count = 0;
};

/// A mesh that may be drawn soon. The renderer makes ready for it, so that no cast has to wait.
struct ExpectedMesh {
  const EffectMesh* mesh = nullptr;
};

}  // namespace cantrip

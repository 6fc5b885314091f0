#include "draw/mesh.hpp"

namespace cantrip {
namespace {

static_assert(sizeof(MeshInstance) == rows_per_mesh_instance * sizeof(vec4));
static_assert(std::has_unique_object_representations_v<MeshBatch>, "it has no padding");

void add_part_coats(DrawList& list, const EffectMesh& mesh, EffectMaterial material, double age,
                    CoatFit fit) {
  // These belong to a texture that the layer names.
  material.tiling = vec2(1.0F);
  material.scroll = vec2(0.0F);
  for (const MeshPart& part : mesh.parts) {
    fit.texture = part.sheet != no_index ? &mesh.sheets[part.sheet] : nullptr;
    add_coat(list, material, age, fit);
  }
}

}  // namespace

vec3 pivot_of(const EffectMesh& mesh, MeshPivot pivot) {
  if (pivot == MeshPivot::origin) {
    return vec3(0.0F);
  }
  const vec3 centre = mesh.bounds.centre();
  return {centre.x, pivot == MeshPivot::foot ? mesh.bounds.min.y : centre.y, centre.z};
}

Fields fields(Tag<MeshStyle> /*tag*/) {
  using T = MeshStyle;
  return {
      field(&T::is_opaque, "opaque", "It is solid, has its own materials, and fades by dissolving"),
      field(&T::casts_shadow, "shadow", "It casts a shadow in the sun").only_if([](const T& style) {
        return style.is_opaque;
      }),
      field(&T::shows_both_sides, "bothSides", "Its far side shows through its near side")
          .only_if([](const T& style) { return !style.is_opaque; }),
      field(&T::uvs, "uvs", "Whether the material follows the model's uvs, or is cast on by a box")
          .choices({"model", "box"}),
  };
}

bool needs_translucency(const Field& field) {
  static constexpr std::array<std::string_view, 6> names{"blend",      "cover",   "softness",
                                                         "rimContact", "fresnel", "refraction"};
  return std::ranges::count(names, field.name) > 0;
}

bool needs_uvs(const EffectMaterial& material) {
  return material.texture || material.noise || material.mask;
}

MeshLook add_mesh_look(DrawList& list, const EffectMesh& mesh, const MeshStyle& style,
                       EffectMaterial material, double age, CoatFit fit, bool fades) {
  const bool is_boxed = style.uvs == MeshUvs::box && needs_uvs(material);
  fit.is_solid = true;
  fit.repeats_u = mesh.wraps.x || is_boxed;
  fit.repeats_v = mesh.wraps.y || is_boxed;

  MeshLook look{.mesh = &mesh,
                .coat = static_cast<uint>(list.all<Coat>().size()),
                .uvs = is_boxed ? MeshUvs::box : MeshUvs::model,
                .is_opaque = style.is_opaque};
  if (style.is_opaque) {
    look.casts_shadow = style.casts_shadow;
    look.has_holes = fades || material.dissolve > 0.0F || material.mask;
    material.rim_contact = material.fresnel = material.refraction = 0.0F;
    fit.cover = fit.softness = 0.0F;
  } else {
    look.shows_both_sides = style.shows_both_sides;
    look.has_own_colors = !material.texture && fit.texture == nullptr;
    look.has_part_coats = look.has_own_colors && !is_boxed && !mesh.sheets.empty();
  }
  if (look.has_part_coats) {
    add_part_coats(list, mesh, material, age, fit);
  } else {
    add_coat(list, material, age, fit);
  }
  return look;
}

}  // namespace cantrip

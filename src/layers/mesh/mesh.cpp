#include "draw/mesh.hpp"
#include "core/directions.hpp"
#include "core/phase.hpp"
#include "fx/coating.hpp"
#include "schema/part_fields.hpp"
#include "schema/value.hpp"

namespace cantrip {
namespace {

/// One model, at its layer's anchor and along its layer's axes.
struct MeshLayer {
  MeshRef model{"rock"};
  bool has_own_size = false;
  float size = 1.0F;
  vec3 stretch{1.0F};
  Curve size_curve = Curve::even({1.0F});
  MeshPivot pivot = MeshPivot::centre;
  MeshStyle style;
  float spin = 0.0F;
  float random_turn = 0.0F;
  vec3 spin_axis = up_axis;
  float bob = 0.0F;
  float bob_period = 2.0F;
  Showing showing{.fade_in = 0.15F, .fade_out = 0.35F};
  Coating coating{.blend = Blending::alpha, .lit = true, .softness = 0.03F};
};

Fields mesh_style_fields() {
  Fields all = part_fields(&MeshLayer::style);
  std::ranges::find(all, "uvs", &Field::name)->only_if([](const MeshLayer& layer) {
    return needs_uvs(layer.coating.material);
  });
  return all;
}

Fields mesh_coating_fields() {
  Fields all = part_fields(&MeshLayer::coating);
  for (Field& each : all) {
    if (needs_translucency(each)) {
      each.only_if([](const MeshLayer& layer) { return !layer.style.is_opaque; });
    }
  }
  return all;
}

Fields fields(Tag<MeshLayer> /*tag*/) {
  using T = MeshLayer;
  const Fields shape{
      field(&T::model, "model", "A glTF, GLB, FBX or OBJ file, or a built-in mesh").group("Mesh"),
      field(&T::has_own_size, "ownSize", "It is as large as its file says"),
      field(&T::size, "size", "Length of its longest side, whatever its file's units")
          .metres(0, 1e4)
          .slider(0, 6)
          .only_if([](const T& layer) { return !layer.has_own_size; }),
      field(&T::stretch, "stretch", "Multiplies its size along each of its own axes")
          .range(0, 1000)
          .slider(0, 4),
      field(&T::size_curve, "sizeCurve", "Multiplies its size over its life")
          .range(0, 1000)
          .slider(0, 4),
      field(&T::pivot, "pivot", "The point of it that is at the anchor, and that it turns about")
          .choices({"origin", "centre", "foot"}),
  };
  const Fields motion{
      field(&T::spin, "spin", "How fast it turns")
          .range(-1e4, 1e4)
          .slider(-720, 720)
          .unit("deg/s")
          .steady()
          .group("Motion"),
      field(&T::random_turn, "randomTurn", "Each starts turned by up to this, either way")
          .degrees(0, 180),
      field(&T::spin_axis, "spinAxis", "The axis of both, among the layer's own")
          .range(-1, 1)
          .only_if([](const T& layer) { return layer.spin != 0.0F || layer.random_turn > 0.0F; }),
      field(&T::bob, "bob", "How far it floats up and down").metres(0, 1e4).slider(0, 1),
      field(&T::bob_period, "bobPeriod", "Time to do that once")
          .seconds(0.01, 3600)
          .slider(0.2, 6)
          .steady()
          .only_if([](const T& layer) { return layer.bob > 0.0F; }),
  };
  return joined(
      {shape, mesh_style_fields(), motion, part_fields(&T::showing), mesh_coating_fields()});
}

MeshInstance instance_of(const MeshLayer& layer, const Show& show, const LayerFrame& frame,
                         const DrawList& out) {
  const EffectMesh& mesh = *layer.model.get();
  const float fit = layer.has_own_size ? frame.scale : layer.size / mesh.longest_side();
  const vec3 scale = layer.stretch * (fit * layer.size_curve.at(show.share));
  const float angle = angle_of(show.seconds() * as_written(layer.spin) / degrees_per_turn) +
                      glm::radians(layer.random_turn) * show.dice.signed_roll(1);
  const quat rotation = frame.anchor.rotation * glm::angleAxis(angle, unit_or_up(layer.spin_axis));
  const mat3 axes(Transform{.rotation = rotation, .scale = scale}.matrix());
  const float lift = layer.bob * std::sin(angle_of(show.seconds() / as_written(layer.bob_period)));
  return {.color = layer.coating.color_at(show.share, show.presence),
          .x_axis = axes[0],
          .dissolve = layer.coating.erosion.at(show.share),
          .y_axis = axes[1],
          .seed = show.dice.roll(0),
          .z_axis = axes[2],
          .origin = out.local(frame.anchor.position) + up_axis * lift -
                    axes * pivot_of(mesh, layer.pivot)};
}

void draw_show(const MeshLayer& layer, const Show& show, const LayerFrame& frame, DrawList& out) {
  const MeshInstance instance = instance_of(layer, show, frame, out);
  const Coating& coating = layer.coating;
  const std::optional<float> atlas_frame = frame_at(coating.material, show.age, show.life);
  if (!atlas_frame || instance.color.a <= 0.0F) {
    return;
  }
  const CoatFit fit{.cover = cover_of(coating.blend, coating.cover),
                    .softness = coating.softness,
                    .is_lit = coating.lit,
                    .frame = *atlas_frame};
  const bool fades = instance.color.a < 1.0F || instance.dissolve > 0.0F;
  const MeshLook look = add_mesh_look(out, *layer.model.get(), layer.style, coating.material,
                                      show.seconds(), fit, fades);
  out.add(MeshBatch{.look = look, .first = out.add(instance), .count = 1});
}

void draw(const MeshLayer& layer, const LayerFrame& frame, DrawList& out) {
  if (layer.model.get() == nullptr) {
    return;
  }
  for (const Show& show : Shows(layer.showing, layer.coating.material, frame)) {
    draw_show(layer, show, frame, out);
  }
}

void check(const MeshLayer& layer, Report& report) {
  if (!layer.model) {
    report.error({.id = "mesh.no-model",
                  .place = "model",
                  .cause = "is empty, so there is nothing to draw",
                  .remedy = "name a model's file, or a built-in mesh such as \"rock\""});
  }
}

Freedom freedom(const MeshLayer& /*layer*/) {
  return {.turning = Turning::free, .is_scalable = true};
}

double tail(const MeshLayer& peaks, const LayerSpan& when) {
  return tail_of(peaks.showing, peaks.coating.material, when);
}

Cost cost(const MeshLayer& peaks, double duration) {
  const EffectMesh* mesh = peaks.model.get();
  if (mesh == nullptr) {
    return {};
  }
  const std::uint64_t shows = most_shows(peaks.showing, peaks.coating.material, duration);
  return {.vertices = shows * mesh->vertex_count, .draws = shows * mesh->parts.size()};
}

}  // namespace

LayerType mesh_layer() {
  return layer_type<MeshLayer>("mesh");
}

}  // namespace cantrip

#include "layers/particles/drawn_particles.hpp"

#include "layers/particles/extras.hpp"
#include "layers/particles/gpu/particle_feature.hpp"
#include "layers/particles/gpu/particle_kernels.hpp"
#include "layers/particles/written_list.hpp"
#include "render/meshes/mesh_painter.hpp"
#include "render/view.hpp"
#include "support/gpu.hpp"

namespace cantrip::test {
namespace {

constexpr uvec2 fine_picture{1U << 26U, 1U << 26U};

/// The kernels read no texel, so none is uploaded.
Frame frame_to_read(const DrawList& list) {
  Frame frame{.list = list};
  frame.settings.camera = {look_at(list.origin + dvec3(60.0, 50.0, 90.0), list.origin),
                           glm::radians(100.0F)};
  frame.settings.lighting.fog_distance = 1e9F;
  frame.list.retain<ExpectedSheet>([](std::size_t, const ExpectedSheet&) { return false; });
  frame.list.retain<ExpectedMesh>([](std::size_t, const ExpectedMesh&) { return false; });
  frame.list.retain<Coat>([](std::size_t, Coat& coat) {
    coat.texture = coat.noise = coat.mask = nullptr;
    return true;
  });
  return frame;
}

DrawnLook look_under(const Coat& coat, float cover, vec4 straight, float dissolve, float frame) {
  return {vec4(vec3(straight), cover) * straight.a, glm::mix(coat.dissolve, 1.0F, dissolve),
          coat.frame + frame};
}

/// Undoes render/effects/emit.glsl and render/coats/coated_rows.glsl.
class PrimitiveDecoder {
 public:
  PrimitiveDecoder(const WrittenList& written, const View& view, std::span<const Coat> coats)
      : written_(written), view_(view), coats_(coats) {}

  bool holds(uint place) const { return written_.keys[place] != no_primitive; }

  DrawnQuad sprite_at(uint place) const {
    const auto [bottom_left, bottom_right, top_left] = corners_at(place);
    const PrimitiveSurface& surface = written_.surfaces[place];
    DrawnLook look{vec4(0.5F * (surface.color + surface.second_color), surface.alpha),
                   surface.erosion, static_cast<float>(surface.layer % shape_variants)};
    if ((surface.layer & coated_bit) != 0) {
      look = coated_look(place, 0.5F * (coated_color(place, 0) + coated_color(place, 1)));
    }
    return {{top_left, top_left + (bottom_right - bottom_left), bottom_left, bottom_right}, look};
  }

  DrawnQuad card_at(uint place) const {
    const auto [top_left, top_right, bottom_left] = corners_at(place);
    return {{top_left, top_right, bottom_left, corners_at(place + 1)[0]},
            coated_look(place, coated_color(place, 0))};
  }

  /// A piece's first triangle starts at the top of one rung, and its second at the other's bottom.
  DrawnRung rung_at(uint place, bool starts_at_top) const {
    const std::array<vec3, 3> corners = corners_at(place);
    return {written_.outlines[place].uv_origin.x, corners.at(starts_at_top ? 0 : 1),
            corners.at(starts_at_top ? 1 : 0), coated_look(place, coated_color(place, 0))};
  }

 private:
  std::array<vec3, 3> corners_at(uint place) const {
    const float scale = 0.5F * fine_picture.y / view_.tan_half_height;
    const mat3 axes(view_.right / scale, -view_.up / scale, view_.forward);
    const PrimitiveOutline& outline = written_.outlines[place];
    return {view_.eye + axes * outline.origin, view_.eye + axes * outline.u_corner,
            view_.eye + axes * outline.v_corner};
  }

  vec4 coated_color(uint place, uint corner) const {
    const auto words = std::bit_cast<std::array<std::uint64_t, 6>>(written_.surfaces[place]);
    return glm::unpackHalf4x16(words.at(corner));
  }

  DrawnLook coated_look(uint place, vec4 straight) const {
    const PrimitiveSurface& surface = written_.surfaces[place];
    const Coat& coat = coats_[surface.layer & ~coated_bit];
    const float dissolve = static_cast<float>(surface.motion & 0x3FFU) / 1022.0F;
    return look_under(coat, coat.cover, straight, dissolve,
                      written_.outlines[place].origin_opacity);
  }

  WrittenList written_;
  const View& view_;
  std::span<const Coat> coats_;
};

void read_thread(const PrimitiveDecoder& decoder, ParticleJob job, uint place, uint slot,
                 DrawnEmitter& out) {
  if (job == ParticleJob::trails) {
    out.trails[slot].push_back(decoder.rung_at(place, true));
    out.trails[slot].push_back(decoder.rung_at(place + 1, false));
  } else {
    out.quads[slot] = job == ParticleJob::cards ? decoder.card_at(place) : decoder.sprite_at(place);
  }
}

void read_primitives(const PrimitiveDecoder& decoder, const DrawList& list, DrawnParticles& out) {
  const auto emitters = list.all<ParticleEmitter>();
  uint place = 0;
  for (const ParticleJob job : particle_jobs) {
    for (std::size_t index = 0; index < emitters.size(); ++index) {
      const auto threads = static_cast<uint>(threads_for(job, emitters[index], list));
      for (uint thread = 0; thread < threads; ++thread, place += places_per_thread(job)) {
        if (decoder.holds(place)) {
          const uint slot = thread / (threads / emitters[index].slots);
          read_thread(decoder, job, place, slot, out.emitters[index]);
        }
      }
    }
  }
}

/// The instances that each dispatch so far has written.
std::vector<gpu::Readback> ask_for_instances(gpu::FrameGraph& graph) {
  constexpr std::size_t instances_binding = 2;
  std::vector<gpu::Buffer> buffers;
  for (const gpu::FrameGraph::Node& node : graph.nodes()) {
    if (const auto* dispatch = std::get_if<gpu::command::Dispatch>(&node.command)) {
      const uint id = graph.bindings(dispatch->call)[instances_binding].resource;
      buffers.push_back({id, graph.resources()[id].size});
    }
  }
  std::vector<gpu::Readback> readbacks(buffers.size());
  std::ranges::transform(buffers, readbacks.begin(),
                         [&](gpu::Buffer buffer) { return graph.read_back(buffer); });
  return readbacks;
}

void read_meshes(std::span<const MeshInstance> instances, const DrawList& list,
                 DrawnParticles& out) {
  const auto emitters = list.all<ParticleEmitter>();
  std::size_t place = 0;
  for (std::size_t index = 0; index < emitters.size(); ++index) {
    for (uint slot = 0; slot < threads_for(ParticleJob::meshes, emitters[index], list); ++slot) {
      const MeshInstance& instance = instances[place++];
      if (instance.color.a > 0.0F) {
        const ParticleExtras& extras = list.all<ParticleExtras>()[emitters[index].extras];
        const MeshLook& look = list.all<ParticleMeshLook>()[extras.picture.coat].look;
        const Coat& coat = list.all<Coat>()[look.coat];
        out.emitters[index].meshes[slot] = {
            instance.origin, mat3(instance.x_axis, instance.y_axis, instance.z_axis),
            look_under(coat, look.is_opaque ? 1.0F : coat.cover, instance.color, instance.dissolve,
                       instance.frame)};
      }
    }
  }
}

}  // namespace

ParticleReader::ParticleReader()
    : device_(validated_options()), coats_(device_), feature_(particles_feature(device_, {})) {}

DrawnParticles ParticleReader::draw(const DrawList& list, const ParticleLighting& lighting) {
  const Frame frame = frame_to_read(list);
  std::vector<PointLight> lights(lighting.lights.begin(), lighting.lights.end());
  std::ranges::copy(list.all<PointLight>(), std::back_inserter(lights));
  View view = make_view(frame, fine_picture);
  view.sun_light = lighting.sun;
  view.rim_light = vec3(0.0F);
  view.ambient_harmonics[0] = vec4(lighting.ambient, 0.0F);
  view.light_count = static_cast<uint>(lights.size());
  lights.resize(max_lights);

  DrawnParticles drawn{{view.eye, view.right, view.up}};
  drawn.emitters.resize(list.all<ParticleEmitter>().size());
  gpu::FrameGraph graph;
  MeshPainter painter(device_);
  PassContext context{.graph = graph,
                      .frame = frame,
                      .view = view,
                      .view_buffer = graph.upload_value(view),
                      .lights = graph.upload<PointLight>(lights),
                      .size = fine_picture,
                      .coats = coats_.upload(graph, frame.list, view, fine_picture),
                      .meshes = &painter};
  context.coats.are_expected = false;  // So only the kernels that run are compiled.
  feature_->prepare(context);
  const std::vector<gpu::Readback> readbacks = ask_for_instances(graph);
  if (feature_->primitive_count(context) > 0) {
    const WrittenList written = written_by(*feature_, context, device_);
    read_primitives({written, view, list.all<Coat>()}, list, drawn);
  } else {
    device_.submit(graph);
  }

  std::vector<MeshInstance> instances;
  for (const gpu::Readback& readback : readbacks) {
    std::ranges::copy(device_.result_as<MeshInstance>(readback), std::back_inserter(instances));
  }
  read_meshes(instances, list, drawn);
  return drawn;
}

}  // namespace cantrip::test

#include "layers/particles/gpu/particle_feature.hpp"

#include <vector>

#include "draw/relief.shared.h"
#include "layers/particles/emitter.shared.h"
#include "layers/particles/gpu/shaders.hpp"
#include "layers/particles/particles.hpp"
#include "render/effects/primitive_list.hpp"

namespace cantrip {
namespace {

// The kernel reads these as rows of texels, and hands a shape straight to the effects pass.
static_assert(sizeof(Brood) == 3 * sizeof(vec4) && sizeof(EmitterSource) == 8 * sizeof(vec4));
static_assert(static_cast<uint>(ParticleShape::soft) == shape_soft &&
              static_cast<uint>(ParticleShape::smoke) == shape_smoke &&
              static_cast<uint>(ParticleShape::streak) == shape_streak &&
              static_cast<uint>(ParticleShape::leaf) == shape_leaf &&
              static_cast<uint>(ParticleShape::chip) == shape_chip &&
              static_cast<uint>(ParticleShape::ring) == shape_ring &&
              static_cast<uint>(ParticleShape::flame) == shape_flame);

struct ParticleDispatch {
  uint first_place = 0;  ///< In the frame's list.
  uint place_count = 0;
  uint emitter_count = 0;
};

/// One thread for each slot of each emitter writes one place in the list of primitives.
class ParticleFeature final : public RenderFeature {
 public:
  explicit ParticleFeature(gpu::Device& device)
      : on_level_(device.compute(shaders::particles_comp, {0U})),
        on_relief_(device.compute(shaders::particles_comp, {1U})) {
    batch_.reserve(emitters_per_dispatch);
  }

  uint primitive_count(const PassContext& context) override {
    std::uint64_t count = 0;
    for (const ParticleEmitter& emitter : context.frame.list.all<ParticleEmitter>()) {
      count += emitter.slots;
    }
    return static_cast<uint>(std::min<std::uint64_t>(count, std::numeric_limits<uint>::max()));
  }

  void emit_primitives(const PassContext& context, const PrimitiveList& list, uint first) override {
    const DrawList& draws = context.frame.list;
    std::span<const ParticleEmitter> emitters = draws.all<ParticleEmitter>();
    if (emitters.empty()) {
      return;
    }
    gpu::FrameGraph& graph = context.graph;
    const gpu::Binding broods(graph.upload(draws.all<Brood>()), gpu::Format::rgba32_uint);
    const gpu::Binding sources(graph.upload(draws.all<EmitterSource>()), gpu::Format::rgba32_float);
    // The slot must hold some buffer even where the kernel never reads it.
    const std::span<const Relief> reliefs = draws.all<Relief>();
    const gpu::Buffer relief = reliefs.empty() ? context.view_buffer : graph.upload(reliefs);

    while (!emitters.empty() && first < list.count) {
      const uint places = std::min(take_batch(emitters), list.count - first);
      graph.dispatch(
          reliefs.empty() ? on_level_ : on_relief_, places,
          {context.view_buffer, list.header, list.keys, list.outlines, list.surfaces,
           graph.upload<ParticleEmitter>(batch_), broods, sources, context.lights, relief},
          ParticleDispatch{first, places, static_cast<uint>(batch_.size())});
      first += places;
    }
  }

 private:
  /// Moves as many emitters as one dispatch takes into `batch_`, and returns their slots.
  uint take_batch(std::span<const ParticleEmitter>& emitters) {
    const auto taken =
        emitters.first(std::min<std::size_t>(emitters.size(), emitters_per_dispatch));
    emitters = emitters.subspan(taken.size());
    batch_.assign(taken.begin(), taken.end());
    uint places = 0;
    for (ParticleEmitter& emitter : batch_) {
      emitter.first_place = places;
      places += emitter.slots;
    }
    return places;
  }

  gpu::Pipeline on_level_;
  gpu::Pipeline on_relief_;
  std::vector<ParticleEmitter> batch_;
};

}  // namespace

std::unique_ptr<RenderFeature> particles_feature(gpu::Device& device,
                                                 const QualitySettings& /*quality*/) {
  return std::make_unique<ParticleFeature>(device);
}

}  // namespace cantrip

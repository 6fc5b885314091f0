#include "layers/particles/gpu/particle_feature.hpp"

#include <vector>

#include "draw/relief.shared.h"
#include "layers/particles/extras.hpp"
#include "layers/particles/gpu/particle_kernels.hpp"
#include "layers/particles/height_reader.hpp"
#include "render/effects/primitive_list.hpp"
#include "render/meshes/mesh_painter.hpp"

namespace cantrip {
namespace {

/// The instances of one dispatch lie in one storage binding, of 128 MiB at least.
constexpr uint most_mesh_particles = (1U << 27U) / sizeof(MeshInstance);

struct ParticleDispatch {
  GroundChart chart{};
  uint first_place = 0;  ///< In the frame's list.
  uint thread_count = 0;
  uint emitter_count = 0;
};

/// The records of a frame that all of its dispatches read.
struct ParticleUploads {
  gpu::Binding broods;
  gpu::Binding sources;
  gpu::Binding seats;
  gpu::Binding coats;
  gpu::Buffer relief;
  gpu::Binding tiles;
  GroundChart chart;
};

/// A slot must hold some buffer even where the kernel never reads it.
template <typename Record>
gpu::Buffer upload_any(const PassContext& context, std::span<const Record> records) {
  return records.empty() ? context.view_buffer : context.graph.upload(records);
}

ParticleUploads upload_records(const PassContext& context) {
  const DrawList& list = context.frame.list;
  const std::span<const GroundChart> charts = list.all<GroundChart>();
  return {{upload_any(context, list.all<Brood>()), gpu::Format::rgba32_uint},
          {upload_any(context, list.all<EmitterSource>()), gpu::Format::rgba32_float},
          {upload_any(context, list.all<SurfaceSeat>()), gpu::Format::rgba32_float},
          {context.coats.count > 0 ? context.coats.rows : context.view_buffer,
           gpu::Format::rgba32_uint},
          upload_any(context, list.all<Relief>()),
          {upload_any(context, list.all<GroundTile>()), gpu::Format::r32_uint},
          charts.empty() ? GroundChart{} : charts.front()};
}

/// Each job that a frame has takes one dispatch for every `emitters_per_dispatch` of its emitters.
class ParticleFeature final : public RenderFeature {
 public:
  explicit ParticleFeature(gpu::Device& device) : kernels_(device) {
    batch_.reserve(emitters_per_dispatch);
    batch_extras_.reserve(emitters_per_dispatch);
  }

  void prepare(const PassContext& context) override {
    kernel_of(ParticleJob::plain, context);
    if (context.coats.are_expected) {
      for (const ParticleJob job : particle_jobs) {
        kernel_of(job, context);
      }
    }
    const DrawList& list = context.frame.list;
    if (!list.all<ExpectedMesh>().empty()) {
      kernel_of(ParticleJob::meshes, context);
    }
    if (!list.all<ParticleMeshLook>().empty()) {
      place_meshes(context);
    }
  }

  uint primitive_count(const PassContext& context) override {
    const DrawList& list = context.frame.list;
    std::uint64_t count = 0;
    for (const ParticleEmitter& emitter : list.all<ParticleEmitter>()) {
      for (const ParticleJob job : particle_jobs) {
        count += threads_for(job, emitter, list) * places_per_thread(job);
      }
    }
    return static_cast<uint>(std::min<std::uint64_t>(count, std::numeric_limits<uint>::max()));
  }

  void emit_primitives(const PassContext& context, const PrimitiveList& list, uint first) override {
    const DrawList& draws = context.frame.list;
    if (draws.all<ParticleEmitter>().empty()) {
      return;
    }
    const ParticleUploads uploads = upload_records(context);
    for (const ParticleJob job : particle_jobs) {
      const uint places = places_per_thread(job);
      std::span<const ParticleEmitter> emitters = draws.all<ParticleEmitter>();
      while (!emitters.empty() && first < list.count) {
        const uint room = (list.count - first + places - 1) / places;
        const uint threads = take_batch(job, draws, room, emitters);
        if (threads > 0) {
          dispatch(job, context, list, uploads,
                   {uploads.chart, first, threads, static_cast<uint>(batch_.size())});
        }
        first += threads * places;
      }
    }
  }

 private:
  const gpu::Pipeline& kernel_of(ParticleJob job, const PassContext& context) {
    return kernels_.of(job, ground_form_in(context.frame.list));
  }

  void place_meshes(const PassContext& context) {
    const DrawList& list = context.frame.list;
    const ParticleUploads uploads = upload_records(context);
    context.graph.pass("mesh particles");
    for (auto emitters = list.all<ParticleEmitter>(); !emitters.empty();) {
      const uint threads = take_batch(ParticleJob::meshes, list, most_mesh_particles, emitters);
      if (threads == 0) {
        return;
      }
      // The instances take the binding that the other kernels have their keys at.
      const gpu::Buffer unused = context.view_buffer;
      const gpu::Buffer instances = context.graph.buffer(threads * sizeof(MeshInstance));
      dispatch(ParticleJob::meshes, context, {unused, instances, unused, unused}, uploads,
               {uploads.chart, 0, threads, static_cast<uint>(batch_.size())});
      for (std::size_t index = 0; index < batch_.size(); ++index) {
        const uint first = batch_[index].first_thread;
        const MeshLook& look = list.all<ParticleMeshLook>()[batch_extras_[index].picture.coat].look;
        context.meshes->add({look, first, std::min(batch_[index].slots, threads - first)},
                            instances);
      }
    }
  }

  /// Moves as many of a job's emitters as one dispatch takes into the batch, and returns their
  /// threads, up to `room`.
  uint take_batch(ParticleJob job, const DrawList& list, uint room,
                  std::span<const ParticleEmitter>& emitters) {
    batch_.clear();
    batch_extras_.clear();
    std::uint64_t threads = 0;
    while (!emitters.empty() && batch_.size() < emitters_per_dispatch && threads < room) {
      const ParticleEmitter& emitter = emitters.front();
      emitters = emitters.subspan(1);
      if (const std::uint64_t own = threads_for(job, emitter, list); own > 0) {
        batch_.emplace_back(emitter).first_thread = static_cast<uint>(threads);
        if (emitter.extras != no_extras) {
          batch_extras_.push_back(list.all<ParticleExtras>()[emitter.extras]);
        }
        threads += own;
      }
    }
    return static_cast<uint>(std::min<std::uint64_t>(threads, room));
  }

  void dispatch(ParticleJob job, const PassContext& context, const PrimitiveList& list,
                const ParticleUploads& uploads, const ParticleDispatch& work) {
    gpu::FrameGraph& graph = context.graph;
    graph.dispatch(
        kernel_of(job, context), work.thread_count,
        {context.view_buffer, list.header, list.keys, list.outlines, list.surfaces,
         graph.upload<ParticleEmitter>(batch_), uploads.broods, uploads.sources, context.lights,
         uploads.relief, upload_any<ParticleExtras>(context, batch_extras_), uploads.seats,
         uploads.coats, uploads.tiles},
        work);
  }

  ParticleKernels kernels_;
  std::vector<ParticleEmitter> batch_;
  std::vector<ParticleExtras> batch_extras_;
};

}  // namespace

std::unique_ptr<RenderFeature> particles_feature(gpu::Device& device,
                                                 const QualitySettings& /*quality*/) {
  return std::make_unique<ParticleFeature>(device);
}

}  // namespace cantrip

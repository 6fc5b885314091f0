#pragma once

#include <array>
#include <optional>
#include <vector>

#include "draw/ground_chart.shared.h"
#include "layers/particles/extras.shared.h"
#include "render/feature.hpp"

namespace cantrip {

/// What a kernel draws. An emitter has one for its particles, and perhaps `trails` as well.
enum class ParticleJob {
  plain,    ///< The built-in shapes.
  guided,   ///< The same, with extras.
  sprites,  ///< The material, facing the camera.
  cards,    ///< The material, on a quad in space.
  trails,
  meshes,  ///< It writes instances for the MeshPainter, and no primitives.
};

/// Those that write primitives.
inline constexpr std::array particle_jobs{ParticleJob::plain, ParticleJob::guided,
                                          ParticleJob::sprites, ParticleJob::cards,
                                          ParticleJob::trails};

/// The threads that a job runs for an emitter: none if it is another job's.
std::uint64_t threads_for(ParticleJob job, const ParticleEmitter& emitter, const DrawList& list);

/// How many places in the list of primitives each of those threads writes.
uint places_per_thread(ParticleJob job);

/// The pipelines of the jobs. Only the plain ones are made for every scene.
class ParticleKernels {
 public:
  explicit ParticleKernels(gpu::Device& device);

  /// Makes the pipeline, if it is the first time.
  const gpu::Pipeline& of(ParticleJob job, uint ground_form);

 private:
  gpu::Device& device_;
  std::array<std::array<std::optional<gpu::Pipeline>, ground_open + 1>, particle_jobs.size() + 1>
      made_;
};

}  // namespace cantrip

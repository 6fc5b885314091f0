// Holds each CPU evaluator to what the GPU drew.
#pragma once

// The particles' shared code has a local `never`, which would shadow the scheduler's.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#include "layers/particles/listed_emitter.hpp"
#pragma GCC diagnostic pop

#include "layers/particles/drawn_particles.hpp"
#include "layers/particles/packed_play.hpp"

namespace cantrip::test {

class Agreement {
 public:
  /// Compares every particle and every point of a trail. `what` names the case in a failure.
  void compare(const DrawList& list, const std::string& what);

  /// Of all that was compared.
  void expect_close() const;

  /// As the GPU drew them, so far.
  std::size_t quads = 0;
  std::size_t meshes = 0;
  std::size_t trails = 0;

 private:
  void compare_particles(const ListedEmitter& listed, const DrawnEmitter& drawn);
  void compare_trails(const ListedEmitter& listed, const DrawnEmitter& drawn);
  void compare_quad(const PackedParticle& record, const DrawnQuad& quad);
  void compare_mesh(const PackedParticle& record, const DrawnMesh& mesh);
  void compare_ribbon(std::span<const PackedParticle> points, std::span<const DrawnRung> rungs);
  void compare_look(const PackedParticle& record, const DrawnLook& look);
  bool has_heading(const PackedParticle& record) const;
  std::span<const PackedParticle> next_batch(std::size_t count);

  ParticleReader reader_;
  ParticleViewer viewer_;
  PackedParticles packed_;
  std::size_t batches_read_ = 0;
  ParticleBatch batch_;
  std::string where_;

  WorstGap place_{"place_m", millimetre};
  WorstGap corner_{"corner_m", millimetre};
  WorstGap color_{"color", 4e-3F};  // The GPU keeps those of a material as half floats.
  WorstGap erosion_{"erosion", 1e-3F};
  WorstGap frame_{"frame", 1e-3F};
};

}  // namespace cantrip::test

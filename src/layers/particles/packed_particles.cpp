#include "layers/particles/packed_particles.hpp"

#include "layers/particles/lanes/lanes.hpp"

namespace cantrip {
namespace {

static_assert(sizeof(PackedParticle) == 16 * sizeof(float) &&
              std::is_standard_layout_v<PackedParticle>);

struct PackingPath {
  std::string_view name;
  std::size_t (*pack)(const PackingJob& job, PackedParticle* out);
};

/// Each falls back on the next where the processor or the compiler lacks it.
PackingPath path_of([[maybe_unused]] ParticleEvaluator evaluator) {
#ifdef CANTRIP_HAS_AVX2_LANES
  if (evaluator == ParticleEvaluator::vector && __builtin_cpu_supports("avx2") &&
      __builtin_cpu_supports("fma")) {
    return {"avx2", pack_with_avx2};
  }
#endif
#ifdef CANTRIP_HAS_LANES
  if (evaluator != ParticleEvaluator::scalar) {
    return {"portable", pack_portably};
  }
#endif
  return {"scalar", pack_scalar};
}

std::size_t pack_by(ParticleEvaluator evaluator, const PackingJob& job, PackedParticle* out) {
  return path_of(suits_lanes(job) ? evaluator : ParticleEvaluator::scalar).pack(job, out);
}

}  // namespace

std::string_view vector_instructions() {
  return path_of(ParticleEvaluator::vector).name;
}

void PackedParticles::pack(const DrawList& list, const ParticleLighting& lighting,
                           ParticleEvaluator evaluator) {
  batches_.clear();
  record_count_ = 0;
  particle_count_ = 0;
  lights_.assign(lighting.lights.begin(), lighting.lights.end());
  std::ranges::copy(list.all<PointLight>(), std::back_inserter(lights_));
  const ParticleLighting all_light{lighting.sun, lighting.ambient, lights_};

  for (const ParticleEmitter& emitter : list.all<ParticleEmitter>()) {
    const ListedEmitter listed(list, emitter);
    const Dress dress = dress_of_particles(list, listed);
    const std::size_t count =
        pack_by(evaluator, {listed, dress, all_light}, room_for(emitter.slots));
    add(dress.batch, count);
    particle_count_ += count;

    if (listed.extras.trail.pieces > 0) {
      const Dress ribbon = dress_of_trails(list, listed);
      PackedParticle* points = room_for(std::size_t{emitter.slots} * ribbon.batch.ribbon_points);
      add(ribbon.batch, pack_by(evaluator, {listed, ribbon, all_light}, points));
    }
  }
}

PackedParticle* PackedParticles::room_for(std::size_t count) {
  room_.resize(std::max(room_.size(), record_count_ + count + lane_overrun));
  return room_.data() + record_count_;
}

void PackedParticles::add(ParticleBatch batch, std::size_t count) {
  if (count > 0) {
    batch.first = static_cast<uint>(record_count_);
    batch.count = static_cast<uint>(count);
    batches_.push_back(batch);
    record_count_ += count;
  }
}

}  // namespace cantrip

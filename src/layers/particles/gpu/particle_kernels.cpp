#include "layers/particles/gpu/particle_kernels.hpp"

#include "layers/particles/gpu/shaders.hpp"
#include "layers/particles/particles.hpp"
#include "render/effects/primitive_list.hpp"

namespace cantrip {
namespace {

// The kernels read these as rows of texels, and hand a shape straight to the effects pass.
static_assert(sizeof(Brood) == 3 * sizeof(vec4) && sizeof(EmitterSource) == 9 * sizeof(vec4) &&
              sizeof(SurfaceSeat) == 2 * sizeof(vec4));
static_assert(static_cast<uint>(ParticleShape::soft) == shape_soft &&
              static_cast<uint>(ParticleShape::smoke) == shape_smoke &&
              static_cast<uint>(ParticleShape::streak) == shape_streak &&
              static_cast<uint>(ParticleShape::leaf) == shape_leaf &&
              static_cast<uint>(ParticleShape::chip) == shape_chip &&
              static_cast<uint>(ParticleShape::ring) == shape_ring &&
              static_cast<uint>(ParticleShape::flame) == shape_flame);

ParticleJob job_of(const ParticleEmitter& emitter, const ParticleExtras& extras) {
  if (emitter.appearance.shape == static_cast<uint>(ParticleShape::mesh)) {
    return ParticleJob::meshes;
  }
  if (emitter.appearance.shape != static_cast<uint>(ParticleShape::sprite)) {
    return ParticleJob::guided;
  }
  const uint facing = extras.picture.facing;
  return facing == facing_axis || facing == facing_flat ? ParticleJob::cards : ParticleJob::sprites;
}

gpu::Pipeline make_kernel(gpu::Device& device, ParticleJob job, uint ground_form) {
  switch (job) {
    case ParticleJob::plain:
      return device.compute(shaders::particles_comp, {ground_form, 0U});
    case ParticleJob::guided:
      return device.compute(shaders::particles_comp, {ground_form, 1U});
    case ParticleJob::sprites:
      return device.compute(shaders::particle_sprites_comp, {ground_form, 1U, 0U});
    case ParticleJob::cards:
      return device.compute(shaders::particle_sprites_comp, {ground_form, 1U, 1U});
    case ParticleJob::meshes:
      return device.compute(shaders::particle_meshes_comp, {ground_form, 1U});
    case ParticleJob::trails:
      break;
  }
  return device.compute(shaders::particle_trails_comp, {ground_form, 1U});
}

}  // namespace

std::uint64_t threads_for(ParticleJob job, const ParticleEmitter& emitter, const DrawList& list) {
  if (emitter.extras == no_extras) {
    return job == ParticleJob::plain ? emitter.slots : 0;
  }
  const ParticleExtras& extras = list.all<ParticleExtras>()[emitter.extras];
  if (job == ParticleJob::trails) {
    return std::uint64_t{emitter.slots} * extras.trail.pieces;
  }
  return job == job_of(emitter, extras) ? emitter.slots : 0;
}

uint places_per_thread(ParticleJob job) {
  return job == ParticleJob::cards || job == ParticleJob::trails ? primitives_per_panel : 1;
}

ParticleKernels::ParticleKernels(gpu::Device& device) : device_(device) {
  of(ParticleJob::plain, ground_plain);
  of(ParticleJob::plain, ground_relief);
}

const gpu::Pipeline& ParticleKernels::of(ParticleJob job, uint ground_form) {
  std::optional<gpu::Pipeline>& kernel = made_.at(static_cast<std::size_t>(job)).at(ground_form);
  if (!kernel) {
    kernel = make_kernel(device_, job, ground_form);
  }
  return *kernel;
}

}  // namespace cantrip

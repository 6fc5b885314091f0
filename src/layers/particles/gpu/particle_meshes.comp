#version 460
// Evaluates particles that are meshes, and writes each as an instance for the MeshPainter.

#define MESH_INSTANCES_BINDING 2
#include "layers/particles/gpu/particle_records.glsl"
#include "layers/particles/mesh_pose.shared.h"
#include "render/meshes/store_instance.glsl"

mat3 rotation_of(uint index, ParticleBirth birth, Particle particle) {
  const ParticleMesh mesh = extras[index].mesh;
  Particle other = particle;
  if (emitters[index].forces.bounces != 0U) {
    other = particle_of(index, birth, telling_age(particle, mesh));
  }
  return mesh_rotation(particle, other, birth, emitters[index], mesh);
}

void main() {
  const uint thread = gl_GlobalInvocationID.x;
  if (thread >= thread_count) {
    return;
  }
  const uint index = find_emitter(thread);
  const ParticleEmitter emitter = emitters[index];
  const ParticleBirth birth = load_birth(index, thread - emitter.first_thread);
  const Particle particle = particle_of(index, birth, birth.particle.age);

  const float t = saturate(particle.age / particle.life);
  const float growth = curve_at(emitter.size_curve, t);
  const float frame = frame_shown(extras[index].picture, particle);
  if (!particle.alive || particle.size * growth <= 0.0 || frame < 0.0) {
    store_dead_instance(thread);
    return;
  }
  const ParticleMesh mesh = extras[index].mesh;
  const mat3 axes = rotation_of(index, birth, particle) * (particle.size * growth * mesh.unit_size);
  const vec3 centre = mesh_centre(particle, birth, emitter.forces, growth);
  const ParticleTint tint = tint_of(particle, emitter, gradient_at(emitter.gradient, t), t);
  store_instance(thread, MeshInstance(tint.color, axes[0], curve_at(emitter.erosion, t), axes[1],
                                      four_rolls(particle.key, picture_rolls).y, axes[2], frame,
                                      centre - axes * mesh.centre, 0.0));
}

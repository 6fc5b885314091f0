// How a particle that is a mesh lies. In GLSL, include gpu/particle_records.glsl first.
#ifndef CANTRIP_LAYERS_PARTICLES_MESH_POSE_SHARED_H
#define CANTRIP_LAYERS_PARTICLES_MESH_POSE_SHARED_H

#include "layers/particles/course.shared.h"
#include "layers/particles/look.shared.h"

#ifdef __cplusplus
// GLSL's functions of scalars. Those of vectors are found through their arguments.
namespace cantrip {
using glm::atan;
}  // namespace cantrip
#endif

CANTRIP_SHARED_BEGIN

/// A piece that slides keeps the heading that it had this many seconds into the slide.
const float heading_time = 0.02F;

CANTRIP_SHARED_FUNCTION mat3 turn_about(vec3 axis, float angle) {
  const mat3 crossing = mat3(0.0F, axis.z, -axis.y, -axis.z, 0.0F, axis.x, axis.y, -axis.x, 0.0F);
  return mat3(1.0F) + crossing * sin(angle) + crossing * crossing * (1.0F - cos(angle));
}

/// Takes +Y the shortest way to a unit vector.
CANTRIP_SHARED_FUNCTION mat3 tipped_to(vec3 top) {
  const float across = length(vec2(top.x, top.z));
  const vec3 hinge = across > 1e-6F ? vec3(top.z, 0.0F, -top.x) / across : vec3(1.0F, 0.0F, 0.0F);
  return turn_about(hinge, atan(across, top.y));
}

/// The tumble is counted back from when the piece comes to rest, so that it then lies on its
/// flattest side. One that does not bounce starts at any angle.
CANTRIP_SHARED_FUNCTION mat3 tumbled(Particle particle, ParticleBirth birth,
                                     ParticleEmitter emitter, ParticleMesh mesh,
                                     float whole_airtime) {
  const vec4 rolls = four_rolls(particle.key, body_rolls);
  const vec4 more = four_rolls(particle.key, picture_rolls);
  const vec3 up = vec3(0.0F, 1.0F, 0.0F);
  const mat3 lying = tipped_to(birth.launch.ground_normal) * turn_about(up, tau * rolls.z) *
                     transpose(tipped_to(mesh.thinnest));
  const float rate = emitter.appearance.tumble * (0.5F + rolls.w);
  const float angle = emitter.forces.bounces != 0U ? rate * (particle.airtime - whole_airtime)
                                                   : rate * particle.airtime + tau * rolls.y;
  return turn_about(direction_within(up, pi, more.z, more.w), angle) * lying;
}

/// The other age at which a piece that bounces must be known: its last if it tumbles, for how long
/// it is in the air, and otherwise the one that it has its heading from.
CANTRIP_SHARED_FUNCTION float telling_age(Particle particle, ParticleMesh mesh) {
  const float sliding_age = min(particle.age, particle.airtime + heading_time);
  return mesh.orientation == orientation_tumble ? particle.life : sliding_age;
}

/// `other` is the particle at its `telling_age` if it bounces, and otherwise as it is.
CANTRIP_SHARED_FUNCTION mat3 mesh_rotation(Particle particle, Particle other, ParticleBirth birth,
                                           ParticleEmitter emitter, ParticleMesh mesh) {
  if (mesh.orientation == orientation_tumble) {
    return tumbled(particle, birth, emitter, mesh, other.airtime);
  }
  const bool leads = mesh.orientation == orientation_velocity && length(other.velocity) > 1e-6F;
  return tipped_to(normalize(leads ? other.velocity : birth.source.axis)) *
         turn_about(vec3(0.0F, 1.0F, 0.0F), angle_now(particle, emitter.appearance));
}

/// One that shrinks on the ground stays on it.
CANTRIP_SHARED_FUNCTION vec3 mesh_centre(Particle particle, ParticleBirth birth, Forces forces,
                                         float growth) {
  const float raised = forces.bounces != 0U ? birth.lift * (growth - 1.0F) : 0.0F;
  return particle.position + birth.launch.ground_normal * raised;
}

CANTRIP_SHARED_END

#endif

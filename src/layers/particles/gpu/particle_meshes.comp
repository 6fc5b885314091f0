#version 460
// Evaluates particles that are meshes, and writes each as an instance for the MeshPainter.

#define MESH_INSTANCES_BINDING 2
#include "layers/particles/gpu/particle_look.glsl"
#include "render/meshes/store_instance.glsl"

/// A piece that slides keeps the heading that it had this many seconds into the slide.
const float heading_time = 0.02;

mat3 turn_about(vec3 axis, float angle) {
  const mat3 crossing = mat3(0.0, axis.z, -axis.y, -axis.z, 0.0, axis.x, axis.y, -axis.x, 0.0);
  return mat3(1.0) + crossing * sin(angle) + crossing * crossing * (1.0 - cos(angle));
}

/// Takes +Y the shortest way to a unit vector.
mat3 tipped_to(vec3 top) {
  const float across = length(top.xz);
  const vec3 hinge = across > 1e-6 ? vec3(top.z, 0.0, -top.x) / across : vec3(1.0, 0.0, 0.0);
  return turn_about(hinge, atan(across, top.y));
}

/// The tumble is counted back from when the piece comes to rest, so that it then lies on its
/// flattest side. One that does not bounce starts at any angle.
mat3 tumbled(Particle particle, ParticleBirth birth, ParticleEmitter emitter, ParticleMesh mesh,
             float whole_airtime) {
  const vec4 rolls = four_rolls(particle.key, body_rolls);
  const vec4 more = four_rolls(particle.key, picture_rolls);
  const vec3 up = vec3(0.0, 1.0, 0.0);
  const mat3 lying = tipped_to(birth.launch.ground_normal) * turn_about(up, tau * rolls.z) *
                     transpose(tipped_to(mesh.thinnest));
  const float rate = emitter.appearance.tumble * (0.5 + rolls.w);
  const float angle = emitter.forces.bounces != 0U ? rate * (particle.airtime - whole_airtime)
                                                   : rate * particle.airtime + tau * rolls.y;
  return turn_about(direction_within(up, pi, more.z, more.w), angle) * lying;
}

mat3 rotation_of(uint index, ParticleBirth birth, Particle particle) {
  const ParticleEmitter emitter = emitters[index];
  const ParticleMesh mesh = extras[index].mesh;
  const bool tumbles = mesh.orientation == orientation_tumble;
  Particle other = particle;
  if (emitter.forces.bounces != 0U) {
    const float sliding_age = min(particle.age, particle.airtime + heading_time);
    other = particle_of(index, birth, tumbles ? particle.life : sliding_age);
  }
  if (tumbles) {
    return tumbled(particle, birth, emitter, mesh, other.airtime);
  }
  const bool leads = mesh.orientation == orientation_velocity && length(other.velocity) > 1e-6;
  return tipped_to(normalize(leads ? other.velocity : birth.source.axis)) *
         turn_about(vec3(0.0, 1.0, 0.0), angle_now(particle, emitter.appearance));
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
  // One that shrinks on the ground stays on it.
  const float raised = emitter.forces.bounces != 0U ? birth.lift * (growth - 1.0) : 0.0;
  const vec3 centre = particle.position + birth.launch.ground_normal * raised;
  const Tint tint = tint_of(particle, emitter, gradient_at(emitter.gradient, t), t);
  store_instance(thread, MeshInstance(tint.color, axes[0], curve_at(emitter.erosion, t), axes[1],
                                      four_rolls(particle.key, picture_rolls).y, axes[2], frame,
                                      centre - axes * mesh.centre, 0.0));
}

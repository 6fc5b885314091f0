#version 460
// One thread for each piece of each particle's trail. Nothing is remembered: a point of a trail is
// its particle, evaluated at an earlier age. Each piece is culled alone.

#include "layers/particles/gpu/particle_records.glsl"
#include "render/coats/emit_coated.glsl"

/// The two edges of a trail at one point.
struct Rung {
  CoatCorner top;
  CoatCorner bottom;
  vec3 glow;
};

Rung rung_at(uint index, ParticleBirth birth, float age) {
  const ParticleEmitter emitter = emitters[index];
  const ParticleTrail trail = extras[index].trail;
  const Particle particle = particle_of(index, birth, age);
  const float t = saturate(age / particle.life);
  const float share = saturate((birth.particle.age - age) / trail.seconds);

  const vec4 inherited = trail.is_tinted != 0U ? gradient_at(emitter.gradient, t) : vec4(1.0);
  const ParticleTint tint =
      tint_of(particle, emitter, inherited * gradient_at(trail.gradient, share), t);
  const float width = mix(trail.width.x, trail.width.y, size_roll(birth.source, particle.key)) *
                      curve_at(trail.width_curve, share);
  const float dissolve = curve_at(trail.erosion, share);

  // A width of 0 keeps a direction, so that the end is dimmed as it is widened.
  const vec3 side = unit_or_zero(cross(particle.velocity, particle.position - view.eye));
  const vec3 reach = side * max(0.5 * width, 1e-6);
  return Rung(
      reached(CoatCorner(particle.position, -side, vec2(share, 0.0), tint.color, dissolve), -reach),
      reached(CoatCorner(particle.position, side, vec2(share, 1.0), tint.color, dissolve), reach),
      tint.glow);
}

void main() {
  const uint thread = gl_GlobalInvocationID.x;
  if (thread >= thread_count) {
    return;
  }
  const uint place = first_place + thread * primitives_per_panel;
  const uint index = find_emitter(thread);
  const uint pieces = extras[index].trail.pieces;
  const float seconds = extras[index].trail.seconds;
  const uint own_thread = thread - emitters[index].first_thread;
  const uint piece = own_thread % pieces;
  const ParticleBirth birth = load_birth(index, own_thread / pieces);

  const vec2 ages = vec2(age_on_trail(seconds, pieces, birth.particle, piece),
                         age_on_trail(seconds, pieces, birth.particle, piece + 1U));
  if (!birth.is_drawn || ages.x <= ages.y) {
    emit_nothing(place);
    emit_nothing(place + 1U);
    return;
  }
  // Both ends run the same code, so that neighbours agree on the corners that they share.
  Rung rungs[2];
  for (int end = 0; end < 2; ++end) {
    rungs[end] = rung_at(index, birth, ages[end]);
  }
  const float seed = four_rolls(birth.particle.key, picture_rolls).z;
  emit_coated_quad(place, rungs[0].top, rungs[0].bottom, rungs[1].top, rungs[1].bottom,
                   CoatLook(extras[index].trail.coat, 0.0, seed, rungs[0].glow));
}

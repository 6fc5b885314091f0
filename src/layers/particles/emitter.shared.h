// What a particles layer puts in a draw list: a ParticleEmitter, with its Broods and Sources.
#ifndef CANTRIP_LAYERS_PARTICLES_EMITTER_SHARED_H
#define CANTRIP_LAYERS_PARTICLES_EMITTER_SHARED_H

#include "layers/particles/cohort.shared.h"
#include "layers/particles/source.shared.h"

CANTRIP_SHARED_BEGIN

/// A cohort, and where its emitter was. A still, steady emitter has one brood. Any other has one
/// for each step of the history grid in which something was born.
struct Brood {
  Cohort cohort;
  uint from_source;  ///< Indices among the list's Sources.
  uint to_source;
  float blend;  ///< How far between them the first slot was born.
  float blend_step;
};

/// At time t, stop k has the weight clamp((t - starts[k]) * slopes[k], 0, 1) over those before it.
struct RampTiming {
  vec4 starts[2];
  vec4 slopes[2];
};

struct PackedCurve {
  RampTiming timing;
  vec4 values[2];
};

struct PackedGradient {
  RampTiming timing;
  vec4 values[8];
};

/// The layer's fields of the same names, in radians and seconds.
struct Appearance {
  uint shape;  ///< A ParticleShape.
  uint lit;
  float cover;  ///< How much of its alpha hides what is behind.
  float intensity;
  float core;
  float edge_lag;
  float variation;
  float flicker;
  vec2 spin;
  float tumble;
  float stretch;
  float aspect;
  float churn;
  float churn_speed;
  float softness;
  float fade_in;
  float fade_out;
  float flicker_speed;
  float emissive_intensity;
  vec2 padding;
  float updraft;  ///< A flame leans as if hot air rose through it at this speed.
  float swell;
};

struct ParticleEmitter {
  uint slots;
  uint first_place;  ///< Among those of its dispatch. The GPU half fills it in.
  uint first_brood;
  uint brood_count;
  uint seed;
  uint first_index;  ///< The low bits of the index of the birth in slot 0.
  uint first_fate;
  uint figure;
  float youngest_age;
  float interval;  ///< Seconds between births.
  float swirl_jitter;
  float padding;
  Forces forces;
  Appearance appearance;
  PackedCurve size_curve;
  PackedCurve erosion;
  PackedGradient gradient;
  PackedGradient emissive;
};

/// As many emitters as fit in a uniform buffer of 64 KiB.
const uint emitters_per_dispatch = 80U;

/// One slot of an emitter, now.
struct Particle {
  vec3 position;
  float age;
  vec3 velocity;
  float life;
  float size;  ///< At birth.
  float airtime;
  uint key;  ///< For four_rolls.
  bool alive;
};

/// The emitter as it was at the birth in a slot.
CANTRIP_SHARED_FUNCTION EmitterSource source_in(uint slot, Brood brood, EmitterSource from,
                                                EmitterSource to) {
  return blend_sources(from, to, brood.blend + brood.blend_step * float(slot - brood.cohort.first));
}

CANTRIP_SHARED_FUNCTION Particle particle_in(ParticleEmitter emitter, uint slot, Brood brood,
                                             EmitterSource source) {
  const uint fate = fate_of(emitter.first_fate, slot);

  Particle particle;
  particle.alive = is_alive(brood.cohort, slot, fate);
  particle.life = life_of(brood.cohort, fate);
  particle.age = emitter.youngest_age + emitter.interval * float(emitter.slots - 1U - slot);
  particle.key = hash(emitter.seed, emitter.first_index + slot);
  particle.size = size_at_birth(source, particle.key);

  const Launch launch = launch_from(emitter.figure, source, emitter.swirl_jitter, particle.key);
  const Flight flight = flight_at(launch, emitter.forces, particle.age);
  particle.position = source.origin + flight.motion.position;
  particle.velocity = flight.motion.velocity;
  particle.airtime = flight.airtime;
  return particle;
}

CANTRIP_SHARED_END

#endif

// The whole course of one particle, from its slot to where it is. The kernels, `evaluate_particles`
// and the beats all take it from here. In GLSL, include render/relief/relief.glsl first.
#ifndef CANTRIP_LAYERS_PARTICLES_COURSE_SHARED_H
#define CANTRIP_LAYERS_PARTICLES_COURSE_SHARED_H

#include "layers/particles/attraction.shared.h"
#include "layers/particles/extras.shared.h"
#include "layers/particles/landing.shared.h"

CANTRIP_SHARED_BEGIN

struct ParticleBirth {
  Particle particle;  ///< At its present age, but not yet placed.
  EmitterSource source;
  Launch launch;
  float lift;     ///< Of its middle above the ground, when it touches that.
  bool is_drawn;  ///< It was born and is not thinned away, though it may have died since.
};

/// Which of the list's SurfaceSeats a slot takes. `brood` counts from its emitter's first. The few
/// seats of a pose are taken in turn. A mesh's lie in an order that would beat with the fates.
CANTRIP_SHARED_FUNCTION uint seat_index(ParticleEmitter emitter, ParticleGuide guide, uint slot,
                                        uint brood) {
  const uint index = emitter.first_index + slot;
  const uint turn = guide.is_posed != 0U ? index : hash(~emitter.seed, index);
  return guide.first_seat + guide.is_posed * brood * guide.seat_count + turn % guide.seat_count;
}

CANTRIP_SHARED_FUNCTION ParticleBirth birth_in(ParticleEmitter emitter, ParticleGuide guide,
                                               uint slot, Cohort cohort, EmitterSource source,
                                               SurfaceSeat surface) {
  const uint fate = fate_of(emitter.first_fate, slot);
  const uint key = hash(emitter.seed, emitter.first_index + slot);
  const float even_age = emitter.youngest_age + emitter.interval * float(emitter.slots - 1U - slot);
  Seat seat = seat_in(emitter.figure, source, four_rolls(key, place_rolls));
  if (guide.seat_count > 0U) {
    seat = seat_on(surface, source);
  }

  ParticleBirth birth;
  birth.source = source;
  birth.launch = launch_from(emitter.figure, source, seat, emitter.swirl_jitter, key);
  birth.is_drawn = fate < drawn_below(cohort, emitter.detail);
  birth.particle.position = source.origin;
  birth.particle.age = guide.is_dated != 0U ? source.age : even_age;
  birth.particle.velocity = vec3(0.0F);
  birth.particle.life = life_of(cohort, fate);
  birth.particle.size = size_at_birth(source, key);
  birth.particle.airtime = 0.0F;
  birth.particle.key = key;
  birth.particle.alive = birth.is_drawn && is_alive(cohort, slot, fate);
  birth.lift = guide.resting_share * birth.particle.size;
  birth.launch.ground_offset -= birth.lift;
  return birth;
}

/// All but an arrival. Positions are measured from where the emitter was.
CANTRIP_SHARED_FUNCTION Flight flight_of(ParticleBirth birth, Forces forces, ParticleGuide guide,
                                         Terrain terrain, bool over_relief, float age) {
  const Launch launch = birth.launch;
  const bool is_sprung = guide.attraction == attraction_spring;
  if (over_relief && forces.bounces != 0U) {
    return bounce_over(terrain, launch, forces, birth.lift, age);
  }
  Flight flight = fly(launch, forces, age);
  if (is_sprung) {
    flight.motion =
        spring_toward(launch.start, guide.goal - birth.source.origin, guide.stiffness, forces, age);
  }
  flight = disturbed(flight, launch, forces, age);
  if (over_relief && !is_sprung) {
    flight.motion.position.y += drift_over(terrain, launch, flight.motion.position);
  }
  return flight;
}

/// The particle at its present age, or as it was at an earlier one.
CANTRIP_SHARED_FUNCTION Particle particle_at(ParticleBirth birth, Forces forces,
                                             ParticleGuide guide, Terrain terrain, bool over_relief,
                                             float age) {
  Particle particle = birth.particle;
  forces.eddy_phase -= forces.eddy_rate * (particle.age - age);
  Flight flight = flight_of(birth, forces, guide, terrain, over_relief, age);
  if (guide.attraction == attraction_arrive) {
    const float delay = guide.arrive_delay * particle.life;
    flight.motion = arrive_at(flight.motion, guide.goal - birth.source.origin, guide.arrive_power,
                              age - delay, particle.life - delay);
  }
  particle.age = age;
  particle.position = birth.source.origin + flight.motion.position;
  particle.velocity = flight.motion.velocity;
  particle.airtime = flight.airtime;
  return particle;
}

CANTRIP_SHARED_END

#endif

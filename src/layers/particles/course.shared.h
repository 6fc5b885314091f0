// The whole course of one particle, from its slot to where it is. The kernels, `evaluate_particles`
// and the beats all take it from here.
#ifndef CANTRIP_LAYERS_PARTICLES_COURSE_SHARED_H
#define CANTRIP_LAYERS_PARTICLES_COURSE_SHARED_H

#include "layers/particles/attraction.shared.h"
#include "layers/particles/extras.shared.h"
#include "layers/particles/hillside.shared.h"

CANTRIP_SHARED_BEGIN

struct ParticleBirth {
  Particle particle;  ///< At its present age, but not yet placed.
  EmitterSource source;
  Launch launch;
  float lift;     ///< Of its middle above the ground, when it touches that.
  float breadth;  ///< The radius of its emitter, if that is flat.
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
  birth.breadth = emitter.figure == figure_disc ? source.radius : 0.0F;
  return birth;
}

/// The launch of a particle that bounces, over a relief or open ground.
CANTRIP_SHARED_FUNCTION Launch launch_on(uint form, Terrain terrain, ParticleBirth birth) {
  if (form == ground_open) {
    return draped_launch(terrain, birth.launch, birth.breadth).launch;
  }
  return launch_over(terrain, birth.launch, birth.lift);
}

CANTRIP_SHARED_FUNCTION GroundHop hop_on(uint form, Terrain terrain, Launch launch, Motion motion,
                                         Forces forces, float lift) {
  if (form == ground_open) {
    return hop_across(terrain, launch, motion, forces, lift);
  }
  return hop_over(terrain, launch, motion, forces, lift);
}

/// As `fly`, and then `disturbed`, over such ground.
CANTRIP_SHARED_FUNCTION Flight bounce_on(uint form, Terrain terrain, ParticleBirth birth,
                                         Forces forces, float age) {
  Launch launch = launch_on(form, terrain, birth);
  Motion motion = launch.start;
  float remaining = age;
  int landing = 0;
  while (landing < max_landings) {
    const GroundHop hop = hop_on(form, terrain, launch, motion, forces, birth.lift);
    motion = hop.start;
    launch = hop.launch;
    if (hop.time > remaining) {
      break;
    }
    motion = rebound(coast(motion, forces.gravity, forces.drag, hop.time), launch, forces, landing);
    remaining -= hop.time;
    ++landing;
  }
  Flight flight =
      disturbed(last_stretch(motion, forces, landing, age, remaining), launch, forces, age);

  // Eddies, or a slide, may have carried it over other ground.
  const vec3 place = flight.motion.position;
  const float lowest = birth.lift + (form == ground_open ? chart_under(terrain, place, 0).x
                                                         : ground_under(terrain, place, 0.0F));
  flight.motion.position.y = landing == max_landings ? lowest : max(place.y, lowest);
  return flight;
}

/// All but an arrival. Positions are measured from where the emitter was.
CANTRIP_SHARED_FUNCTION Flight flight_of(ParticleBirth birth, Forces forces, ParticleGuide guide,
                                         Terrain terrain, uint form, float age) {
  if (form != ground_plain && forces.bounces != 0U) {
    return bounce_on(form, terrain, birth, forces, age);
  }
  DrapedLaunch draped;
  draped.launch = birth.launch;
  draped.drape = 0.0F;
  if (form == ground_open) {
    draped = draped_launch(terrain, birth.launch, birth.breadth);
  }
  const Launch launch = draped.launch;
  const bool is_sprung = guide.attraction == attraction_spring;
  Flight flight = fly(launch, forces, age);
  if (is_sprung) {
    flight.motion =
        spring_toward(launch.start, guide.goal - birth.source.origin, guide.stiffness, forces, age);
  }
  flight = disturbed(flight, launch, forces, age);
  if (form == ground_relief && !is_sprung) {
    flight.motion.position.y += drift_over(terrain, launch, flight.motion.position);
  }
  if (form == ground_open && !is_sprung) {
    flight.motion = drift_across(terrain, draped, flight.motion);
  }
  return flight;
}

/// The particle at its present age, or as it was at an earlier one. `form` is the ground's.
CANTRIP_SHARED_FUNCTION Particle particle_at(ParticleBirth birth, Forces forces,
                                             ParticleGuide guide, Terrain terrain, uint form,
                                             float age) {
  Particle particle = birth.particle;
  forces.eddy_phase -= forces.eddy_rate * (particle.age - age);
  Flight flight = flight_of(birth, forces, guide, terrain, form, age);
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

// The kernels' work, on the CPU.
#include "layers/particles/listed_emitter.hpp"
#include "layers/particles/records.hpp"

namespace cantrip {
namespace {

const ParticleExtras& extras_in(const DrawList& list, const ParticleEmitter& emitter) {
  static const ParticleExtras none{.guide = unguided()};
  return emitter.extras != no_extras ? list.all<ParticleExtras>()[emitter.extras] : none;
}

}  // namespace

ListedEmitter::ListedEmitter(const DrawList& list, const ParticleEmitter& listed)
    : emitter(listed),
      extras(extras_in(list, listed)),
      broods(list.all<Brood>().subspan(listed.first_brood, listed.brood_count)),
      sources(list.all<EmitterSource>()),
      seats(list.all<SurfaceSeat>()),
      heights(list) {}

ParticleBirth ListedEmitter::birth_at(uint slot, uint brood_number) const {
  const ParticleGuide& guide = extras.guide;
  const Brood& brood = broods[brood_number];
  const EmitterSource source =
      source_in(slot, brood, sources[brood.from_source], sources[brood.to_source]);
  const SurfaceSeat seat = guide.seat_count > 0 ? seat_of(slot, brood_number) : SurfaceSeat{};
  return birth_in(emitter, guide, slot, brood.cohort, source, seat);
}

Particle ListedEmitter::at(const ParticleBirth& birth, float age) const {
  const Terrain terrain{&heights, birth.source.origin - vec3(heights.origin()),
                        birth.source.clearance};
  return particle_at(birth, emitter.forces, extras.guide, terrain, heights.form(), age);
}

void evaluate_particles(const DrawList& list, std::vector<Particle>& out) {
  for (const ParticleEmitter& emitter : list.all<ParticleEmitter>()) {
    const ListedEmitter listed(list, emitter);
    listed.visit_births([&](const ParticleBirth& birth) {
      if (birth.particle.alive) {
        out.push_back(listed.at(birth, birth.particle.age));
      }
    });
  }
}

void evaluate_trails(const DrawList& list, std::vector<Particle>& out) {
  for (const ParticleEmitter& emitter : list.all<ParticleEmitter>()) {
    const ListedEmitter listed(list, emitter);
    const ParticleTrail& trail = listed.extras.trail;
    listed.visit_births([&](const ParticleBirth& birth) {
      for (uint point = 0; listed.shows_trail(birth.particle) && point <= trail.pieces; ++point) {
        out.push_back(
            listed.at(birth, age_on_trail(trail.seconds, trail.pieces, birth.particle, point)));
      }
    });
  }
}

}  // namespace cantrip

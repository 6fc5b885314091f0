// The kernels' work, on the CPU.
#include "layers/particles/course.shared.h"
#include "layers/particles/records.hpp"

namespace cantrip {
namespace {

/// Calls `visit(particle, extras, at)` for each slot that is drawn, where `at(age)` places it.
template <typename Visit>
void visit_slots(const DrawList& list, Visit visit) {
  const std::span<const EmitterSource> sources = list.all<EmitterSource>();
  const std::span<const SurfaceSeat> seats = list.all<SurfaceSeat>();
  const std::span<const Relief> reliefs = list.all<Relief>();
  const Relief* relief = reliefs.empty() ? nullptr : &reliefs.front();

  for (const ParticleEmitter& emitter : list.all<ParticleEmitter>()) {
    const ParticleExtras extras = emitter.extras != no_extras
                                      ? list.all<ParticleExtras>()[emitter.extras]
                                      : ParticleExtras{.guide = unguided()};
    const ParticleGuide& guide = extras.guide;
    const auto broods = list.all<Brood>().subspan(emitter.first_brood, emitter.brood_count);
    uint number = 0;
    for (uint slot = 0; slot < emitter.slots; ++slot) {
      if (number + 1 < broods.size() && broods[number + 1].cohort.first == slot) {
        ++number;
      }
      const Brood& brood = broods[number];
      const EmitterSource source =
          source_in(slot, brood, sources[brood.from_source], sources[brood.to_source]);
      const SurfaceSeat seat =
          guide.seat_count > 0 ? seats[seat_index(emitter, guide, slot, number)] : SurfaceSeat{};
      const ParticleBirth birth = birth_in(emitter, guide, slot, brood.cohort, source, seat);
      const Terrain terrain{relief,
                            relief != nullptr ? source.origin - relief->origin : vec3(0.0F)};
      if (birth.is_drawn) {
        visit(birth.particle, extras, [&](float age) {
          return particle_at(birth, emitter.forces, guide, terrain, relief != nullptr, age);
        });
      }
    }
  }
}

}  // namespace

void evaluate_particles(const DrawList& list, std::vector<Particle>& out) {
  visit_slots(list, [&](const Particle& particle, const ParticleExtras& /*extras*/, auto at) {
    if (particle.alive) {
      out.push_back(at(particle.age));
    }
  });
}

void evaluate_trails(const DrawList& list, std::vector<Particle>& out) {
  visit_slots(list, [&](const Particle& particle, const ParticleExtras& extras, auto at) {
    const ParticleTrail& trail = extras.trail;
    if (trail.pieces == 0 || particle.age - trail.seconds >= particle.life) {
      return;
    }
    for (uint point = 0; point <= trail.pieces; ++point) {
      out.push_back(at(age_on_trail(trail.seconds, trail.pieces, particle, point)));
    }
  });
}

}  // namespace cantrip

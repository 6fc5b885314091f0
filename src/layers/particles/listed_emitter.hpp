#pragma once

#include "draw/draw_list.hpp"
#include "layers/particles/course.shared.h"

namespace cantrip {

/// One emitter of a draw list with the records that it names: what a kernel reads, on the CPU.
struct ListedEmitter {
  ListedEmitter(const DrawList& list, const ParticleEmitter& listed);

  /// Calls `visit(birth)` for each slot that is drawn, from the oldest. It may have died since.
  template <typename Visit>
  void visit_births(Visit visit) const {
    for (uint number = 0; number < broods.size(); ++number) {
      for (uint slot = broods[number].cohort.first; slot < end_of(number); ++slot) {
        if (is_drawn(slot, number)) {
          visit(birth_at(slot, number));
        }
      }
    }
  }

  /// The slot after the last of a brood.
  uint end_of(uint brood) const {
    return brood + 1 < broods.size() ? broods[brood + 1].cohort.first : emitter.slots;
  }

  bool is_drawn(uint slot, uint brood) const {
    return fate_of(emitter.first_fate, slot) < drawn_below(broods[brood].cohort, emitter.detail);
  }

  /// Only for an emitter that is a surface.
  const SurfaceSeat& seat_of(uint slot, uint brood) const {
    return seats[seat_index(emitter, extras.guide, slot, brood)];
  }

  ParticleBirth birth_at(uint slot, uint brood_number) const;

  /// At any age up to its present one.
  Particle at(const ParticleBirth& birth, float age) const;

  /// Whether a particle has a trail to show, which outlasts it.
  bool shows_trail(const Particle& particle) const {
    return extras.trail.pieces > 0 && particle.age - extras.trail.seconds < particle.life;
  }

  const ParticleEmitter& emitter;
  const ParticleExtras& extras;
  std::span<const Brood> broods;  ///< Its own.
  std::span<const EmitterSource> sources;
  std::span<const SurfaceSeat> seats;
  HeightReader heights;
};

}  // namespace cantrip

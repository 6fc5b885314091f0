#pragma once

#include <map>

#include "layers/particles/records.hpp"
#include "support/played_effect.hpp"

namespace cantrip::test {

/// An effect with no cast, whose layers stand at the origin unless they say otherwise.
class PlayedParticles : public PlayedEffect {
 public:
  /// `keys` are those of one layer, and `more` are any layers after it.
  explicit PlayedParticles(const std::string& keys, const std::string& type = "particles",
                           const std::string& more = "")
      : PlayedEffect(R"("duration": "endless", "layers": [{"id": "bits", "type": ")" + type +
                         "\", " + keys + "}" + more + "]",
                     types()) {}

  std::vector<Particle> living(double seconds, const Detail& detail = {}) {
    list.clear(dvec3(0.0));
    effect.draw(instance, instance.start + to_ticks(seconds), *this, list, detail);
    std::vector<Particle> particles;
    evaluate_particles(list, particles);
    return particles;
  }

  std::map<uint, Particle> by_key(double seconds, const Detail& detail = {}) {
    std::map<uint, Particle> particles;
    for (const Particle& particle : living(seconds, detail)) {
      particles.emplace(particle.key, particle);
    }
    return particles;
  }

  std::vector<Particle> trail_points(double seconds) {
    std::vector<Particle> points;
    evaluate_trails(at(seconds), points);
    return points;
  }

  /// With their times from the effect's start.
  std::vector<TimedBeat> beats_named(std::string_view name, double from, double to) const {
    std::vector<TimedBeat> found = effect.beats(instance, instance.start + to_ticks(from),
                                                instance.start + to_ticks(to), *this);
    std::erase_if(found, [&](const TimedBeat& beat) { return beat.name != name; });
    for (TimedBeat& beat : found) {
      beat.time -= instance.start;
    }
    return found;
  }

 private:
  static std::span<const LayerType> types() {
    static const std::array all{particles_layer(), burst_layer()};
    return all;
  }
};

inline constexpr double a_day = 86'400.0;

}  // namespace cantrip::test

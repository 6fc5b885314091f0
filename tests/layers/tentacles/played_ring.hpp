#pragma once

#include <algorithm>

#include "layers/tentacles/arm.shared.h"
#include "layers/tentacles/tentacles.hpp"
#include "support/played_effect.hpp"

namespace cantrip::test {

inline std::span<const LayerType> tentacle_types() {
  static const std::array types{layer_type<Tentacles>("tentacles")};
  return types;
}

/// One layer of tentacles round the origin, which lasts 8 s. Its caster's side is -Z.
struct PlayedRing : PlayedEffect {
  /// `fields` starts with a comma.
  explicit PlayedRing(const std::string& fields = "", const std::string& duration = "8")
      : PlayedEffect(R"("duration": )" + duration +
                         R"(, "layers": [{"id": "t", "type": "tentacles")" + fields + "}]",
                     tentacle_types()) {}

  std::vector<Arm> arms(double seconds) {
    const std::span<const Arm> all = at(seconds).all<Arm>();
    return {all.begin(), all.end()};
  }

  std::vector<TimedBeat> beats(std::string_view name, double from = 0.0, double to = 20.0) const {
    std::vector<TimedBeat> found = effect.beats(instance, instance.start + to_ticks(from),
                                                instance.start + to_ticks(to), *this);
    std::erase_if(found, [&](const TimedBeat& beat) { return beat.name != name; });
    return found;
  }

  double seconds_of(const TimedBeat& beat) const { return to_seconds(beat.time - instance.start); }
};

inline vec3 tip_of(const Arm& arm) {
  return arm_point(arm, 1.0F);
}

}  // namespace cantrip::test

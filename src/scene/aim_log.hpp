#pragma once

#include <optional>
#include <vector>

#include "aim/aim.hpp"
#include "scene/keys.hpp"

namespace cantrip {

/// What a take had armed, and when. Events are added in order of time.
class AimLog {
 public:
  /// Arming what is armed already only moves its indicator.
  void arm(Ticks time, uint ability, dvec3 point, std::vector<dvec2> stroke);
  void disarm(Ticks time);

  /// Its stroke is valid until the next event.
  std::optional<Aim> at(Ticks time) const;

 private:
  struct Arming {
    uint ability = 0;
    dvec3 point{0.0};
    Ticks armed = 0;
    std::optional<Ticks> released;
    std::vector<dvec2> stroke;
  };

  Keys<Arming> keys_;
};

}  // namespace cantrip

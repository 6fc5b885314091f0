#pragma once

#include <string>

#include "support/played_effect.hpp"

namespace cantrip::test {

/// An ability with layers of one type. Its front takes 2 s to reach the target.
class PlayedLayers final : public PlayedEffect {
 public:
  /// `layers` is what goes inside the file's array.
  PlayedLayers(const LayerType& type, const std::string& layers, int duration = 10)
      : PlayedEffect(R"("cast": {"shape": "zone", "speed": 4}, "duration": )" +
                         std::to_string(duration) + R"(, "layers": [)" + layers + "]",
                     {&type, 1}) {}

  /// A list of its own, with positions measured from the target.
  DrawList at(double seconds) const {
    DrawList drawn;
    drawn.clear(target);
    effect.draw(instance, instance.start + to_ticks(seconds), *this, drawn);
    return drawn;
  }
};

}  // namespace cantrip::test

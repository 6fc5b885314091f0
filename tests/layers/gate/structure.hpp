#pragma once

#include <gtest/gtest.h>

#include "draw/portal.shared.h"
#include "draw/stone.shared.h"
#include "support/played_effect.hpp"

namespace cantrip::test {

/// An endless effect of one layer, "s", that stands at the target from time 0.
class PlayedStructure : public PlayedEffect {
 public:
  /// `keys` are more of the layer's, each with a comma before it.
  PlayedStructure(const LayerType& type, const std::string& keys)
      : PlayedEffect(R"("duration": "endless", "cast": {"speed": 1000}, "layers": [{"id": "s",
                     "type": ")" +
                         std::string(type.name) + '"' + keys + "}]",
                     {&type, 1}) {}

  void dismiss_at(double seconds) { instance.dismissal = instance.start + to_ticks(seconds); }

  /// Positions are measured from the target.
  std::vector<Stone> stones_at(double seconds) {
    const std::span<const Stone> stones = at(seconds, target).all<Stone>();
    return {stones.begin(), stones.end()};
  }

  /// With no portal, one that is shut.
  Portal portal_at(double seconds) {
    const std::span<const Portal> portals = at(seconds, target).all<Portal>();
    return portals.empty() ? Portal{} : portals.back();
  }

  std::vector<TimedBeat> beats_named(std::string_view name) const {
    auto all = effect.beats(instance, instance.start, instance.start + to_ticks(100.0), *this);
    std::erase_if(all, [name](const TimedBeat& beat) { return beat.name != name; });
    return all;
  }

  double seconds_of(const TimedBeat& beat) const { return to_seconds(beat.time - instance.start); }
};

/// Whether a point is in a stone's unchipped solid, by the formula in stone.shared.h.
inline bool is_in(const Stone& stone, vec3 point) {
  const quat rotation(stone.rotation.w, stone.rotation.x, stone.rotation.y, stone.rotation.z);
  const vec3 own = glm::inverse(rotation) * (point - stone.centre);
  const float y = own.y / stone.half_size.y;
  return std::abs(y) <= 1.0F && std::abs(own.z) <= stone.half_size.z &&
         std::abs(own.x - stone.shear.x * y) <=
             stone.half_size.x * (1.0F + stone.taper.x * y) + 1e-4F;
}

inline bool is_in_any(std::span<const Stone> stones, vec3 point) {
  return std::ranges::any_of(stones, [point](const Stone& stone) { return is_in(stone, point); });
}

/// The highest speed of any stone between two times. None may be left at the second.
inline float fastest_until_gone(PlayedStructure& played, double from, double to) {
  constexpr double step = 1.0 / 60.0;
  float fastest = 0.0F;
  std::vector<Stone> before = played.stones_at(from);
  for (int frame = 1; from + frame * step < to; ++frame) {
    const std::vector<Stone> after = played.stones_at(from + frame * step);
    for (const Stone& stone : before) {
      const auto later = std::ranges::find(after, stone.seed, &Stone::seed);
      if (later != after.end()) {
        fastest = std::max<float>(fastest, glm::distance(later->centre, stone.centre) / step);
      } else {
        EXPECT_LT(stone.centre.y, -stone.half_size.y * 0.5F) << "it vanished above the ground";
      }
    }
    before = after;
  }
  EXPECT_TRUE(before.empty());
  return fastest;
}

inline void expect_finite(std::span<const Stone> stones) {
  for (const Stone& stone : stones) {
    EXPECT_TRUE(std::isfinite(glm::length(stone.centre) + glm::length(stone.rotation) +
                              glm::length(stone.half_size) + stone.taper.x + stone.glow));
  }
}

}  // namespace cantrip::test

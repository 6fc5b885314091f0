#pragma once

#include <gtest/gtest.h>

#include "support/played_effect.hpp"

namespace cantrip {

LayerType aura_layer();
LayerType blaze_layer();
LayerType orbits_layer();
LayerType ribbons_layer();

namespace test {

/// A boost of one layer, "l", which lasts 10 s. Its caster is a post with one arm, which has a
/// quarter of the post's area.
class PlayedBoost final : public PlayedEffect {
 public:
  PlayedBoost(const LayerType& type, const std::string& fields)
      : PlayedEffect(
            R"("cast": {"shape": "self"}, "duration": 10, "layers": [{"id": "l", "type": ")" +
                std::string(type.name) + "\", " + fields + "}]",
            {&type, 1}) {
    instance.target = dvec3(0.0);
  }

  Placement body_at(const EffectInstance& cast, Ticks time) const override {
    return {velocity * to_seconds(time - cast.start)};
  }

  std::span<const Limb> limbs_at(const EffectInstance& cast, Ticks time) const override {
    const dvec3 feet = body_at(cast, time).position;
    limbs_ = {{feet + dvec3(0.0, 0.2, 0.0), feet + dvec3(0.0, 1.8, 0.0), 0.2F},
              {feet + arm, feet + arm + dvec3(0.0, 0.0, 0.8), 0.1F}};
    return limbs_;
  }

  template <typename Record>
  std::vector<Record> records(double seconds) {
    const std::span<const Record> all = at(seconds).all<Record>();
    return {all.begin(), all.end()};
  }

  dvec3 velocity{0.0};
  dvec3 arm{2.0, 1.5, 0.0};

 private:
  mutable std::vector<Limb> limbs_;
};

}  // namespace test
}  // namespace cantrip

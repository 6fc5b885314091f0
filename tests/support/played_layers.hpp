#pragma once

#include <string>

#include "fx/effect.hpp"

namespace cantrip::test {

/// An ability with the given layers, cast from the origin at a target 8 m along +Z. Its front takes
/// 2 s to get there.
class PlayedLayers final : public EffectHost {
 public:
  /// `layers` is what goes inside the file's array.
  PlayedLayers(const LayerType& type, const std::string& layers, int duration = 10)
      : type_(type),
        effect_(
            parse_effect(file_with(layers, duration), "test.effect.json", {&type_, 1}, report_)) {}

  const Effect& effect() const { return effect_; }
  const Ground& ground() const override { return *ground_; }
  dvec3 hand_at(const EffectInstance& /*instance*/, Ticks /*time*/) const override {
    return up_axis;
  }

  void stand_on(const Ground& ground) { ground_ = &ground; }

  /// Positions in the list are measured from the target.
  DrawList at(double time) const {
    DrawList list;
    list.clear(target);
    effect_.draw({.seed = 7, .target = target}, to_ticks(time), *this, list);
    return list;
  }

  static constexpr dvec3 target{0.0, 0.0, 8.0};

 private:
  static std::string file_with(const std::string& layers, int duration) {
    return R"({"format": "cantrip.effect/1", "id": "test", "cast": {"shape": "zone", "speed": 4},)"
           R"("duration": )" +
           std::to_string(duration) + R"(, "layers": [)" + layers + "]}";
  }

  LayerType type_;
  Report report_;
  Effect effect_;
  LevelGround level_;
  const Ground* ground_ = &level_;
};

/// Rises by one metre in four along +X.
class SlopingGround final : public Ground {
 public:
  static constexpr double gradient = 0.25;

  GroundPoint under(dvec3 point) const override {
    return {{point.x, gradient * point.x, point.z}, glm::normalize(vec3(-gradient, 1.0F, 0.0F))};
  }
};

}  // namespace cantrip::test

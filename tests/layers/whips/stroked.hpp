#pragma once

#include <optional>

#include "support/played_effect.hpp"

namespace cantrip {

LayerType flame_layer();
LayerType stream_layer();
LayerType mark_layer();
LayerType curtain_layer();

}  // namespace cantrip

namespace cantrip::test {

/// A stroke cast with one layer, "l". Its front leaves at once, at 4 m/s.
class Stroked final : public PlayedEffect {
 public:
  static constexpr double speed = 4.0;

  explicit Stroked(const std::string& layer)
      : PlayedEffect(R"("cast": {"shape": "stroke", "speed": 4}, "duration": 30,
                        "layers": [{"id": "l", )" +
                         layer + "}]",
                     types()) {}

  /// Without this, the way is straight, and 8 m along +Z.
  void follow(std::span<const dvec2> stroke) {
    route.emplace(dvec2(0.0), stroke);
    instance.route = &*route;
    instance.target = {stroke.back().x, 0.0, stroke.back().y};
  }

  /// Sets out along +Z, and turns toward +X round a circle whose centre is (radius, 0).
  void follow_circle(double radius, double turns) {
    constexpr int points = 400;
    std::vector<dvec2> stroke;
    for (int point = 1; point <= points; ++point) {
      const double angle = tau * turns * point / points;
      stroke.emplace_back(radius * (1.0 - std::cos(angle)), radius * std::sin(angle));
    }
    follow(stroke);
  }

  std::optional<Route> route;

 private:
  static std::span<const LayerType> types() {
    static const std::array all{flame_layer(), stream_layer(), mark_layer(), curtain_layer()};
    return all;
  }
};

}  // namespace cantrip::test

#pragma once

#include "flipbook/studio.hpp"

namespace cantrip {

struct FramingRules {
  dvec2 direction{0.0};  ///< The yaw and pitch of the view, in degrees.
  uvec2 cell{1};
  uint gutter = 0;
  double trim = 0.0;  ///< The share of what shows that may be left outside, if it is sparse.
};

/// Finds the shot that holds an effect most tightly, by looking at it. So it needs no bounds from
/// any type of layer, and counts only what can be seen.
class Framer {
 public:
  Framer(BakeStudio& studio, const BakedCast& cast, const FramingRules& rules);

  /// Nothing if nothing shows at any of the times. Each call starts from where the last ended.
  std::optional<Shot> fit(std::span<const Ticks> times);

 private:
  /// A rectangle of a cell's shape, in the plane through the pivot that faces the camera.
  struct Window {
    dvec2 centre{0.0};  ///< Metres to the right of the pivot, and above it.
    double half_height = 0.0;
  };

  struct Extent {
    dvec2 low{0.0};
    dvec2 high{0.0};
    bool is_cut = false;  ///< It reached the edge of the picture, and is a guess there.
  };

  std::optional<Extent> look(std::span<const Ticks> times) const;
  Window round(const Extent& extent, double distance) const;
  double distance_for(double half_height) const;
  Shot shot_of(const Window& window, double distance) const;

  BakeStudio& studio_;
  const BakedCast& cast_;
  FramingRules rules_;
  double aspect_;
  dvec3 forward_;
  dvec3 right_;
  dvec3 up_;
  Window window_;
};

}  // namespace cantrip

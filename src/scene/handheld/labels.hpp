#pragma once

#include "gui/widgets.hpp"
#include "scenario/worlds.hpp"

namespace cantrip {

/// Names the landmarks that are in sight, each on a tag above a pin. Nearer ones are placed first,
/// and further ones rise clear of them. It keeps nothing from one frame to the next but memory.
class LandmarkLabels {
 public:
  /// In the picture's pixels.
  struct Label {
    const Landmark* landmark = nullptr;
    dvec3 place{0.0};
    double distance = 0.0;
    vec2 pin{0.0F};
    gui::Box box;
    float opacity = 1.0F;
  };

  /// Valid until the next call.
  std::span<const Label> place(const Worlds& worlds, const Camera& camera, vec2 size);

  void draw(const Worlds& worlds, const gui::Theme& theme, vec2 size, Frame& frame);

 private:
  void gather(const Worlds& worlds, const Camera& camera, vec2 size);
  void lift_clear(Label& label, float scale) const;

  std::vector<Label> candidates_;
  std::vector<Label> placed_;
};

}  // namespace cantrip

#include "draw/haze.shared.h"
#include "fx/layer_type.hpp"

namespace cantrip {
namespace {

/// In metres, at a scale of 1.
constexpr double longest_climb = 1024.0;
constexpr float handover_climb = 4.0F;

/// A column of hot air that stands on the anchor.
struct Haze {
  float radius = 2.0F;
  float height = 4.0F;
  float strength = 0.04F;
  float cell_size = 0.5F;
  float speed = 1.8F;
  float rise = 0.3F;
  float fade = 1.0F;
};

Fields fields(Tag<Haze> /*tag*/) {
  return Fields{
      field(&Haze::radius, "radius", "Radius of the column")
          .metres(0, 1e4)
          .slider(0, 20)
          .group("Haze"),
      field(&Haze::height, "height", "Height of the column").metres(0, 1e4).slider(0, 20),
      field(&Haze::strength, "strength", "Farthest that it shifts what is seen through it")
          .metres(0, 10)
          .slider(0, 0.3)
          .scales_with(Gain::noise),
      field(&Haze::cell_size, "cellSize", "Size of a ripple").metres(0.01, 100).slider(0.05, 3),
      field(&Haze::speed, "speed", "How fast the ripples climb")
          .range(-100, 100)
          .slider(0, 8)
          .unit("m/s")
          .steady(),
      field(&Haze::rise, "rise", "Time to build up").seconds(0, 60).slider(0, 2).group("Timing"),
      field(&Haze::fade, "fade", "Time to clear, after the duration").seconds(0, 60).slider(0, 4),
  };
}

void draw(const Haze& haze, const LayerFrame& frame, DrawList& out) {
  const float strength = haze.strength * frame.presence(haze.rise, haze.fade);
  if (strength <= 0.0F || haze.radius <= 0.0F || haze.height <= 0.0F) {
    return;
  }
  const auto add = [&](double risen, float share) {
    out.add(HazeVolume{.base = out.local(frame.anchor.position),
                       .radius = haze.radius,
                       .height = haze.height,
                       .strength = strength * share,
                       .cell_size = haze.cell_size,
                       .risen = static_cast<float>(risen) * frame.scale,
                       .drifted = static_cast<float>(risen)});
  };
  // Before a float grows too coarse, the ripples blend into a copy that starts the climb again.
  const double risen = std::fmod(frame.age * haze.speed / frame.scale, longest_climb);
  const auto left = static_cast<float>(longest_climb - std::abs(risen));
  const float kept = ease_smooth(progress(left, 0.0F, handover_climb));
  add(risen, std::sqrt(kept));
  if (kept < 1.0F) {
    add(risen - std::copysign(longest_climb, risen), std::sqrt(1.0F - kept));
  }
}

/// The column is round, and hot air only rises.
Freedom freedom(const Haze& /*layer*/) {
  return {.is_scalable = true};
}

double tail(const Haze& haze) {
  return haze.fade;
}

}  // namespace

LayerType haze_layer() {
  return layer_type<Haze>("haze");
}

}  // namespace cantrip

#include "fx/layer_type.hpp"

namespace cantrip {
namespace {

/// A jolt of the camera that dies away.
struct Shake {
  float amplitude = 0.05F;
  float angle = 0.3F;
  float frequency = 16.0F;
  float half_distance = 25.0F;
  float rise = 0.03F;
  float decay = 0.3F;
  float fade = 0.15F;
};

Fields fields(Tag<Shake> /*tag*/) {
  return Fields{
      field(&Shake::amplitude, "amplitude", "Farthest that the camera moves")
          .metres(0, 10)
          .slider(0, 0.5)
          .group("Shake")
          .scales_with(Gain::shake),
      field(&Shake::angle, "angle", "Farthest that the camera turns")
          .degrees(0, 45)
          .slider(0, 3)
          .scales_with(Gain::shake),
      field(&Shake::frequency, "frequency", "Changes of direction in a second")
          .range(0, 200)
          .slider(1, 40)
          .unit("Hz")
          .steady(),
      field(&Shake::half_distance, "halfDistance", "Camera distance at which it is half as strong")
          .metres(0.01, 1e6)
          .slider(1, 100),
      field(&Shake::rise, "rise", "Time to build up").seconds(0, 60).slider(0, 1).group("Timing"),
      field(&Shake::decay, "decay", "Time to fall to about a third")
          .seconds(0.001, max_seconds)
          .slider(0.02, 3),
      field(&Shake::fade, "fade", "Time to stop, after the duration").seconds(0, 60).slider(0, 2),
  };
}

/// Each axis turns round at its own moments, so the camera never comes to rest on all three.
vec3 wander_in_space(Dice dice, double cycles) {
  return {wander(dice.of(0), cycles), wander(dice.of(1), cycles + 1.0 / 3.0),
          wander(dice.of(2), cycles + 2.0 / 3.0)};
}

void draw(const Shake& shake, const LayerFrame& frame, DrawList& out) {
  const float left = std::exp(-static_cast<float>(frame.age) / shake.decay);
  const float level =
      left * frame.presence(shake.rise, shake.fade) * frame.nearness(shake.half_distance);
  const double cycles = frame.age * shake.frequency;
  out.shake_offset += wander_in_space(frame.dice(0), cycles) * (shake.amplitude * level);
  out.shake_angles += wander_in_space(frame.dice(1), cycles) * (glm::radians(shake.angle) * level);
}

double tail(const Shake& shake) {
  return shake.fade;
}

}  // namespace

LayerType shake_layer() {
  return layer_type<Shake>("shake");
}

}  // namespace cantrip

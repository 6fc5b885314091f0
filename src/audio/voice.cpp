#include "audio/voice.hpp"

#include <span>

namespace cantrip::audio {
namespace {

/// From 1 to 0. It is 18 dB down half way.
float fallen(float share) {
  const float left = 1.0F - share;
  return left * left * left;
}

float level_along(std::span<const vec2> points, float age) {
  vec2 before(0.0F);
  for (const vec2 point : points) {
    if (age < point.x) {
      const float share = progress(age, before.x, point.x - before.x);
      return point.y >= before.y ? glm::mix(before.y, point.y, share)
                                 : glm::mix(point.y, before.y, fallen(share));
    }
    before = point;
  }
  return before.y;
}

}  // namespace

float Envelope::at(double age) const {
  if (age < 0.0) {
    return 0.0F;
  }
  const auto seconds = static_cast<float>(age);
  const float gate = ease_smooth(progress(seconds, 0.0F, rise)) *
                     fallen(progress(static_cast<float>(age - hold), 0.0F, fade));
  return point_count > 0 ? gate * level_along({points.data(), point_count}, seconds) : gate;
}

}  // namespace cantrip::audio

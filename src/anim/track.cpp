// Interpolation follows appendix C of the glTF 2.0 specification.

#include "anim/track.hpp"

#include <array>

#include <glm/gtc/type_ptr.hpp>

namespace cantrip {
namespace {

/// The Hermite spline, for one of a key's `width` components.
float cubic_component(const Track& track, const KeySpan& span, std::size_t width,
                      std::size_t component) {
  const float* before = &track.values[span.before * 3 * width + component];
  const float* after = &track.values[span.after * 3 * width + component];
  const float start = before[width];
  const float start_tangent = before[2 * width] * span.seconds;
  const float end_tangent = after[0] * span.seconds;
  const float end = after[width];
  const float t = span.fraction;
  const float bend = (1.0F - t) * start_tangent - t * end_tangent;
  return glm::mix(start, end, ease_smooth(t)) + t * (1.0F - t) * bend;
}

quat quat_from_xyzw(const float* xyzw) {
  return {xyzw[3], xyzw[0], xyzw[1], xyzw[2]};
}

void sample_values(const Track& track, const KeySpan& span, std::span<float> values) {
  const std::size_t width = values.size();
  for (std::size_t component = 0; component < width; ++component) {
    if (track.interpolation == Interpolation::cubic) {
      values[component] = cubic_component(track, span, width, component);
    } else {
      values[component] = glm::mix(track.values[span.before * width + component],
                                   track.values[span.after * width + component], span.fraction);
    }
  }
}

quat sample_rotation(const Track& track, const KeySpan& span) {
  if (track.interpolation == Interpolation::cubic) {
    std::array<float, 4> xyzw{};
    sample_values(track, span, xyzw);
    return glm::normalize(quat_from_xyzw(xyzw.data()));
  }
  const quat before = quat_from_xyzw(&track.values[span.before * 4]);
  const quat after = quat_from_xyzw(&track.values[span.after * 4]);
  return glm::normalize(slerp_keys(before, after, span.fraction));
}

}  // namespace

KeySpan key_span(const Track& track, float seconds) {
  const auto next = std::upper_bound(track.times.begin(), track.times.end(), seconds);
  const auto after = static_cast<std::size_t>(next - track.times.begin());
  if (after == 0) {
    return {};
  }
  const std::size_t before = after - 1;
  if (after == track.times.size() || track.interpolation == Interpolation::step) {
    return {.before = before, .after = before};
  }
  const float length = track.times[after] - track.times[before];
  return {before, after, (seconds - track.times[before]) / length, length};
}

quat slerp_far_keys(quat from, quat to, float t) {
  return glm::slerp(from, to, t);
}

void sample_track(const Track& track, const KeySpan& span, Transform& transform) {
  switch (track.channel) {
    case Channel::translation:
      sample_values(track, span, std::span(glm::value_ptr(transform.translation), 3));
      break;
    case Channel::rotation:
      transform.rotation = sample_rotation(track, span);
      break;
    case Channel::scale:
      sample_values(track, span, std::span(glm::value_ptr(transform.scale), 3));
      break;
    case Channel::morph_weights:
      break;
  }
}

void sample_track(const Track& track, float seconds, Transform& transform) {
  sample_track(track, key_span(track, seconds), transform);
}

void sample_track(const Track& track, float seconds, std::span<float> values) {
  sample_values(track, key_span(track, seconds), values);
}

}  // namespace cantrip

#pragma once

#include <span>

#include "assets/model.hpp"

/// The value of one track at a time. Before its first key and after its last it holds still.
namespace cantrip {

/// Where a time falls between two keys.
struct KeySpan {
  std::size_t before = 0;
  std::size_t after = 0;
  float fraction = 0.0F;
  float seconds = 0.0F;
};

KeySpan key_span(const Track& track, float seconds);

/// sin(t a) / sin(a), as a series in cos(a) - 1. See Eberly, "A Fast and Accurate Algorithm for
/// Computing SLERP" (2011).
GLM_INLINE float slerp_weight(float t, float cosine_less_one) {
  const float tt = t * t;
  const float first = (tt - 1.0F) * (cosine_less_one * (1.0F / 3.0F));
  const float second = (tt - 4.0F) * (cosine_less_one * (1.0F / 10.0F));
  const float third = (tt - 9.0F) * (cosine_less_one * (1.0F / 21.0F));
  return t * (1.0F + first * (1.0F + second * (1.0F + third)));
}

quat slerp_far_keys(quat from, quat to, float t);

/// Neighbouring keys are nearly always close enough for that series to be as exact as a float.
GLM_INLINE quat slerp_keys(quat from, quat to, float t) {
  constexpr float least_series_cosine = 0.95F;

  const float cosine = glm::dot(from, to);
  if (std::abs(cosine) < least_series_cosine) {
    return slerp_far_keys(from, to, t);
  }
  const float less_one = std::abs(cosine) - 1.0F;
  return from * slerp_weight(1.0F - t, less_one) +
         to * std::copysign(slerp_weight(t, less_one), cosine);
}

/// Sets the part of `transform` that the track drives. A track of morph weights changes nothing.
void sample_track(const Track& track, float seconds, Transform& transform);
void sample_track(const Track& track, const KeySpan& span, Transform& transform);

/// Sets `values`, whose size is that of one key.
void sample_track(const Track& track, float seconds, std::span<float> values);

}  // namespace cantrip

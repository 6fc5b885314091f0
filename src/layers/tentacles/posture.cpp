#include "layers/tentacles/posture.hpp"

#include "core/dice.hpp"

namespace cantrip {
namespace {

constexpr std::size_t landed_count = 16;

vec4 turns_between(const Knots& headings) {
  return {headings[1] - headings[0], headings[2] - headings[1], headings[3] - headings[2],
          headings[4] - headings[3]};
}

/// An arch that snakes to one side and back. Its end slopes a little, as the taper of an arm does.
ArmPosture rough_landing(Dice dice, float side) {
  constexpr float end_heading = 0.5F * pi + 0.06F;
  const float snake = side * dice.between(0, 0.15F, 1.05F);
  return {
      .bend = {0.0F, dice.between(1, 0.1F, 1.4F), 2.5F, dice.between(2, 2.1F, 2.8F), end_heading},
      .sway = {snake * dice.between(3, 0.2F, 0.8F), snake, -0.3F * snake, -snake,
               snake * dice.between(4, -0.6F, 1.0F)}};
}

/// Steepens the climb and the dive.
ArmPosture steepened(ArmPosture posture, vec2 by) {
  posture.bend[0] -= by.x;
  posture.bend[1] -= by.x;
  posture.bend[2] += by.y;
  posture.bend[3] += by.y;
  return posture;
}

/// How far the tip is beyond its mark, and above it.
vec2 miss_of(const ArmPosture& posture) {
  const vec3 tip = spine_point(pose_of(posture), 1.0F);
  return {std::hypot(tip.x, tip.z) - 1.0F / striking_length, tip.y};
}

/// Newton's method on the climb and the dive. The arm has unit length, so one answer serves at
/// every radius.
ArmPosture solved_landing(ArmPosture posture) {
  constexpr int iterations = 8;
  constexpr float nudge = 0.01F;
  for (int iteration = 0; iteration < iterations; ++iteration) {
    const vec2 miss = miss_of(posture);
    const glm::mat2 slopes((miss_of(steepened(posture, {nudge, 0.0F})) - miss) / nudge,
                           (miss_of(steepened(posture, {0.0F, nudge})) - miss) / nudge);
    posture = steepened(posture, -(glm::inverse(slopes) * miss));
  }
  const vec3 tip = spine_point(pose_of(posture), 1.0F);
  posture.yaw = std::atan2(tip.z, tip.x);
  return posture;
}

const std::array<ArmPosture, landed_count> landed_postures = [] {
  std::array<ArmPosture, landed_count> all;
  for (uint index = 0; index < landed_count; ++index) {
    all[index] = solved_landing(rough_landing(Dice{index}, index % 2 == 0 ? 1.0F : -1.0F));
  }
  return all;
}();

}  // namespace

ArmPosture blend(const ArmPosture& from, const ArmPosture& to, const Knots& shares) {
  ArmPosture result{.curl = glm::mix(from.curl, to.curl, shares.back()),
                    .curl_from = glm::mix(from.curl_from, to.curl_from, shares.back()),
                    .wave = glm::mix(from.wave, to.wave, shares[2]),
                    .yaw = glm::mix(from.yaw, to.yaw, shares.front()),
                    .stretch = glm::mix(from.stretch, to.stretch, shares[1])};
  for (std::size_t knot = 0; knot < posture_knots; ++knot) {
    result.bend[knot] = glm::mix(from.bend[knot], to.bend[knot], shares[knot]);
    result.sway[knot] = glm::mix(from.sway[knot], to.sway[knot], shares[knot]);
  }
  return result;
}

ArmPose pose_of(const ArmPosture& posture) {
  return {.bends = turns_between(posture.bend),
          .sways = turns_between(posture.sway),
          .lean = posture.bend.front(),
          .tilt = posture.sway.front(),
          .curl = posture.curl,
          .curl_from = posture.curl_from,
          .wave = posture.wave};
}

const ArmPosture& landed_posture(float roll) {
  return landed_postures.at(static_cast<std::size_t>(roll * landed_count));
}

}  // namespace cantrip

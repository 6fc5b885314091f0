// The drawings of the generated shapes. Those for sprites take a point in the unit circle, with +y
// toward the tip, and cover nothing outside it. The numbers are chosen by eye.
#include "draw/shapes.hpp"

#include <array>

#include "core/tiling_noise.hpp"
#include "draw/shapes.shared.h"

namespace cantrip {
namespace {

/// 0 at `from` and 1 at `to`, which may be the lesser.
float soft_step(float from, float to, float value) {
  return ease_smooth(saturate((value - from) / (to - from)));
}

float bell(float value) {
  return std::exp(-value * value);
}

ShapePoint paint_soft(vec2 point) {
  const float radius_squared = std::min(glm::dot(point, point), 1.0F);
  const float window = 1.0F - radius_squared;
  return {.coverage = window * window / (1.0F + 3.0F * radius_squared),
          .endurance = 1.0F - std::sqrt(radius_squared),
          .height = 0.35F * window};
}

/// A heap of round lobes of very unequal sizes, swirled, with wisps torn from its rim.
class SmokePainter {
 public:
  explicit SmokePainter(Dice dice) : dice_(dice) {
    constexpr float golden_angle = 2.4F;
    for (uint index = 0; index < lobes_.size(); ++index) {
      const Dice rolls = dice.of(100 + index);
      const float rank = static_cast<float>(index) / lobes_.size();
      const float radius = 0.5F / (1.0F + 2.4F * rank) * rolls.between(0, 0.8F, 1.2F);
      const float angle = golden_angle * index + rolls.between(1, -0.9F, 0.9F);
      const float out = (0.92F - radius) * std::sqrt(rolls.between(2, 0.3F * rank, 1.0F));
      lobes_[index] = vec3(out * std::cos(angle), out * std::sin(angle), 1.0F / (radius * radius));
    }
  }

  ShapePoint operator()(vec2 point) const {
    const float rim = soft_step(1.0F, 0.78F, glm::length(point));
    if (rim <= 0.0F) {
      return {};
    }
    const vec2 warped = point + 0.12F * warp_noise(dice_.of(0), 0.5F * point, ivec2(4), 2);
    const float body = body_at(warped);
    const float billows = billow_noise(dice_.of(1), 0.5F * next_turn(warped), ivec2(8));
    const float wisps = cloud_noise(dice_.of(2), 0.4F * warped, ivec2(8), 4);
    const float density = body + 0.16F * (billows - 0.5F) + 0.2F * wisps;
    // Thick and thin parts keep a puff from looking flat where its light has no direction.
    const float thickness = 0.6F + 0.38F * billows + 0.36F * wisps;
    return {.coverage = rim * soft_step(-0.02F, 0.95F, density) * thickness,
            .endurance = 0.12F + 0.42F * body + 0.12F * billows + 0.2F * wisps,
            .height = 0.17F * body + 0.03F * billows + 0.012F * wisps};
  }

 private:
  /// Hides the axes of a lattice.
  static vec2 next_turn(vec2 point) { return glm::mat2(0.8F, 0.6F, -0.6F, 0.8F) * point; }

  /// A smooth maximum of the lobes: 0 outside them, and about 1 at the top of the largest.
  float body_at(vec2 point) const {
    float sum = 0.0F;
    for (const vec3& lobe : lobes_) {
      const vec2 offset = point - vec2(lobe);
      const float dome = std::max(1.0F - 0.7F * lobe.z * glm::dot(offset, offset), 0.0F);
      sum += dome * dome * dome * (4.0F / lobe.z);
    }
    return std::sqrt(sum);
  }

  Dice dice_;
  std::array<vec3, 16> lobes_{};  ///< Centre, and 1 / radius squared.
};

/// The tail dims more than it thins, since a thinner line would alias at a spark's usual size.
ShapePoint paint_streak(Dice dice, vec2 point) {
  const float head = dice.between(0, 0.35F, 0.55F);
  const float along =
      point.y > head ? soft_step(1.0F, head, point.y) : soft_step(-1.1F, head, point.y);
  const float room = std::sqrt(std::max(1.0F - point.y * point.y, 1e-4F));
  const float across = soft_step(room * (0.55F + 0.4F * along), 0.0F, std::abs(point.x));
  const float coverage = along * across * soft_step(-1.0F, -0.85F, point.y);
  return {.coverage = coverage, .endurance = std::sqrt(coverage), .height = 0.2F * across};
}

ShapePoint paint_leaf(Dice dice, vec2 point) {
  const float bend = dice.between(0, -0.22F, 0.22F);
  const float side = std::abs(point.x - bend * (point.y * point.y - 0.4F));
  const float along = progress(point.y, -0.72F, 1.66F);
  const float plump = std::sin(pi * std::pow(along, dice.between(1, 0.62F, 0.9F)));
  const float veins = std::abs(glm::fract(7.0F * along - 3.6F * side) - 0.5F);
  const float half_width = dice.between(2, 0.34F, 0.5F) * plump * (1.0F - 0.09F * veins);
  const float blade = soft_step(0.0F, 0.025F, half_width - side);
  const float stalk =
      soft_step(0.035F, 0.015F, side) * soft_step(0.24F, 0.2F, std::abs(point.y + 0.72F));
  if (blade + stalk <= 0.0F && side > half_width + 0.1F) {
    return {};
  }
  const float blotches = cloud_noise(dice.of(3), 0.5F * point, ivec2(8), 2);
  return {.coverage = std::max(blade, stalk),
          .endurance = 0.3F + (half_width - side) + 0.16F * blotches,
          .height = 0.5F * side * (0.7F - side) - 0.1F * point.y * point.y + 0.014F * veins};
}

/// A convex shard: a tilted face on top, and a bevel down to each of its uneven sides.
class ChipPainter {
 public:
  explicit ChipPainter(Dice dice) : dice_(dice) {
    std::array<vec2, sides> corners{};
    const float narrowing = dice.between(0, 0.55F, 0.9F);
    for (uint index = 0; index < sides; ++index) {
      const Dice rolls = dice.of(index);
      const float angle = (index + rolls.between(0, -0.42F, 0.42F)) * tau / sides;
      corners[index] =
          vec2(narrowing * std::cos(angle), std::sin(angle)) * rolls.between(1, 0.7F, 0.96F);
    }
    for (uint index = 0; index < sides; ++index) {
      const vec2 step = glm::normalize(corners[(index + 1) % sides] - corners[index]);
      const vec2 inward(-step.y, step.x);
      edges_[index] =
          vec4(inward, -glm::dot(inward, corners[index]), dice.of(index).between(2, 0.3F, 0.9F));
    }
  }

  ShapePoint operator()(vec2 point) const {
    float inside = 1.0F;
    float height = 0.17F + 0.14F * glm::dot(point, vec2(edges_[0]));
    for (const vec4& edge : edges_) {
      const float distance = glm::dot(vec3(edge), vec3(point, 1.0F));
      inside = std::min(inside, distance);
      height = std::min(height, distance * edge.w);
    }
    const float grit = cloud_noise(dice_, 0.5F * point, ivec2(8), 2);
    return {.coverage = soft_step(0.0F, 0.025F, inside),
            .endurance = 0.2F + inside + 0.12F * grit,
            .height = height + 0.003F * grit};
  }

 private:
  static constexpr uint sides = 6;
  Dice dice_;
  std::array<vec4, sides> edges_{};  ///< The inward distance as a plane, and the bevel's slope.
};

/// A crisp front with a faint wake inside it. Erosion breaks it into arcs.
ShapePoint paint_ring(Dice dice, vec2 point) {
  constexpr float front = 0.86F;
  const float radius = glm::length(point);
  const float uneven = cloud_noise(dice, 0.4F * point / radius, ivec2(4), 2);
  const float line = bell((radius - front) / (0.05F + 0.015F * uneven));
  const float wake =
      0.3F * soft_step(0.5F, front, radius) * soft_step(front + 0.06F, front, radius);
  const float coverage =
      glm::mix(wake, 0.9F + 0.1F * uneven, line) * soft_step(1.0F, 0.95F, radius);
  return {.coverage = coverage,
          .endurance = 0.2F + 0.5F * coverage + 0.2F * uneven,
          .height = 0.04F * line};
}

/// Positive inside a tongue that swells above a round foot at y = 0 and draws to a point at y = 1.
float tongue(vec2 point, float half_width) {
  constexpr float belly = 0.24F;
  const float below = std::max(1.0F - point.y / belly, 0.0F);
  const float above = std::max((point.y - belly) / (1.0F - belly), 0.0F);
  const float taper = 1.0F - 0.55F * above - 0.45F * soft_step(0.0F, 1.0F, above);
  return taper - std::hypot(point.x / half_width, below);
}

/// A tall tongue between two lesser ones, all bent and split by noise that grows toward the tips.
ShapePoint paint_flame(Dice dice, vec2 point) {
  const vec2 uv = 0.5F * point + 0.5F;
  const vec2 warp = warp_noise(dice.of(0), uv, ivec2(2, 4), 2);
  const vec2 bent = vec2(point.x, 1.08F * uv.y - 0.05F) + warp * vec2(0.34F, 0.07F) * uv.y;
  float body = tongue(bent, 0.54F);
  for (const uint side : {0U, 1U}) {
    const float lean = (side == 0 ? -1.0F : 1.0F) * dice.between(side, 0.55F, 0.8F);
    const float rise = (bent.y - 0.08F) / dice.between(2 + side, 0.45F, 0.75F);
    const float across = bent.x - lean * (0.15F + 0.5F * std::sqrt(saturate(rise)));
    body = std::max(body, 0.6F * tongue({across, rise}, 0.24F));
  }
  if (body < -0.3F) {
    return {};
  }
  const float strands = cloud_noise(dice.of(1), vec2(0.5F * bent.x, 0.9F * bent.y), ivec2(8, 2), 3);
  const float heat = body + strands * (0.14F + 0.24F * uv.y);
  return {.coverage =
              soft_step(0.0F, 0.7F - 0.5F * uv.y, heat) * soft_step(1.0F, 0.9F, glm::length(point)),
          .endurance = 0.15F + 0.6F * heat * (1.15F - 0.5F * uv.y) + 0.12F * strands,
          .height = 0.15F * body};
}

/// Tall, wavering ridges. The sheet keeps less and less of them with height, which leaves tongues.
ShapePoint paint_flame_wall(Dice dice, vec2 uv) {
  const vec2 bent = uv + warp_noise(dice.of(0), uv, ivec2(8, 8), 2) * vec2(0.03F, 0.04F);
  const float ridges = 1.0F - std::abs(gradient_noise(dice.of(1), bent, ivec2(8, 2)));
  const float swells = gradient_noise(dice.of(2), bent, ivec2(4, 2));
  const float strands = cloud_noise(dice.of(3), bent, ivec2(16, 4), 3);
  const float heat = 0.25F + 0.36F * ridges * ridges + 0.1F * swells + 0.24F * strands;
  return {.coverage = 0.72F + 0.35F * strands, .endurance = heat, .height = 0.05F * heat};
}

/// Jets that break into foam, and then into drops.
ShapePoint paint_spray_wall(Dice dice, vec2 uv) {
  const vec2 bent = uv + vec2(0.012F * gradient_noise(dice.of(0), uv, ivec2(8, 4)), 0.0F);
  const float jets = cloud_noise(dice.of(1), bent, ivec2(16, 2), 3);
  const float foam = billow_noise(dice.of(2), bent, ivec2(32, 16));
  const float drops = soft_step(0.7F, 1.0F, billow_noise(dice.of(3), bent, ivec2(64, 32)));
  return {.coverage = 0.5F + 0.25F * jets + 0.2F * foam + 0.25F * drops,
          .endurance = 0.35F + 0.3F * jets + 0.12F * foam + 0.14F * drops,
          .height = 0.02F * jets + 0.008F * foam};
}

/// A point of a strand's cell: x along one repeat, and y from -1 to 1 across.
vec2 along_strand(vec2 uv) {
  return {glm::fract(uv.x * strand_repeats), 2.0F * uv.y - 1.0F};
}

/// The core swells and narrows a little along its length.
ShapePoint paint_bolt(Dice dice, vec2 uv) {
  const vec2 point = along_strand(uv);
  const float swell = gradient_noise(dice, vec2(point.x, 0.3F), ivec2(4, 1));
  const float side = std::abs(point.y) / (1.0F + 0.25F * swell);
  const float window = 1.0F - point.y * point.y;
  const float halo = window * window / (1.0F + 12.0F * side * side);
  return {.coverage = glm::mix(0.34F * halo, 1.0F, bell(side / 0.13F)),
          .endurance = 1.0F / (1.0F + 4.0F * side)};
}

/// Long threads that drift across a soft band, and part and join.
ShapePoint paint_wisp(Dice dice, vec2 uv) {
  const vec2 point = along_strand(uv);
  const float drift = gradient_noise(dice.of(0), vec2(point.x, uv.y), ivec2(2, 2));
  const vec2 bent(point.x, uv.y + 0.11F * drift);
  const float threads = 1.0F - std::abs(gradient_noise(dice.of(1), bent, ivec2(1, 4)));
  const float streaks = cloud_noise(dice.of(2), bent, ivec2(2, 8), 2);
  const float window = 1.0F - point.y * point.y;
  const float silk = 0.3F + 0.55F * threads * threads * threads + 0.22F * streaks;
  return {.coverage = window * window * silk,
          .endurance = 0.05F + 0.3F * window + 0.55F * window * silk,
          .height = 0.1F * window};
}

template <typename Paint>
ShapePainter in_unit_circle(Paint paint) {
  return [paint](vec2 uv) { return paint(2.0F * uv - 1.0F); };
}

}  // namespace

ShapePainter shape_painter(uint shape, uint variant) {
  const Dice dice{hash(shape, variant)};
  switch (shape) {
    case shape_smoke:
      return in_unit_circle(SmokePainter(dice));
    case shape_streak:
      return in_unit_circle(std::bind_front(paint_streak, dice));
    case shape_leaf:
      return in_unit_circle(std::bind_front(paint_leaf, dice));
    case shape_chip:
      return in_unit_circle(ChipPainter(dice));
    case shape_ring:
      return in_unit_circle(std::bind_front(paint_ring, dice));
    case shape_flame:
      return in_unit_circle(std::bind_front(paint_flame, dice));
    case shape_flame_wall:
      return std::bind_front(paint_flame_wall, dice);
    case shape_spray_wall:
      return std::bind_front(paint_spray_wall, dice);
    case shape_bolt:
      return std::bind_front(paint_bolt, dice);
    case shape_wisp:
      return std::bind_front(paint_wisp, dice);
    default:
      return in_unit_circle(paint_soft);
  }
}

vec3 turbulence_at(vec2 uv) {
  constexpr uint seed = 9;
  const Dice dice{hash(seed)};
  const vec2 push = warp_noise(dice, uv, ivec2(4, 4), 2);
  const float fray = cloud_noise(dice.of(2), uv + 0.04F * push, ivec2(8, 4), 3);
  return glm::clamp(0.5F + 0.6F * vec3(push.x, fray, push.y), 0.0F, 1.0F);
}

}  // namespace cantrip

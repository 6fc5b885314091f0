#include "assets/figure/sigil.hpp"

#include <array>

namespace cantrip::figure {
namespace {

constexpr float ring_radius = 0.118F;
constexpr vec2 sigil_extent{0.19F, 0.43F};

/// A diamond with the given half width and half height.
float lozenge_distance(vec2 point, vec2 half) {
  const vec2 inverse = 1.0F / half;
  return (glm::dot(glm::abs(point), inverse) - 1.0F) / glm::length(inverse);
}

/// A tongue of flame that stands on the origin: round below, and swaying up to a point.
float tongue_distance(vec2 point, vec2 size) {
  const float rise = saturate(point.y / size.y);
  const float half_width = size.x * 3.0F * std::sqrt(rise) * std::pow(1.0F - rise, 1.5F);
  const float sway = -0.4F * size.x * rise * std::sin(tau * rise);
  return std::max({std::abs(point.x - sway) - half_width, -point.y, point.y - size.y});
}

float flame_distance(vec2 point) {
  const float outer = tongue_distance(point - vec2(0.0F, -0.074F), {0.05F, 0.175F});
  const float heart = tongue_distance(point - vec2(0.0F, -0.06F), {0.024F, 0.085F});
  return std::max(outer, -heart);
}

/// Two rings, with long and short rays by turns.
float halo_distance(vec2 point) {
  constexpr float ray_angle = tau / 16.0F;
  const float radius = glm::length(point);
  const float angle = std::atan2(std::abs(point.x), point.y);
  const float ray = std::round(angle / ray_angle);
  const float length = static_cast<int>(ray) % 2 == 0 ? 0.062F : 0.03F;
  const vec2 on_ray{(angle - ray * ray_angle) * radius, radius - ring_radius};
  const float rays = std::max(lozenge_distance(on_ray, {0.012F, length}), -on_ray.y);
  const float heavy_ring = std::abs(radius - ring_radius) - 0.005F;
  const float fine_ring = std::abs(radius - (ring_radius - 0.016F)) - 0.0016F;
  return std::min({rays, heavy_ring, fine_ring});
}

float pendant_distance(vec2 point) {
  // The height and the half height of each lozenge.
  constexpr std::array<vec2, 3> beads{{{-0.235F, 0.04F}, {-0.318F, 0.028F}, {-0.38F, 0.018F}}};
  float nearest = infinity;
  for (const vec2 bead : beads) {
    const vec2 half{0.5F * bead.y, bead.y};
    nearest = std::min(nearest, lozenge_distance(point - vec2(0.0F, bead.x), half));
  }
  return nearest;
}

}  // namespace

float sigil_distance(vec2 point) {
  if (std::abs(point.x) > sigil_extent.x || point.y > sigil_extent.x || point.y < -sigil_extent.y) {
    return infinity;
  }
  if (point.y < -sigil_extent.x) {
    return pendant_distance(point);
  }
  return std::min(flame_distance(point), halo_distance(point));
}

}  // namespace cantrip::figure

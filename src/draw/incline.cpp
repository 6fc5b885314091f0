#include "draw/incline.hpp"

#include "core/directions.hpp"
#include "draw/surveyed_ground.hpp"

namespace cantrip {

quat Incline::tipped(quat rotation) const {
  return is_level() ? rotation : tipped_to(normal(), rotation);
}

Incline incline_round(const Ground& ground, dvec3 centre, float radius) {
  constexpr int diameters = 3;
  constexpr float least_radius = 0.25F;
  constexpr float steepest = 1.2F;  // Nothing leans further with a cliff.
  if (!is_open(ground)) {
    return {};
  }
  const float reach = std::max(radius, least_radius);
  vec2 gradient(0.0F);
  for (int index = 0; index < diameters; ++index) {
    const vec3 way = level_direction(pi * static_cast<float>(index) / diameters);
    const double rise = ground.eased_under(centre + dvec3(way * reach), reach).y -
                        ground.eased_under(centre - dvec3(way * reach), reach).y;
    gradient += vec2(way.x, way.z) * (static_cast<float>(rise) / (reach * diameters));
  }
  return {gradient * (steepest / std::max(glm::length(gradient), steepest))};
}

Incline incline_taken(const Ground& ground, dvec3 centre, vec3 up, float radius) {
  const float levelness = glm::smoothstep(0.8F, 0.95F, std::abs(up.y));
  if (levelness == 0.0F || !is_open(ground)) {
    return {};
  }
  const auto height = static_cast<float>(centre.y - ground.under(centre).position.y);
  const float nearness = 1.0F - ease_smooth(progress(height, 0.2F + 0.4F * radius, 0.6F * radius));
  return incline_round(ground, centre, radius) * (levelness * nearness);
}

float drop_round(const Ground& ground, dvec3 centre, float radius) {
  constexpr int bearings = 8;
  const double height = ground.under(centre).position.y;
  double lowest = height;
  for (int index = 0; index < bearings; ++index) {
    const vec3 outward = level_direction(tau * static_cast<float>(index) / bearings);
    lowest = std::min(lowest, ground.under(centre + dvec3(outward * radius)).position.y);
  }
  return static_cast<float>(height - lowest);
}

Placement tumbled_onto(const Ground& ground, const Tumble& tumble, vec3 half_size, float age) {
  constexpr float bedded_share = 0.7F;
  constexpr float tipping_time = 0.25F;

  Placement pose = tumble.at(age);
  if (!is_open(ground)) {
    return pose;
  }
  const float reach = glm::length(half_size);
  const float lying_height = bedded_share * std::min({half_size.x, half_size.y, half_size.z});
  const double landed = tumble.at(tumble.fall_time()).position.y;
  const double wanted = ground.eased_under(pose.position, reach).y + lying_height;
  const float fallen = progress(age, 0.0F, std::max(tumble.fall_time(), tipping_time));
  pose.position.y += (wanted - landed) * fallen * fallen;
  pose.rotation =
      (incline_round(ground, pose.position, reach) * ease_smooth(fallen)).tipped(pose.rotation);
  return pose;
}

}  // namespace cantrip

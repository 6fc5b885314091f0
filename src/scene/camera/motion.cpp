#include "scene/camera/motion.hpp"

namespace cantrip {
namespace {

// The seconds in which a speed closes most of the way on the one that is wished.
constexpr float flight_response = 0.15F;
constexpr float ground_response = 0.08F;
constexpr float air_response = 0.7F;

constexpr float flight_boost = 4.0F;
constexpr double flight_clearance = 0.5;

/// The eye catches up with a stair in about this long.
constexpr float dip_seconds = 0.07F;

/// Less than this, in metres or metres a second, is none.
constexpr float negligible = 1e-3F;

/// A softer landing, in metres a second, makes no sound.
constexpr float softest_landing = 1.5F;

constexpr int wall_probes = 12;

/// How fast a walker who is well inside its radius of a wall is eased out, in metres a second.
constexpr float wall_push = 0.6F;

vec3 level(vec3 direction) {
  return {direction.x, 0.0F, direction.z};
}

vec3 right_of(float yaw) {
  return {-std::cos(yaw), 0.0F, std::sin(yaw)};
}

vec3 within_unit(vec3 wish) {
  return wish / std::max(glm::length(wish), 1.0F);
}

vec3 closed_on(vec3 velocity, vec3 wanted, float seconds, float response) {
  const vec3 gap = (velocity - wanted) * std::exp(-seconds / response);
  return glm::length(gap) < negligible ? wanted : wanted + gap;
}

/// Without the part that goes against `normal`.
vec3 along(vec3 velocity, vec3 normal) {
  return velocity - normal * std::min(glm::dot(velocity, normal), 0.0F);
}

bool is_too_steep(const GroundPoint& point, const Mobility& mobility) {
  return point.normal.y < std::cos(glm::radians(mobility.max_slope));
}

/// Walls are found by a ring of probes round the feet: ground that is more than a step above them.
vec3 kept_from_walls(vec3 velocity, dvec3 feet, const Mobility& mobility, const Ground& ground) {
  const float highest =
      std::max(mobility.step_height, mobility.radius * std::tan(glm::radians(mobility.max_slope)));
  vec3 away(0.0F);
  int hits = 0;
  for (int probe = 0; probe < wall_probes; ++probe) {
    const float angle = tau * static_cast<float>(probe) / wall_probes;
    const vec3 direction(std::sin(angle), 0.0F, std::cos(angle));
    if (ground.under(feet + dvec3(direction * mobility.radius)).position.y - feet.y > highest) {
      away -= direction;
      ++hits;
    }
  }
  if (glm::length(away) < negligible) {
    return velocity;
  }
  const vec3 normal = glm::normalize(away);
  const bool is_deep = hits > wall_probes / 4 && glm::dot(velocity, normal) < 0.0F;
  return along(velocity, normal) + normal * (is_deep ? wall_push : 0.0F);
}

/// Moves the feet over the level, as far as walls and slopes let them. Gives the ground there.
GroundPoint move_level(dvec3& feet, vec3& velocity, const Mobility& mobility, const Ground& ground,
                       float seconds) {
  if (velocity != vec3(0.0F)) {
    velocity = kept_from_walls(velocity, feet, mobility, ground);
  }
  GroundPoint next = ground.under(feet + dvec3(velocity * seconds));
  if (is_too_steep(next, mobility) && next.position.y > feet.y) {
    velocity = along(velocity, glm::normalize(level(next.normal)));
    next = ground.under(feet + dvec3(velocity * seconds));
  }
  if (next.position.y - feet.y > mobility.step_height) {
    velocity = vec3(0.0F);
    return ground.under(feet);
  }
  feet += dvec3(velocity * seconds);
  return next;
}

Footfall count_stride(Viewer& viewer, float speed, float seconds) {
  const float length = 0.55F + 0.22F * speed;
  viewer.stride += speed * seconds;
  if (viewer.stride < length) {
    return {};
  }
  viewer.stride = 0.0F;
  return {Footfall::Kind::step, speed};
}

}  // namespace

vec3 Viewer::forward() const {
  return {std::sin(yaw) * std::cos(pitch), std::sin(pitch), std::cos(yaw) * std::cos(pitch)};
}

bool Viewer::is_at_rest() const {
  const bool is_on_foot = mode == CameraMode::walk;
  const bool is_still = velocity == vec3(0.0F) && (is_on_foot ? level(wish) : wish) == vec3(0.0F);
  return mode == CameraMode::cast || (is_still && (!is_on_foot || (is_grounded && dip == 0.0F)));
}

void step_flight(Viewer& viewer, const Ground& ground, float seconds) {
  const vec3 wish = within_unit(viewer.wish);
  const vec3 way = right_of(viewer.yaw) * wish.x + up_axis * wish.y + viewer.forward() * wish.z;
  const float speed = viewer.fly_speed * (viewer.runs ? flight_boost : 1.0F);
  viewer.velocity = closed_on(viewer.velocity, way * speed, seconds, flight_response);
  viewer.eye += dvec3(viewer.velocity * seconds);
  viewer.eye.y = std::max(viewer.eye.y, ground.under(viewer.eye).position.y + flight_clearance);
}

Footfall step_walk(Viewer& viewer, const Mobility& mobility, const Ground& ground, float seconds) {
  dvec3 feet = viewer.eye - dvec3(0.0, mobility.eye_height, 0.0);
  const vec3 wish = within_unit(level(viewer.wish));
  const vec3 ahead(std::sin(viewer.yaw), 0.0F, std::cos(viewer.yaw));
  const vec3 wanted = (right_of(viewer.yaw) * wish.x + ahead * wish.z) *
                      (viewer.runs ? mobility.run_speed : mobility.walk_speed);
  vec3 velocity = level(viewer.velocity);
  if (const GroundPoint here = ground.under(feet);
      viewer.is_grounded && is_too_steep(here, mobility)) {
    velocity = closed_on(velocity, wanted, seconds, air_response) +
               level(here.normal) * (walker_gravity * seconds);
  } else {
    velocity =
        closed_on(velocity, wanted, seconds, viewer.is_grounded ? ground_response : air_response);
  }
  const double floor = move_level(feet, velocity, mobility, ground, seconds).position.y;
  const float speed = glm::length(velocity);

  Footfall footfall;
  float climb = viewer.velocity.y;
  if (viewer.is_grounded && feet.y - floor <= mobility.step_height) {
    // A stair is a sharper change than any slope that could be walked.
    const auto drop = static_cast<float>(feet.y - floor);
    const float sloped = speed * seconds * std::tan(glm::radians(mobility.max_slope));
    viewer.dip += drop - std::clamp(drop, -sloped, sloped);
    feet.y = floor;
    footfall = count_stride(viewer, speed, seconds);
  } else {
    feet.y += (climb - 0.5F * walker_gravity * seconds) * seconds;
    climb -= walker_gravity * seconds;
    viewer.is_grounded = feet.y <= floor && climb <= 0.0F;
    viewer.dip -= static_cast<float>(std::max(floor - feet.y, 0.0));
    feet.y = std::max(feet.y, floor);
    if (viewer.is_grounded && -climb > softest_landing) {
      footfall = {Footfall::Kind::landing, -climb};
    }
  }
  viewer.dip = std::max(viewer.dip * std::exp(-seconds / dip_seconds), -0.5F * mobility.eye_height);
  viewer.dip = std::abs(viewer.dip) < negligible ? 0.0F : viewer.dip;
  viewer.velocity = velocity + up_axis * (viewer.is_grounded ? 0.0F : climb);
  viewer.eye = feet + dvec3(0.0, mobility.eye_height, 0.0);
  return footfall;
}

void stand(Viewer& viewer, const Mobility& mobility, const Ground& ground) {
  const GroundPoint below = ground.under(viewer.eye);
  viewer.eye.y = below.position.y + mobility.eye_height;
  viewer.velocity = is_too_steep(below, mobility) ? level(below.normal) * negligible : vec3(0.0F);
  viewer.is_grounded = true;
  viewer.dip = 0.0F;
}

bool jump(Viewer& viewer, const Mobility& mobility, const Ground& ground) {
  if (viewer.mode != CameraMode::walk || !viewer.is_grounded ||
      is_too_steep(ground.under(viewer.eye), mobility)) {
    return false;
  }
  viewer.velocity.y = std::sqrt(2.0F * walker_gravity * mobility.jump_height);
  viewer.is_grounded = false;
  return true;
}

}  // namespace cantrip

#include "draw/masonry.hpp"

namespace cantrip {
namespace {

/// A block falls at most this much farther than its structure is high, whatever the ground does.
constexpr float deepest_drop = 4.0F;

float time_to_fall(float gravity, float height, float speed) {
  return (speed + std::sqrt(speed * speed + 2.0F * gravity * std::max(height, 0.0F))) / gravity;
}

/// A turn that leaves a block's thinnest way nearly upright.
quat lying_rotation(vec3 half_size, Dice dice) {
  constexpr float greatest_tilt = 0.3F;
  const float thinnest = std::min({half_size.x, half_size.y, half_size.z});
  const vec3 axis = thinnest == half_size.x ? vec3(0.0F, 0.0F, 1.0F) : vec3(1.0F, 0.0F, 0.0F);
  const float quarter = thinnest == half_size.y ? 0.0F : 0.5F * pi;
  return yaw_rotation(pi * dice.signed_roll(0)) *
         glm::angleAxis(quarter + greatest_tilt * dice.signed_roll(1), axis);
}

}  // namespace

Block voussoir(vec2 from, vec2 to, float thickness, float depth) {
  const float inner = glm::distance(from, to);
  if (inner <= 0.0F) {
    return {};
  }
  const vec2 along = (to - from) / inner;
  const vec2 outward(-along.y, along.x);
  // The outer face is the inner one, enlarged about the origin.
  const float growth = thickness / std::max(glm::dot(from, outward), 1e-3F);
  const vec2 middle = 0.5F * (from + to);
  return {.centre = middle * (1.0F + 0.5F * growth),
          .angle = std::atan2(outward.x, outward.y),
          .half_size = {0.25F * inner * (2.0F + growth), 0.5F * thickness, 0.5F * depth},
          .taper = {growth / (2.0F + growth), 0.0F},
          .shear = 0.5F * growth * glm::dot(middle, along)};
}

Stone stone_of(const Block& block, uint look, Dice dice, vec3 place, quat rotation) {
  Stone stone = make_stone(stone_block, look, dice, place, rotation, block.half_size);
  stone.taper = block.taper;
  stone.shear.x = block.shear;
  return stone;
}

Fields fields(Tag<Debris> /*tag*/) {
  return Fields{
      field(&Debris::gravity, "gravity", "How fast loose pieces fall")
          .range(0.5, 200)
          .slider(2, 30)
          .unit("m/s2"),
      field(&Debris::rest_time, "restTime", "Time that a piece lies where it fell")
          .seconds(0, 600)
          .slider(0, 5),
      field(&Debris::sink_time, "sinkTime", "Time for it to sink into the ground")
          .seconds(0, 60)
          .slider(0, 4),
  };
}

double debris_life(const Debris& debris, float height, float speed) {
  return time_to_fall(debris.gravity, height + deepest_drop, speed) + debris.rest_time +
         debris.sink_time;
}

Tumble::Tumble(const Debris& debris, const Ground& ground, const Placement& start, vec3 velocity,
               vec3 half_size, Dice dice, float scale)
    : debris_(debris),
      ground_(ground),
      start_(start),
      velocity_(velocity),
      reach_(glm::length(half_size)),
      lying_(lying_rotation(half_size, dice)),
      scale_(scale) {
  // It digs in a little. The second pass finds the ground where the first says that it lands.
  const float lying_height = 0.8F * std::min({half_size.x, half_size.y, half_size.z});
  const double below = ground.under(start.position).position.y;
  for (int pass = 0; pass < 2; ++pass) {
    const double floor = std::max(landing().y, below - deepest_drop * scale);
    const auto height = static_cast<float>(start.position.y - floor) - lying_height;
    fall_time_ = time_to_fall(debris.gravity, height, velocity.y);
  }
}

bool Tumble::has_sunk(float age) const {
  return age >= fall_time_ + debris_.rest_time + debris_.sink_time;
}

vec3 Tumble::drift(float age) const {
  constexpr float skid_time = 0.14F;
  const float landed = std::max(age - fall_time_, 0.0F);
  const float carried = age - landed + skid_time * (1.0F - std::exp(-landed / skid_time));
  return vec3(velocity_.x, 0.0F, velocity_.z) * carried;
}

Placement Tumble::at(float age) const {
  constexpr float rebound_time = 0.26F;
  constexpr float least_turning_time = 0.5F;
  const float aloft = std::min(age, fall_time_);
  const float landed = age - aloft;

  const float hop = progress(landed, 0.0F, rebound_time);
  const float rebound = 0.7F * scale_ * std::min(fall_time_, 1.0F) * hop * (1.0F - hop);
  const float sunk = progress(landed, debris_.rest_time, debris_.sink_time);
  const float height = (velocity_.y - 0.5F * debris_.gravity * aloft) * aloft + rebound -
                       1.7F * reach_ * sunk * sunk;

  const float turned = progress(age, 0.0F, std::max(fall_time_ + rebound_time, least_turning_time));
  return {start_.position + dvec3(drift(age) + up_axis * height),
          glm::slerp(start_.rotation, lying_, ease_smooth(turned))};
}

}  // namespace cantrip

#include "layers/hoop/segment.hpp"

#include "draw/outlines.shared.h"
#include "layers/hoop/pose.hpp"

namespace cantrip {
namespace {

enum SegmentRoll : uint { roll_fin, roll_orbit, roll_swing, roll_loft, roll_fling, roll_aside };

/// The course that bears the runes has a segment at the crown. The others break joint with it.
float segment_angle(const Hoop& hoop, int course, int index) {
  const float shift = (hoop.courses - 1 - course) % 2 == 0 ? 0.0F : 0.5F;
  return tau * (static_cast<float>(index) + shift) / static_cast<float>(hoop.segments);
}

Block band_block(const Hoop& hoop, float angle, float inset, float thickness, float depth) {
  const float half_angle = pi / static_cast<float>(hoop.segments);
  const auto corner = [&](float at) {
    const float radius =
        ring_radius_at(at, hoop.radius, static_cast<float>(hoop.lobes), hoop.lobe_depth);
    return from_crown(at) * (radius / std::cos(half_angle) + inset);
  };
  return voussoir(corner(angle - half_angle), corner(angle + half_angle), thickness, depth);
}

/// Fins grow along each lobe and break off at its end, as a wave does.
Block fin_block(const Hoop& hoop, float angle, Dice dice) {
  constexpr float bedding = 0.15F;
  const float waves = static_cast<float>(hoop.lobes > 0 ? hoop.lobes : hoop.segments / 4);
  const float swell = glm::fract(-waves * angle / tau - 0.25F);
  const float share = glm::mix(0.22F, 1.15F, swell * swell) * dice.between(roll_fin, 0.85F, 1.1F);
  const float root = bedding * hoop.thickness;
  const float length = hoop.crest * std::min(share, 1.0F) + root;

  Block block = band_block(hoop, angle, hoop.thickness - root, length, 0.5F * hoop.depth);
  block.half_size.x *= 0.55F;
  block.taper = {-0.88F, -0.75F};
  block.shear = -0.5F * hoop.crest_sweep * (length + block.half_size.x);
  block.centre += block.shear * from_crown(block.angle + 0.5F * pi);
  return block;
}

Block segment_block(const Hoop& hoop, int course, float angle, Dice dice) {
  if (course == hoop.courses) {
    return fin_block(hoop, angle, dice);
  }
  // The inner courses stand proud of the runes, to frame them.
  const float depth = hoop.depth * (course + 1 == hoop.courses ? 1.0F : 1.2F);
  const float inset = course_inset(hoop, course);
  Block block = band_block(hoop, angle, inset, course_inset(hoop, course + 1) - inset, depth);
  block.half_size.x = std::max(block.half_size.x - 0.5F * hoop.joint, 0.5F * block.half_size.x);
  return block;
}

}  // namespace

int ring_count(const Hoop& hoop) {
  return hoop.courses + (hoop.crest > 0.0F ? 1 : 0);
}

float course_inset(const Hoop& hoop, int course) {
  if (course >= hoop.courses) {
    return hoop.thickness;
  }
  const auto races = static_cast<float>(std::max(hoop.courses - 1, 1));
  return hoop.thickness * hoop.race * static_cast<float>(course) / races;
}

float lock_time(const Hoop& hoop, int course, float place) {
  const float order = place + hoop.course_lag * static_cast<float>(course);
  const float last = 1.0F + hoop.course_lag * static_cast<float>(ring_count(hoop) - 1);
  return glm::mix(std::min(hoop.flight_time, hoop.forge_time), hoop.forge_time, order / last);
}

double burst_start(const Hoop& hoop, const LayerFrame& frame) {
  return frame.duration + hoop.close_time;
}

Segment::Segment(const Hoop& hoop, const LayerFrame& frame, int course, int index)
    : hoop_(hoop),
      frame_(frame),
      course_(course),
      dice_(frame.dice(course).of(index)),
      angle_(segment_angle(hoop, course, index)),
      flight_time_(std::min(hoop.flight_time, hoop.forge_time)),
      locked_(lock_time(hoop, course, std::abs(angle_ / pi - 1.0F))),
      block_(segment_block(hoop, course, angle_, dice_)) {}

double Segment::loose_time() const {
  const double start = burst_start(hoop_, frame_);
  const float height = std::cos(angle_ + hoop_spin(hoop_, start));
  return start + hoop_.burst_time * 0.5F * (1.0F - height);
}

float Segment::flown_at(double age) const {
  return progress(static_cast<float>(age), locked_ - flight_time_, flight_time_);
}

float Segment::size_at(double age) const {
  return ease_out(progress(flown_at(age), 0.0F, 0.45F));
}

Placement Segment::forging_at(const Placement& hoop, double age) const {
  const float flown = flown_at(age);
  if (flown >= 1.0F) {
    return {hoop.to_world(vec3(block_.centre, 0.0F)), hoop.rotation * block_.rotation()};
  }
  // It swings most of the way round while it is far out, and only then falls inward.
  const float unswung = 1.0F - ease_out(flown, 2.2F);
  const float unfallen = 1.0F - flown * flown * flown;
  const float swing = glm::radians(hoop_.swing) * dice_.between(roll_swing, 0.85F, 1.15F);
  const float far = hoop_.orbit * dice_.between(roll_orbit, 0.7F, 1.0F) * unfallen;
  const float loft = (hoop_.depth + 0.2F * hoop_.orbit * dice_.roll(roll_loft)) * unfallen;

  const quat swung = glm::angleAxis(-swing * unswung, vec3(0.0F, 0.0F, 1.0F));
  const quat rolled = glm::angleAxis(glm::radians(hoop_.roll) * unswung, vec3(1.0F, 0.0F, 0.0F));
  return {hoop.to_world(swung * vec3(block_.centre + from_crown(angle_) * far, -loft)),
          hoop.rotation * swung * block_.rotation() * rolled};
}

Tumble Segment::tumble() const {
  const double loose = loose_time();
  const Placement hoop = hoop_pose(hoop_, frame_, loose);
  const vec2 along = hoop_.fling * dice_.between(roll_fling, 0.45F, 1.0F) * from_crown(angle_) +
                     hoop_.fling_spin * from_crown(angle_ + 0.5F * pi);
  const vec3 velocity(along, 0.45F * hoop_.fling * dice_.signed_roll(roll_aside));
  return {hoop_.debris,
          frame_.ground,
          forging_at(hoop, loose),
          hoop.rotation * velocity,
          block_.half_size,
          dice_.of(0),
          frame_.scale};
}

}  // namespace cantrip

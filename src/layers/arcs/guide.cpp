#include "layers/arcs/guide.hpp"

#include "core/directions.hpp"
#include "core/phase.hpp"

namespace cantrip {
namespace {

/// The rolls of a strike that shape its guide.
enum GuideRoll : uint {
  bearing_roll = 10,
  length_roll,
  radius_roll,
  height_roll,
  side_roll,
  limb_roll,
  along_roll,
  root_dice,
  bend_dice,
};

/// A curve round a circle has a point at least this often, in radians.
constexpr float widest_turn = 0.7F;

vec3 any_direction(Dice dice) {
  const float rise = dice.signed_roll(0);
  return level_direction(tau * dice.roll(1)) * std::sqrt(1.0F - rise * rise) + up_axis * rise;
}

/// The direction square to `axis` that is nearest to `hint`.
vec3 square_to(vec3 axis, vec3 hint) {
  return unit_or_up(hint - axis * glm::dot(axis, hint));
}

uint steps_for(float steps) {
  return static_cast<uint>(std::clamp(steps, 2.0F, Guide::most_points - 1.0F));
}

/// Lays the guide of one strike.
class GuideMaker {
 public:
  GuideMaker(const Arcs& arcs, const LayerFrame& frame, const ArcStrike& strike, Guide& guide)
      : arcs_(arcs),
        frame_(frame),
        strike_(strike),
        dice_(strike.dice),
        end_(arc_end(arcs, strike.arc)),
        length_(arcs.length.at(glm::mix(dice_.roll(length_roll), std::sqrt(strike.power), 0.65F))),
        guide_(guide) {}

  void off_a_sphere() {
    const dvec3 centre = frame_.anchor.position;
    const vec3 outward = frame_.turned(any_direction(dice_.of(root_dice)));
    if (end_ == ArcEnd::ground) {
      const dvec3 landing = landing_of(arcs_, frame_, strike_);
      const vec3 normal = unit_or_up(unit_or_up(landing - centre) + 0.5F * (outward + up_axis));
      leap(centre + dvec3(normal * arcs_.radius), normal, landing);
    } else if (end_ == ArcEnd::body) {
      const float turn = std::min(0.8F * length_ / std::max(arcs_.radius, 1e-3F), 0.6F * pi);
      crawl(centre, centre, arcs_.radius, outward, square_to(outward, bend()), turn);
    } else {
      const vec3 normal = corona_direction();
      length_ *= 1.0F + 0.65F * std::min(normal.y, 0.0F);  // There is less room underneath.
      tear_off(centre + dvec3(normal * arcs_.radius), normal);
    }
  }

  void off_a_limb(std::span<const Limb> limbs) {
    const Limb& limb = choose_limb(limbs);
    const vec3 axis = unit_or_up(limb.to - limb.from);
    const vec3 normal =
        square_to(axis, frame_.anchor.rotation * any_direction(dice_.of(root_dice)));
    const float radius = limb.radius + arcs_.standoff;
    const double along = dice_.roll(along_roll);
    const dvec3 seat = glm::mix(limb.from, limb.to, along);
    if (end_ == ArcEnd::body) {
      const dvec3 other = seat + dvec3(axis * (along < 0.5 ? length_ : -length_) * 0.6F);
      const double reach = glm::distance(limb.from, limb.to) + limb.radius;
      const dvec3 far =
          limb.from + dvec3(axis) * std::clamp(glm::dot(other - limb.from, dvec3(axis)),
                                               -double{limb.radius}, reach);
      crawl(seat, far, radius, normal, glm::cross(axis, normal), pi * dice_.signed_roll(side_roll));
    } else if (end_ == ArcEnd::ground) {
      const dvec3 landing = landing_of(arcs_, frame_, strike_);
      const vec3 facing = square_to(axis, landing - seat);
      leap(seat + dvec3(facing * radius), facing, landing);
    } else {
      tear_off(seat + dvec3(normal * radius), unit_or_up(normal + 0.4F * up_axis));
    }
  }

  /// From the anchor, if that is at the caster's end, down to the ground and along to the target.
  void along_the_way() {
    constexpr float dive_length = 5.0F;
    constexpr float hop_length = 1.7F;
    const CastGeometry& cast = frame_.cast;
    const dvec3 anchor = frame_.anchor.position;
    const bool is_held = glm::distance(anchor, cast.caster) < glm::distance(anchor, cast.target);
    const vec3 lift = is_held ? vec3(anchor - frame_.ground.under(cast.caster).position) : vec3(0);
    const auto distance = static_cast<float>(cast.distance);
    const uint steps = steps_for(distance + 1.0F);
    for (uint step = 0; step <= steps; ++step) {
      const float share = static_cast<float>(step) / steps;
      const float metres = share * distance;
      const float slack = std::sqrt(4.0F * share * (1.0F - share));
      const float held =
          1.0F - ease_smooth(progress(metres, 0.0F, std::min(dive_length, distance)));
      const vec3 side = glm::cross(cast.heading_at(metres), up_axis);
      const float stray = 0.5F * arcs_.band * wander(dice_.of(side_roll), metres / hop_length);
      const float hop = arcs_.height * std::abs(wander(dice_.of(height_roll), metres / hop_length));
      guide_.add(frame_.ground.under(cast.point_at(metres)).position +
                 dvec3(lift * held + (side * stray + up_axis * hop) * slack));
    }
  }

  void round_a_ring() {
    const float radius = circle_radius();
    const float turn = std::min(length_ / std::max(radius, 1e-3F), tau);
    const float start = bearing(dice_.roll(bearing_roll));
    const float top = arcs_.height * dice_.between(height_roll, 0.2F, 1.0F);
    const uint steps = steps_for(turn / widest_turn + 3.0F);
    for (uint step = 0; step <= steps; ++step) {
      const float share = static_cast<float>(step) / steps;
      const float angle = start + std::copysign(turn, arcs_.spin) * share;
      guide_.add(on_the_circle(angle, radius, top * std::sin(pi * share)));
    }
  }

  /// It stands on the circle, or arches across it.
  void upright() {
    const float angle = bearing(dice_.roll(bearing_roll));
    const dvec3 root = on_the_circle(angle, circle_radius(), 0.0F);
    const float lean = glm::radians(arcs_.lean);
    const vec3 rising = up_axis * std::cos(lean) + level_direction(angle) * std::sin(lean);
    if (end_ == ArcEnd::air) {
      tear_off(root, frame_.turned(rising));
      return;
    }
    const float across = angle + pi * (1.0F + 0.6F * dice_.signed_roll(side_roll));
    const dvec3 foot = on_the_circle(across, circle_radius(), 0.0F);
    guide_.add(root);
    for (const double share : {0.18, 0.5, 0.82}) {
      const float rise = 0.6F * length_ * std::sqrt(4.0F * share * (1.0F - share));
      guide_.add(glm::mix(root, foot, share) + dvec3(frame_.turned(up_axis) * rise));
    }
    guide_.add(foot);
  }

  void up_a_coil() {
    const float start = bearing(static_cast<float>(strike_.arc) / arcs_.count);
    const float stray = circle_radius() - arcs_.radius;
    const float turn = tau * arcs_.turns;
    const uint steps = steps_for(std::abs(turn) / widest_turn + 2.0F);
    for (uint step = 0; step <= steps; ++step) {
      const float share = static_cast<float>(step) / steps;
      const float radius = glm::mix(arcs_.radius, arcs_.top_radius, ease_out(share, 1.6F)) + stray;
      guide_.add(on_the_circle(start + turn * share, radius, arcs_.height * share));
    }
  }

 private:
  vec3 bend() const { return frame_.turned(any_direction(dice_.of(bend_dice))); }

  /// As the caster sees it, each arc has a sector of its own, so the strong ones do not bunch. The
  /// sectors turn slowly, and are lifted away from the floor.
  vec3 corona_direction() const {
    constexpr double drift_rate = 0.21;
    constexpr float sector = 0.14F;
    constexpr float lift = 0.3F;
    const float drift = phase_of(strike_.start * drift_rate);
    const float angle = tau * (drift + arc_sector(strike_.arc) + sector * dice_.roll(bearing_roll));
    const float depth = dice_.signed_roll(side_roll) * (1.0F - arcs_.flatten);
    const vec2 across = vec2(std::cos(angle), std::sin(angle)) * std::sqrt(1.0F - depth * depth);
    return frame_.turned(unit_or_up(frame_.cast.facing * vec3(across, depth) + lift * up_axis));
  }

  float bearing(float turns) const {
    return angle_of(turns + frame_.age * arcs_.spin / degrees_per_turn);
  }

  float circle_radius() const {
    return std::max(arcs_.radius + 0.5F * arcs_.band * dice_.signed_roll(radius_roll), 0.0F);
  }

  /// The circle drapes over the ground, as far above it as the anchor is.
  dvec3 on_the_circle(float angle, float radius, float height) const {
    const dvec3 centre = frame_.anchor.position;
    const double hover = centre.y - frame_.ground.under(centre).position.y;
    const vec3 spoke = frame_.turned(level_direction(angle) * radius);
    const vec3 lift = frame_.turned(up_axis * height);
    return frame_.ground.under(centre + dvec3(spoke)).position +
           dvec3(lift.x, hover + spoke.y + lift.y, lift.z);
  }

  /// Longer limbs are struck more often. Their lengths never change, so neither does the choice.
  const Limb& choose_limb(std::span<const Limb> limbs) const {
    const auto weight = [](const Limb& limb) {
      return glm::distance(limb.from, limb.to) + 2.0F * limb.radius;
    };
    double left = 0.0;
    for (const Limb& limb : limbs) {
      left += weight(limb);
    }
    left *= dice_.roll(limb_roll);
    for (const Limb& limb : limbs) {
      left -= weight(limb);
      if (left < 0.0) {
        return limb;
      }
    }
    return limbs.back();
  }

  /// Straight out at first, and then curving away.
  void tear_off(dvec3 root, vec3 normal) {
    guide_.add(root);
    guide_.add(root + dvec3((0.5F * normal + 0.2F * arcs_.bow * bend()) * length_));
    guide_.add(root + dvec3(unit_or_up(normal + 1.5F * arcs_.bow * bend()) * length_));
  }

  void leap(dvec3 root, vec3 normal, dvec3 landing) {
    const auto span = static_cast<float>(glm::distance(root, landing));
    const vec3 chord = unit_or_up(landing - root);
    const vec3 push = 0.5F * (normal + up_axis) * arcs_.bow * span;
    const vec3 swell = push - chord * glm::dot(chord, push);
    guide_.add(root);
    guide_.add(glm::mix(root, landing, 0.5) +
               dvec3(swell * dice_.between(height_roll, 0.3F, 1.0F)));
    guide_.add(landing);
  }

  /// Round a centre that moves from `from` to `to`, lifting off the surface on the way.
  void crawl(dvec3 from, dvec3 to, float radius, vec3 normal, vec3 tangent, float turn) {
    constexpr uint steps = 4;
    const float span = std::abs(turn) * radius + static_cast<float>(glm::distance(from, to));
    const float lift = 0.6F * arcs_.bow * span * dice_.between(height_roll, 0.3F, 1.0F);
    for (uint step = 0; step <= steps; ++step) {
      const float share = static_cast<float>(step) / steps;
      const vec3 outward = normal * std::cos(turn * share) + tangent * std::sin(turn * share);
      guide_.add(glm::mix(from, to, double{share}) +
                 dvec3(outward * (radius + lift * std::sin(pi * share))));
    }
  }

  const Arcs& arcs_;
  const LayerFrame& frame_;
  const ArcStrike& strike_;
  Dice dice_;
  ArcEnd end_;
  float length_;
  Guide& guide_;
};

}  // namespace

void lay_guide(const Arcs& arcs, const LayerFrame& frame, std::span<const Limb> limbs,
               const ArcStrike& strike, Guide& guide) {
  guide.count = 0;
  GuideMaker maker(arcs, frame, strike, guide);
  switch (arcs.placement) {
    case ArcPlacement::radial:
      return maker.off_a_sphere();
    case ArcPlacement::limbs:
      return limbs.empty() ? void() : maker.off_a_limb(limbs);
    case ArcPlacement::way:
      return maker.along_the_way();
    case ArcPlacement::rings:
      return maker.round_a_ring();
    case ArcPlacement::uprights:
      return maker.upright();
    case ArcPlacement::coil:
      return maker.up_a_coil();
  }
}

dvec3 landing_of(const Arcs& arcs, const LayerFrame& frame, const ArcStrike& strike) {
  const dvec3 centre = frame.anchor_at(std::max(strike.start, 0.0)).position;
  const float radius = arcs.ground_radius.at(strike.dice.roll(radius_roll));
  const vec3 offset = level_direction(tau * strike.dice.roll(bearing_roll) + frame.yaw) * radius;
  return frame.ground.under(centre + dvec3(offset)).position;
}

}  // namespace cantrip

#include "kits/imposter/props.hpp"

#include <fmt/core.h>

namespace cantrip::imposter {
namespace {

float row_step(const PropPlan& plan, const Stature& stature) {
  return plan.every.value_or(std::max(stature.bounds.size().x * plan.stance.scale, 0.01F));
}

/// How many steps of a row a length holds. Pieces that meet overlap a little, where a gap would
/// show.
float steps_in(float length, const PropPlan& plan, const Stature& stature) {
  const float steps = length / row_step(plan, stature);
  return std::ceil(plan.every ? std::max(steps - 0.5F, std::min(steps, 1.0F)) : steps - 1e-3F);
}

/// On level ground. A slope may need more.
double count_of_row(const PropPlan& plan, const Stature& stature) {
  double count = 0.0;
  for (std::size_t end = 1; end < plan.path.size(); ++end) {
    count += steps_in(glm::distance(plan.path[end - 1], plan.path[end]), plan, stature);
  }
  return count;
}

/// Adds the places that cut one leg of a row into even steps along the ground, but for its first.
void add_joints(vec2 to, const PropPlan& plan, const Stature& stature, const Seedbed& bed,
                std::vector<vec2>& joints) {
  const vec2 from = joints.back();
  const float strides = steps_in(glm::distance(from, to), plan, stature);
  const auto point_at = [&](float stride) {
    const vec2 place = glm::mix(from, to, stride / strides);
    return vec3(place.x, plan.align * bed.level_at(place).x, place.y);
  };
  std::vector<float> lengths(static_cast<std::size_t>(strides) + 1);
  for (std::size_t end = 1; end < lengths.size(); ++end) {
    const auto stride = static_cast<float>(end);
    lengths[end] = lengths[end - 1] + glm::distance(point_at(stride - 1.0F), point_at(stride));
  }
  const auto steps = static_cast<int>(steps_in(lengths.back(), plan, stature));
  for (int step = 1; step < steps; ++step) {
    const float along = lengths.back() * static_cast<float>(step) / static_cast<float>(steps);
    const auto next = std::upper_bound(lengths.begin(), lengths.end() - 1, along);
    const float short_by = (*next - along) / (*next - *std::prev(next));
    const float stride = static_cast<float>(next - lengths.begin()) - short_by;
    joints.push_back(glm::mix(from, to, stride / strides));
  }
  if (steps > 0) {
    joints.push_back(to);
  }
}

quat turn_of_prop(const PropPlan& plan) {
  const vec3 angles = glm::radians(plan.rotation);
  return yaw_rotation(glm::radians(plan.stance.yaw) + angles.y) *
         glm::angleAxis(angles.x, vec3(1.0F, 0.0F, 0.0F)) *
         glm::angleAxis(angles.z, vec3(0.0F, 0.0F, 1.0F));
}

Standing standing_of(const Planting& planting, const Stature& stature, float yaw) {
  const vec3 middle = planting.rotation * stature.bounds.centre() * planting.scale;
  return {{planting.position + middle, yaw_rotation(glm::radians(yaw))},
          0.5F * glm::length(stature.bounds.size()) * planting.scale};
}

}  // namespace

Standing PropSetter::stand(const Entity& entity, const Stature& stature, std::size_t room) {
  const auto insist_on_room = [&](double more) {
    if (static_cast<double>(wood_.plantings.size()) + more > static_cast<double>(room)) {
      throw bad_input(entity.source.blame(
          {.id = "woods.too-many-plantings",
           .cause = fmt::format("brings the world past {} trees and props", most_plantings),
           .remedy = "shorten the rows, or lower the counts of the scatters"}));
    }
  };
  const auto* plan = entity.as<PropPlan>();
  insist_on_room(plan != nullptr ? count_of_row(*plan, stature) : 0.0);
  const Standing standing = plan == nullptr      ? stand_pair(*entity.as<ComparePlan>(), stature)
                            : plan->path.empty() ? stand_prop(*plan, stature)
                                                 : stand_row(*plan, stature);
  insist_on_room(0.0);
  return standing;
}

vec3 PropSetter::settled(const Stance& stance, const Stature& stature, vec2 place, vec3 up) const {
  const float foot = stature.foot * stance.scale;
  const float base =
      stance.height ? *stance.height : bed_.footing_at(place, bed_.level_at(place), foot, up);
  return {place.x, base + stance.lift, place.y};
}

Planting& PropSetter::plant(const Stance& stance, const Stature& stature, vec3 position,
                            quat rotation) {
  Planting planting{position, stance.scale, rotation};
  planting.species = stature.species;
  if (stance.turns_per_second() != 0.0) {
    const Spin spin{glm::normalize(stance.axis), stance.turns_per_second()};
    const auto same = std::ranges::find_if(wood_.spins, [&](const Spin& other) {
      return other.axis == spin.axis && other.turns_per_second == spin.turns_per_second;
    });
    planting.spin = static_cast<std::uint16_t>(same - wood_.spins.begin() + 1);
    if (same == wood_.spins.end()) {
      wood_.spins.push_back(spin);
    }
  }
  // What stands on a trunk has undergrowth beneath its crown.
  const float reach =
      stature.has_leaves ? std::max(stature.foot, 0.6F * stature.reach) : stature.reach;
  keepouts_.push_back({{position.x, position.z}, reach * stance.scale + stance.clearance});
  return wood_.plantings.emplace_back(planting);
}

Standing PropSetter::stand_prop(const PropPlan& plan, const Stature& stature) {
  const Stance& stance = plan.stance;
  const vec3 up = up_on(bed_.level_at(stance.place), plan.align);
  Planting& planting = plant(stance, stature, settled(stance, stature, stance.place, up),
                             tilt_toward(up) * turn_of_prop(plan));
  planting.tint = glm::min(plan.tint.rgb(), 2.0F);
  planting.guise = plan.guise;
  return standing_of(planting, stature, stance.yaw + plan.rotation.y);
}

// Each piece has its +X along the row, and rises along it with the ground.
Standing PropSetter::stand_row(const PropPlan& plan, const Stature& stature) {
  Bounds bounds;
  const auto lay = [&](vec2 place, vec2 step) {
    const float behind = bed_.level_at(place - 0.5F * step).x;
    const float ahead = bed_.level_at(place + 0.5F * step).x;
    const float pitch = std::atan2(plan.align * (ahead - behind), glm::length(step));
    const quat along =
        yaw_rotation(std::atan2(-step.y, step.x)) * glm::angleAxis(pitch, vec3(0.0F, 0.0F, 1.0F));
    vec3 position{place.x, 0.5F * (behind + ahead) + plan.stance.lift, place.y};
    if (plan.every || plan.align < 1.0F) {
      position = settled(plan.stance, stature, place, along * up_axis);
    }
    if (!plan.every) {
      position -= along * vec3(stature.bounds.centre().x * plan.stance.scale, 0.0F, 0.0F);
    }
    Planting& planting = plant(plan.stance, stature, position, along * turn_of_prop(plan));
    planting.tint = glm::min(plan.tint.rgb(), 2.0F);
    planting.guise = plan.guise;
    bounds.include(position);
  };

  std::vector<vec2> joints{plan.path.front()};
  for (const vec2 corner : std::span(plan.path).subspan(1)) {
    add_joints(corner, plan, stature, bed_, joints);
  }
  // With a step they stand on the joints, as posts do, and without one they lie between them.
  vec2 step{1.0F, 0.0F};
  for (std::size_t end = 1; end < joints.size(); ++end) {
    step = joints[end] - joints[end - 1];
    lay(joints[end - 1] + step * (plan.every ? 0.0F : 0.5F), step);
  }
  if (bounds.empty() || (plan.every && joints.back() != joints.front())) {
    lay(joints.back(), step);
  }
  return {{bounds.centre()},
          0.5F * glm::length(bounds.size() + stature.bounds.size() * plan.stance.scale)};
}

// From the front, the mesh is on the left.
Standing PropSetter::stand_pair(const ComparePlan& plan, const Stature& stature) {
  const Stance& stance = plan.stance;
  const quat turn = yaw_rotation(glm::radians(stance.yaw));
  const float gap = plan.gap.value_or(2.2F * stature.reach * stance.scale);
  const vec3 aside = turn * vec3(0.5F * gap, 0.0F, 0.0F);
  Standing pair{{dvec3(0.0), turn}};
  for (const uint side : {0U, 1U}) {
    const vec2 place = stance.place + vec2(aside.x, aside.z) * (side == 0 ? -1.0F : 1.0F);
    Planting& planting = plant(stance, stature, settled(stance, stature, place, up_axis), turn);
    planting.guise = side == 0 ? Guise::mesh : Guise::imposter;
    const Standing own = standing_of(planting, stature, stance.yaw);
    pair.middle.position += 0.5 * own.middle.position;
    pair.radius = std::hypot(own.radius, 0.5F * gap);
    pair.tops.at(side) = planting.position + up_axis * stature.height() * stance.scale;
  }
  return pair;
}

}  // namespace cantrip::imposter

#include "action/rig/lent_rig.hpp"

#include "action/rig/figures.hpp"
#include "assets/model_names.hpp"
#include "assets/transforms.hpp"
#include "core/directions.hpp"
#include "core/limits.hpp"

namespace cantrip {
namespace {

/// Whether the products that give a joint's axes could overflow.
bool is_too_large(const mat4& matrix) {
  constexpr float largest = 1e9F;
  const vec4 most = glm::max(glm::max(glm::abs(matrix[0]), glm::abs(matrix[1])),
                             glm::max(glm::abs(matrix[2]), glm::abs(matrix[3])));
  return glm::any(glm::greaterThan(most, vec4(largest)));
}

}  // namespace

Status LentRig::fault_in(const LentPose& pose) {
  const auto count = std::ssize(pose.names);
  const auto is_stray = [count](int parent) { return parent < no_index || parent >= count; };
  if (count == 0 || pose.names.size() > limits::joints || std::ssize(pose.parents) != count ||
      std::ssize(pose.actor_from_joints) != count || std::ranges::count(pose.names, nullptr) > 0 ||
      std::ranges::any_of(pose.parents, is_stray) || pose.limb_radius < 0.0F) {
    return Status::bad_value;
  }
  const auto is_sound = [](const mat4& matrix) { return is_finite(matrix); };
  const bool is_all_finite =
      is_finite(pose.limb_radius) && std::ranges::all_of(pose.actor_from_joints, is_sound);
  if (!is_all_finite) {
    return Status::not_finite;
  }
  return std::ranges::any_of(pose.actor_from_joints, is_too_large) ? Status::bad_value : Status::ok;
}

LentRig::LentRig(const LentPose& pose)
    : limb_radius_(pose.limb_radius),
      before_(pose.actor_from_joints.begin(), pose.actor_from_joints.end()),
      latest_(before_) {
  for (std::size_t joint = 0; joint < pose.names.size(); ++joint) {
    skeleton_.nodes.push_back({pose.names[joint], pose.parents[joint]});
  }
}

bool LentRig::has_shape_of(const LentPose& pose) const {
  return std::ranges::equal(skeleton_.nodes, pose.parents, {}, &Node::parent) &&
         std::ranges::equal(skeleton_.nodes, pose.names, std::equal_to(), &Node::name);
}

int LentRig::find_joint(std::string_view name) const {
  return find_node(skeleton_, name);
}

void LentRig::expect(const LentPose& pose) {
  limb_radius_ = pose.limb_radius;
  expected_.clear();
  if (!std::ranges::equal(pose.actor_from_joints, latest_)) {
    expected_.assign(pose.actor_from_joints.begin(), pose.actor_from_joints.end());
  }
}

bool LentRig::advance(Ticks from, Ticks to, Ticks oldest_needed) {
  if (expected_.empty()) {
    return false;
  }
  before_.swap(latest_);
  latest_.swap(expected_);
  expected_.clear();
  from_ = from;
  to_ = to;
  for (auto& [joint, places] : followed_) {
    places.move(from, to, placement_of(latest_[joint]));
    places.make_room(oldest_needed);
  }
  return true;
}

void LentRig::follow(int joint) {
  const auto [entry, is_new] = followed_.try_emplace(joint, placement_of(before_[joint]));
  if (is_new) {
    entry->second.move(from_, to_, placement_of(latest_[joint]));
  }
}

Placement LentRig::joint_at(int joint, Ticks time) const {
  if (const auto found = followed_.find(joint); found != followed_.end()) {
    return found->second.at(time);
  }
  const double share =
      time < to_ && to_ > from_ ? to_seconds(time - from_) / to_seconds(to_ - from_) : 1.0;
  return between(placement_of(before_[joint]), placement_of(latest_[joint]), std::max(share, 0.0));
}

std::span<const Limb> LentRig::limbs(const Placement& stance, float scale) {
  const auto place_of = [&](int joint) { return stance.to_world(vec3(latest_[joint][3]) * scale); };
  limbs_.clear();
  for (int joint = 0; joint < std::ssize(latest_); ++joint) {
    if (const int parent = skeleton_.nodes[joint].parent; parent != no_index) {
      limbs_.push_back({place_of(parent), place_of(joint), limb_radius_ * scale});
    }
  }
  return limbs_;
}

void LentRig::skin(uint first, std::span<SkinPoint> out) {
  const std::span<const Limb> all = limbs({}, 1.0F);
  if (all.empty()) {
    return;
  }
  for (SkinPoint& point : out) {
    const Dice dice{hash(first++ % skin_point_count)};
    const Limb& limb = all[dice.key % all.size()];
    const vec3 bone = limb.to - limb.from;
    const float angle = tau * dice.roll(0);
    point.normal = facing_along(unit_or_up(bone)) * vec3(std::cos(angle), std::sin(angle), 0.0F);
    point.position = vec3(limb.from) + bone * dice.roll(1) + point.normal * limb.radius;
  }
}

}  // namespace cantrip

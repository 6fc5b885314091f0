#include "assets/figure/stance.hpp"

#include "core/directions.hpp"

namespace cantrip::figure {
namespace {

quat about_x(float degrees) {
  return glm::angleAxis(glm::radians(degrees), vec3(1.0F, 0.0F, 0.0F));
}

quat about_y(float degrees) {
  return glm::angleAxis(glm::radians(degrees), up_axis);
}

quat about_z(float degrees) {
  return glm::angleAxis(glm::radians(degrees), ahead_axis);
}

quat rotation_of(Facing facing) {
  return about_y(facing.turn) * about_x(facing.lean) * about_z(facing.tilt);
}

/// The frame whose +Z is `along`, with its +Y toward `toward`.
quat frame_along(vec3 along, vec3 toward) {
  return glm::quatLookAtLH(glm::normalize(along), toward);
}

template <typename Controls, typename... Members>
Controls mix_members(Controls from, const Controls& to, float t, Members... members) {
  ((from.*members = glm::mix(from.*members, to.*members, t)), ...);
  return from;
}

Facing mix_facing(Facing from, Facing to, float t) {
  return mix_members(from, to, t, &Facing::turn, &Facing::lean, &Facing::tilt);
}

Arm mix_arm(const Arm& from, const Arm& to, float t) {
  return mix_members(from, to, t, &Arm::out, &Arm::up, &Arm::wing, &Arm::elbow, &Arm::twist,
                     &Arm::wrist, &Arm::grip);
}

Foot mix_foot(const Foot& from, const Foot& to, float t) {
  return mix_members(from, to, t, &Foot::out, &Foot::ahead, &Foot::lift, &Foot::splay,
                     &Foot::pitch);
}

void place_trunk(Posture& posture, const Stance& stance) {
  const quat hips = rotation_of(stance.hips);
  const quat chest = rotation_of(stance.chest);
  const quat head = rotation_of(stance.head);
  posture.place(bone::hips, hips);
  posture.positions[bone::hips] += stance.shift;
  posture.place(bone::spine, glm::slerp(hips, chest, 0.5F));
  posture.place(bone::chest, chest);
  posture.place(bone::neck, glm::slerp(chest, head, 0.5F));
  posture.place(bone::head, head);
}

void place_hand(Posture& posture, Side side, const Arm& arm, quat left_forearm) {
  // How far each joint bends in a fist.
  constexpr float knuckle_bend = 75.0F;
  constexpr float fingertip_bend = 95.0F;
  constexpr float thumb_bend = 40.0F;
  const auto place = [&](Limb limb, quat left) {
    posture.place(bone::of(limb, side), on_side(side, left));
  };
  const quat hand = left_forearm * about_z(arm.twist) * about_y(arm.wrist);
  place(Limb::hand, hand);
  place(Limb::handslot, hand);
  place(Limb::thumb, hand * about_z(thumb_bend * arm.grip) * about_x(0.5F * thumb_bend * arm.grip));
  place(Limb::fingers, hand * about_y(-knuckle_bend * arm.grip));
  place(Limb::fingertips, hand * about_y(-(knuckle_bend + fingertip_bend) * arm.grip));
}

void place_arm(Posture& posture, Side side, const Arm& arm) {
  constexpr float full_shrug = 20.0F;
  constexpr float mantle_follow = 0.85F;
  const quat shrug = about_z(full_shrug * glm::smoothstep(-45.0F, 70.0F, arm.up));
  const quat shoulder = posture.rotations[bone::chest] * on_side(side, shrug);
  posture.place(bone::of(Limb::shoulder, side), shoulder);

  const vec3 bound = skeleton().offset(bone::of(Limb::forearm, Side::left));
  const quat aim = about_y(arm.out) * about_x(-arm.up) * about_z(arm.wing);
  const quat upper = aim * about_x(0.5F * arm.elbow) * glm::inverse(frame_along(bound, ahead_axis));
  const quat forearm = aim * about_x(-0.5F * arm.elbow);
  posture.place(bone::of(Limb::upper_arm, side), on_side(side, upper));
  posture.place(bone::of(Limb::forearm, side), on_side(side, forearm));
  place_hand(posture, side, arm, forearm);

  const quat swing = turn_between(shoulder * on_side(side, bound), on_side(side, upper * bound));
  posture.place(bone::of(Limb::mantle, side),
                glm::slerp(no_rotation, swing, mantle_follow) * shoulder);
}

/// Two-bone inverse kinematics, with the knee over the toes.
void place_leg(Posture& posture, Side side, const Foot& foot) {
  const int thigh = bone::of(Limb::thigh, side);
  const int shin = bone::of(Limb::shin, side);
  const int ankle = bone::of(Limb::foot, side);
  const quat sole = on_side(side, about_y(foot.splay) * about_x(foot.pitch));
  const float clearance = -std::min((sole * heel_from_ankle).y, (sole * toe_from_ankle).y);
  const vec3 target = on_side(side, vec3(foot.out, foot.lift + clearance, foot.ahead));

  const vec3 hip = posture.carry(bone::hips, skeleton().joints[thigh].position);
  const float upper = glm::length(skeleton().offset(shin));
  const float lower = glm::length(skeleton().offset(ankle));
  const float span = std::min(glm::distance(hip, target), upper + lower);
  const float to_knee = (span * span + upper * upper - lower * lower) / (2.0F * span);
  const float bend = std::sqrt(std::max(upper * upper - to_knee * to_knee, 0.0F));
  const vec3 toes = on_side(side, about_y(foot.splay) * ahead_axis);
  const vec3 knee = hip + frame_along(target - hip, toes) * vec3(0.0F, bend, to_knee);

  const quat unbind = glm::inverse(frame_along(-up_axis, ahead_axis));
  posture.place(thigh, frame_along(knee - hip, toes) * unbind);
  posture.place(shin, frame_along(target - knee, toes) * unbind);
  posture.place(ankle, sole);
}

}  // namespace

Stance mix(const Stance& from, const Stance& to, float t) {
  return {.shift = glm::mix(from.shift, to.shift, t),
          .hips = mix_facing(from.hips, to.hips, t),
          .chest = mix_facing(from.chest, to.chest, t),
          .head = mix_facing(from.head, to.head, t),
          .left_arm = mix_arm(from.left_arm, to.left_arm, t),
          .right_arm = mix_arm(from.right_arm, to.right_arm, t),
          .left_foot = mix_foot(from.left_foot, to.left_foot, t),
          .right_foot = mix_foot(from.right_foot, to.right_foot, t),
          .wind = glm::mix(from.wind, to.wind, t)};
}

void Posture::place(int bone, quat rotation) {
  const Joint& joint = skeleton().joints[bone];
  positions[bone] = carry(joint.parent, joint.position);
  rotations[bone] = rotation;
}

vec3 Posture::carry(int bone, vec3 point) const {
  return positions[bone] + rotations[bone] * (point - skeleton().joints[bone].position);
}

Posture solve(const Stance& stance) {
  const std::size_t count = skeleton().joints.size();
  Posture posture{std::vector(count, vec3(0.0F)), std::vector(count, no_rotation)};
  place_trunk(posture, stance);
  place_arm(posture, Side::left, stance.left_arm);
  place_arm(posture, Side::right, stance.right_arm);
  place_leg(posture, Side::left, stance.left_foot);
  place_leg(posture, Side::right, stance.right_foot);
  return posture;
}

}  // namespace cantrip::figure

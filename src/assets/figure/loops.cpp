// The idle, the walk and the ride.
#include "assets/figure/figure.hpp"
#include "assets/figure/motions.hpp"

namespace cantrip::figure {
namespace {

constexpr float idle_duration = 3.6F;
constexpr float ride_duration = 1.2F;
constexpr float stride_duration = 1.1F;  // Two steps.
constexpr float planted_share = 0.58F;   // Of a stride, for each foot.

/// A sine of `cycles` in a loop, `delay` of a cycle late.
float oscillate(float phase, float cycles, float delay = 0.0F) {
  return std::sin(tau * (phase * cycles - delay));
}

/// One breath and one shift of weight, which reaches the head and the hands late.
Stance idle_stance(float time) {
  const float phase = time / idle_duration;
  const float sway = oscillate(phase, 1.0F);
  const float breath = oscillate(phase, 1.0F, 0.3F);
  Stance stance = ready_stance();
  stance.shift += vec3(0.016F * sway, 0.004F * breath, 0.005F * oscillate(phase, 2.0F));
  stance.hips.tilt += 1.4F * sway;
  stance.chest.lean -= 1.6F * breath;
  stance.chest.turn += 1.5F * oscillate(phase, 1.0F, 0.1F);
  stance.head.turn += 4.0F * oscillate(phase, 1.0F, 0.2F);
  stance.head.lean += 1.2F * oscillate(phase, 1.0F, 0.45F);
  stance.left_arm.up += 1.5F * oscillate(phase, 1.0F, 0.4F);
  stance.right_arm.up += 2.0F * oscillate(phase, 1.0F, 0.42F);
  stance.right_arm.grip += 0.09F * oscillate(phase, 2.0F, 0.1F);
  stance.wind += vec3(0.03F * oscillate(phase, 1.0F, 0.15F), 0.0F, 0.02F * breath);
  return stance;
}

/// `phase` is 0 as the heel strikes. A planted foot moves back at the walk's speed.
Foot walking_foot(float phase) {
  constexpr float stride = figure_walk_speed * stride_duration;
  constexpr float reach = 0.5F * stride * planted_share;
  constexpr float heel_strike = -14.0F;
  constexpr float toe_off = 28.0F;
  constexpr float step_height = 0.05F;

  const float swing = progress(phase, planted_share, 1.0F - planted_share);
  const float landing = 1.0F - ease_smooth(progress(phase, 0.0F, 0.12F));
  const float pushing = ease_smooth(progress(phase, planted_share - 0.2F, 0.26F));
  const float reaching = ease_smooth(progress(swing, 0.2F, 0.8F));
  // The swing wins back a whole stride, and leaves and meets the ground at the ground's speed.
  return {.out = 0.1F,
          .ahead = reach + stride * (ease_smooth(swing) - phase),
          .lift = step_height * std::sin(pi * swing),
          .splay = 7.0F,
          .pitch = glm::mix(heel_strike * landing + toe_off * pushing, heel_strike, reaching)};
}

/// `swing` is 1 with the hand furthest forward, and -1 with it furthest back.
Arm walking_arm(float swing) {
  return {.out = 62.0F - 30.0F * swing,
          .up = -68.0F + 4.0F * swing,
          .wing = -34.0F + 26.0F * swing,
          .elbow = 36.0F + 14.0F * swing,
          .twist = 25.0F,
          .grip = 0.62F};
}

/// The hips ride over the planted foot and dip between steps. The chest and arms swing against
/// them.
Stance walk_stance(float time) {
  const float phase = glm::fract(time / stride_duration);
  const float left_ahead = oscillate(phase, 1.0F, -0.25F);
  const float on_left = oscillate(phase, 1.0F, 0.04F);
  const float rise = oscillate(phase, 2.0F, 0.33F);
  const float arm_swing = oscillate(phase, 1.0F, -0.2F);
  return {.shift = {0.018F * on_left, -0.04F + 0.016F * rise, 0.0F},
          .hips = {.turn = -6.0F * left_ahead, .lean = 2.0F, .tilt = 2.0F * on_left},
          .chest = {.turn = 5.0F * arm_swing, .lean = 4.0F - rise, .tilt = -1.2F * on_left},
          .head = {.turn = arm_swing, .lean = 5.0F + oscillate(phase, 2.0F, 0.5F)},
          .left_arm = walking_arm(-arm_swing),
          .right_arm = walking_arm(arm_swing),
          .left_foot = walking_foot(phase),
          .right_foot = walking_foot(glm::fract(phase + 0.5F)),
          .wind = {0.0F, 0.03F, -0.12F}};
}

/// The knees take the bumps, the arms correct for them late, and the gusts come faster than either.
Stance ride_stance(float time) {
  const float phase = time / ride_duration;
  const float bump = oscillate(phase, 1.0F);
  const float balance = oscillate(phase, 1.0F, 0.2F);
  const float gust = oscillate(phase, 3.0F);
  return {.shift = {0.0F, -0.17F + 0.018F * bump, 0.03F},
          .hips = {.turn = -48.0F, .lean = 12.0F},
          .chest = {.turn = -36.0F, .lean = 17.0F - 2.0F * bump, .tilt = 3.0F * balance},
          .head = {.turn = -6.0F, .lean = 2.0F},
          .left_arm = {.out = 26,
                       .up = -16.0F + 6.0F * balance,
                       .wing = 20,
                       .elbow = 28,
                       .twist = 85,
                       .wrist = 18,
                       .grip = 0.1F},
          .right_arm = {.out = 132,
                        .up = -10.0F - 7.0F * balance,
                        .wing = 20,
                        .elbow = 26,
                        .twist = 80,
                        .wrist = 12,
                        .grip = 0.15F},
          .left_foot = {.out = 0.1F, .ahead = 0.3F, .splay = -18.0F},
          .right_foot = {.out = 0.12F, .ahead = -0.28F, .splay = 68.0F},
          .wind = {0.06F * oscillate(phase, 2.0F, 0.3F), 0.36F + 0.07F * gust, -0.66F}};
}

}  // namespace

/// Left foot forward and chest up, with the casting hand held open and away from the body.
Stance ready_stance() {
  return {
      .shift = {-0.015F, -0.028F, 0.0F},
      .hips = {.turn = -12.0F, .tilt = -2.0F},
      .chest = {.turn = -8.0F, .lean = -1.0F, .tilt = 2.0F},
      .head = {.turn = 0.0F, .lean = 6.0F},
      .left_arm = {.out = 62, .up = -66, .wing = -28, .elbow = 36, .twist = 25, .grip = 0.75F},
      .right_arm = {.out = 50,
                    .up = -56,
                    .wing = -14,
                    .elbow = 62,
                    .twist = -45,
                    .wrist = 10,
                    .grip = 0.36F},
      .left_foot = {.out = 0.15F, .ahead = 0.12F, .splay = 8.0F},
      .right_foot = {.out = 0.17F, .ahead = -0.1F, .splay = 32.0F},
      .wind = {0.015F, 0.0F, -0.03F},
  };
}

Motion idle_motion() {
  return {"Idle", idle_duration, true, idle_stance};
}

Motion walk_motion() {
  return {"Walk", stride_duration, true, walk_stance};
}

Motion ride_motion() {
  return {"Ride", ride_duration, true, ride_stance};
}

}  // namespace cantrip::figure

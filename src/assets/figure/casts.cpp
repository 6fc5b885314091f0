// The three casts. They share one timing, and differ in their key poses.
#include "assets/figure/figure.hpp"
#include "assets/figure/motions.hpp"

namespace cantrip::figure {
namespace {

constexpr float cast_duration = 1.5F;
constexpr float wound_time = 0.18F;      // The anticipation is complete.
constexpr float recovery_time = 0.9F;    // The held pose is let go.
constexpr float recovered_time = 1.42F;  // Early enough for the parts that lag to arrive.

struct CastKeys {
  Stance wound;
  Stance released;
  Stance held;  ///< What the release relaxes into, so that the hold is never still.
};

/// How far the body is from the wound pose to the released one. It gathers speed all the way to
/// the release, so it carries on past and springs back.
float strike(float time) {
  constexpr float strike_time = figure_release_time - wound_time;
  constexpr float overshoot = 0.13F;
  constexpr float settle_time = 0.05F;
  if (time < figure_release_time) {
    const float t = progress(time, wound_time, strike_time);
    return glm::mix(ease_smooth(t), t * t, 0.45F);
  }
  const float since = (time - figure_release_time) / settle_time;
  return 1.0F + overshoot * since * std::exp(1.0F - since);
}

Stance keyed_stance(const CastKeys& keys, float time) {
  const float winding = ease_smooth(progress(time, 0.0F, wound_time));
  const float relaxing =
      ease_smooth(progress(time, figure_release_time, recovery_time - figure_release_time));
  const float recovering =
      ease_smooth(progress(time, recovery_time, recovered_time - recovery_time));
  Stance stance = mix(ready_stance(), keys.wound, winding);
  stance = mix(stance, keys.released, strike(time));
  stance = mix(stance, keys.held, relaxing);
  return mix(stance, ready_stance(), recovering);
}

/// The move travels up the body: the hips lead the casting arm, and the rest trail it.
Stance overlapped_stance(const CastKeys& keys, float time) {
  constexpr float hips_lead = 0.03F;
  constexpr float trail = 0.04F;
  const Stance early = keyed_stance(keys, time + hips_lead * progress(time, 0.0F, wound_time));
  const Stance late = keyed_stance(keys, time - trail);
  Stance stance = keyed_stance(keys, time);
  stance.shift = early.shift;
  stance.hips = early.hips;
  stance.head = late.head;
  stance.left_arm = late.left_arm;

  const Stance ready = ready_stance();
  stance.left_foot = ready.left_foot;
  stance.right_foot = ready.right_foot;
  return stance;
}

Motion cast_motion(std::string name, const CastKeys& keys) {
  // To the millisecond, or the float's error would show in every time that is counted from it.
  const double release = std::round(1000.0 * figure_release_time) / 1000.0;
  return {.name = std::move(name),
          .duration = cast_duration,
          .stance_at = [keys](float time) { return overlapped_stance(keys, time); },
          .markers = {{"release", release}}};
}

/// The released pose a little less extreme, with the casting arm as given and the gust dying.
Stance relaxed(const Stance& released, const Arm& casting_arm) {
  Stance held = mix(released, ready_stance(), 0.12F);
  held.right_arm = casting_arm;
  held.wind *= 0.7F;
  return held;
}

}  // namespace

// An arm is {out, up, wing, elbow, twist, wrist, grip}, and a facing {turn, lean, tilt}.

Motion thrust_motion() {
  const Stance wound{.shift = {-0.04F, -0.06F, -0.06F},
                     .hips = {-24, -2, 0},
                     .chest = {-42, -6, 3},
                     .head = {-8, 9, 0},
                     .left_arm = {-5, -22, 25, 65, 60, 25, 0.2F},
                     .right_arm = {70, -12, 15, 122, 60, 30, 0.7F},
                     .wind = {0.0F, 0.0F, 0.03F}};
  const Stance released{.shift = {0.02F, -0.09F, 0.09F},
                        .hips = {6, 6, 0},
                        .chest = {14, 12, -3},
                        .head = {-2, 4, 0},
                        .left_arm = {88, -48, -15, 40, 40, 20, 0.25F},
                        .right_arm = {22, 7, 10, 12, 85, 62, 0.0F},
                        .wind = {0.1F, 0.26F, -0.5F}};
  return cast_motion("Cast_Thrust",
                     {wound, released, relaxed(released, {26, 5, 10, 22, 80, 56, 0.14F})});
}

Motion raise_motion() {
  const Stance wound{.shift = {-0.02F, -0.12F, -0.01F},
                     .hips = {-16, 8, 0},
                     .chest = {-18, 20, 7},
                     .head = {-4, 16, 0},
                     .left_arm = {35, -45, 10, 75, 40, 0, 0.7F},
                     .right_arm = {42, -62, -10, 28, -70, 5, 0.55F},
                     .wind = {0.0F, 0.0F, 0.02F}};
  const Stance released{.shift = {0.005F, -0.036F, 0.035F},
                        .hips = {-2, -2, -3},
                        .chest = {8, -8, -8},
                        .head = {-6, -12, -2},
                        .left_arm = {80, -46, -15, 26, -30, 20, 0.15F},
                        .right_arm = {42, 50, 12, 24, 55, 35, 0.08F},
                        .wind = {0.0F, 0.24F, -0.38F}};
  return cast_motion("Cast_Raise",
                     {wound, released, relaxed(released, {44, 52, 12, 32, 50, 30, 0.3F})});
}

Motion sweep_motion() {
  const Stance wound{.shift = {0.04F, -0.07F, 0.0F},
                     .hips = {8, 4, 0},
                     .chest = {34, 9, -3},
                     .head = {8, 10, 0},
                     .left_arm = {85, -60, -25, 45, 25, 0, 0.7F},
                     .right_arm = {-52, -4, 55, 92, 35, -25, 0.65F},
                     .wind = {-0.05F, 0.0F, 0.0F}};
  const Stance released{.shift = {-0.05F, -0.095F, 0.04F},
                        .hips = {-18, 4, 2},
                        .chest = {-16, 8, 3},
                        .head = {-8, 4, 0},
                        .left_arm = {62, -42, -5, 50, 50, 20, 0.3F},
                        .right_arm = {42, 6, 25, 12, 55, 30, 0.0F},
                        .wind = {0.36F, 0.16F, -0.3F}};
  return cast_motion("Cast_Sweep",
                     {wound, released, relaxed(released, {70, 8, 15, 18, 55, 35, 0.12F})});
}

}  // namespace cantrip::figure

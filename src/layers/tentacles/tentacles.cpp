#include "layers/tentacles/tentacles.hpp"

#include "core/phase.hpp"
#include "draw/incline.hpp"
#include "layers/tentacles/arm.shared.h"
#include "layers/tentacles/gesture.hpp"

namespace cantrip {
namespace {

/// An arm whose mark is nearer than this many metres has no length to draw.
constexpr float shortest_reach = 1e-3F;

/// Radians of sway for each radian of curl.
constexpr float helix_pitch = 0.06F;

ArmPose living_pose(const Tentacles& ring, const Member& member, const ArmPosture& posture,
                    double age) {
  const float luck = member.signed_roll(ArmRoll::wave);
  const float pace = (member.is_whip ? ring.whip_pace : 1.0F) * (1.0F + 0.2F * luck);
  ArmPose pose = pose_of(posture);
  pose.helix = std::copysign(helix_pitch, luck) * posture.curl;
  pose.wave_number = tau * ring.wave_count;
  pose.wave_phase = angle_of(age * (ring.wave_speed * pace)) + tau * member.roll(ArmRoll::pattern);
  return pose;
}

ArmSkin skin_of(const Tentacles& ring, double age) {
  constexpr Range roughness{0.75F, 0.12F};
  return {.color = ring.color.rgb(),
          .roughness = roughness.at(ring.gloss),
          .belly_color = ring.belly_color.rgb(),
          .belly_width = ring.belly_width,
          .band_color = ring.band_color.rgb(),
          .band_strength = ring.band_strength,
          .glow = ring.glow_color.rgb() * ring.intensity,
          .freckles = ring.freckles,
          .underglow = ring.glow_color.rgb() * ring.underglow,
          .underglow_height = ring.underglow_height,
          .foam_color = ring.foam_color.rgb(),
          .wet_line = ring.wet_line,
          .band_count = ring.band_count,
          .band_phase = angle_of(age * ring.band_speed),
          .mottle = ring.mottle,
          .warts = ring.warts,
          .translucency = ring.translucency,
          .pulse = ring.pulse,
          .taper = ring.taper,
          .twist = glm::radians(ring.twist),
          .sucker_size = ring.sucker_size,
          .sucker_height = ring.sucker_height,
          .sucker_spread = glm::radians(ring.sucker_spread),
          .rim_width = ring.rim_width};
}

void draw_member(const Tentacles& ring, const Member& member, const LayerFrame& frame,
                 const Incline& incline, DrawList& out) {
  const float width = member.is_whip ? ring.whip_width : ring.width;
  ArmSeat seat = seat_of(ring, member, frame);
  // It stands deeper in a hillside, so that its root is closed on the low side.
  const auto girth = static_cast<float>(0.5F * width * striking_length * seat.size *
                                        glm::distance(seat.mark, seat.root));
  seat.root.y -= 0.5F * incline.steepness() * girth;
  const vec3 chord = seat.mark - seat.root;
  const Gesture gesture = gesture_of(ring, member, seat, frame);
  if (gesture.drawn <= 0.0F || std::hypot(chord.x, chord.z) < shortest_reach) {
    return;
  }
  // The pose's frame lies along the chord, so that an arm strikes true up or down a slope.
  const vec3 toward = glm::normalize(chord);
  const vec3 up = glm::normalize(up_axis - toward * toward.y);
  const float length = striking_length * glm::length(chord);
  out.add(Arm{.root = out.local(seat.root),
              .span = length * gesture.posture.stretch * gesture.drawn,
              .inward = glm::angleAxis(gesture.posture.yaw, up) * toward,
              .girth = 0.5F * width * length * seat.size,
              .up = up,
              .drawn = gesture.drawn,
              .seed = member.roll(ArmRoll::pattern),
              .flush = gesture.flush,
              .skin = static_cast<float>(out.all<ArmSkin>().size()),
              .strips = member.is_whip ? 1.0F : 2.0F,
              .pose = living_pose(ring, member, gesture.posture, frame.age)});
}

}  // namespace

void draw(const Tentacles& ring, const LayerFrame& frame, DrawList& out) {
  const std::size_t before = out.all<Arm>().size();
  const Incline incline = incline_round(frame.ground, frame.anchor.position, ring.radius);
  visit_members(ring, frame,
                [&](const Member& member) { draw_member(ring, member, frame, incline, out); });
  if (out.all<Arm>().size() > before) {
    out.add(skin_of(ring, frame.age));
  }
}

Freedom freedom(const Tentacles& /*layer*/) {
  return {.turning = Turning::yaw, .is_scalable = true};
}

double tail(const Tentacles& peaks) {
  return double{peaks.withdraw_stagger} + peaks.withdraw_time;
}

Cost cost(const Tentacles& peaks, double /*duration*/) {
  constexpr std::uint64_t in_strip = strip_grid_vertices + strip_suckers * sucker_vertices;
  return {.vertices = (2 * peaks.arms + peaks.whips) * in_strip};
}

LayerType tentacles_layer() {
  return layer_type<Tentacles>("tentacles");
}

}  // namespace cantrip

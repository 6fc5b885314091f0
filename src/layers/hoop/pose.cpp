#include "layers/hoop/pose.hpp"

#include "core/phase.hpp"
#include "draw/incline.hpp"

namespace cantrip {

HoopTimes::HoopTimes(const Hoop& hoop)
    : rise(hoop.forge_time + hoop.stand_delay),
      stand(rise + 0.75F * hoop.stand_up_over),
      open(rise + hoop.stand_up_over),
      slam(open + hoop.open_time) {}

float hoop_lean(const Hoop& hoop, double age) {
  const HoopTimes times(hoop);
  const auto now = static_cast<float>(age);
  const float past = glm::radians(hoop.overshoot);
  if (now < times.stand) {
    // It is heavy to start, so most of the way is made late.
    const float risen = progress(now, times.rise, times.stand - times.rise);
    return glm::mix(0.5F * pi, -past, ease_smooth(std::pow(risen, 1.3F)));
  }
  const float settled = progress(now, times.stand, hoop.stand_up_over);
  return -past * std::cos(2.0F * pi * settled) * (1.0F - ease_out(ease_smooth(settled)));
}

float hoop_spin(const Hoop& hoop, double age) {
  const float forged = progress(static_cast<float>(age), 0.0F, hoop.forge_time);
  const float idled = wrap_to_period((age - hoop.forge_time) * hoop.idle_spin, degrees_per_turn);
  return glm::radians(idled) - tau * hoop.forge_turns * (1.0F - ease_out(forged, 2.0F));
}

Placement hoop_pose(const Hoop& hoop, const LayerFrame& frame, double age) {
  const float lean = hoop_lean(hoop, age);
  const float upright = std::cos(lean);
  Placement anchor = frame.anchor;
  const Incline incline = incline_taken(frame.ground, anchor.position, anchor.rotation * up_axis,
                                        hoop.radius + hoop.thickness);
  anchor.rotation = (incline * (1.0F - upright)).tipped(anchor.rotation);
  const float foot = glm::mix(hoop.forge_height + 0.5F * hoop.depth, hoop.hover, upright);
  const vec3 centre(0.0F, foot + hoop.radius * upright, hoop.hinge * hoop.radius * std::sin(lean));
  return {anchor.to_world(centre),
          anchor.rotation * glm::angleAxis(lean, vec3(1.0F, 0.0F, 0.0F)) *
              glm::angleAxis(-hoop_spin(hoop, age), vec3(0.0F, 0.0F, 1.0F))};
}

}  // namespace cantrip

#include "layers/orb/orb.hpp"

#include "core/phase.hpp"
#include "draw/incline.hpp"
#include "layers/orb/orb.shared.h"

namespace cantrip {
namespace {

/// The share of its radius that it has as it breaks the ground.
constexpr float birth_size = 0.45F;

/// The charge drifts round a circle through its noise that is about this many clouds long.
constexpr double flow_circuit = 50.0;

/// From 0 up to 1 and back, and level at both ends.
float hump(float t) {
  const float wave = std::sin(pi * t);
  return wave * wave;
}

/// It draws a breath, and then falls in ever faster.
float collapsed_size(const Orb& orb, float collapse) {
  return (1.0F + orb.swell * hump(progress(collapse, 0.0F, 0.6F))) *
         (1.0F - std::pow(collapse, 3.0F));
}

/// From the anchor. It starts just under the ground, whichever way the layer is turned.
vec3 centre_offset(const Orb& orb, const LayerFrame& frame, double ground) {
  const auto age = static_cast<float>(frame.age);
  const float risen = ease_out(progress(age, 0.0F, orb.rise_time), 2.5F);
  const float buried =
      static_cast<float>(ground - frame.anchor.position.y) - birth_size * orb.radius;
  const float excess = orb.overshoot * hump(progress(age, 0.0F, 2.0F * orb.rise_time));
  const float hover = orb.height + orb.bob * std::sin(angle_of(frame.age * orb.bob_rate));
  const vec3 pole = frame.turned(up_axis);
  return glm::mix(up_axis * buried, pole * hover, risen) + pole * excess;
}

}  // namespace

void draw(const Orb& orb, const LayerFrame& frame, DrawList& out) {
  const float risen = progress(static_cast<float>(frame.age), 0.0F, orb.rise_time);
  const float collapse =
      progress(static_cast<float>(frame.age - frame.duration), 0.0F, orb.collapse_time);
  const float radius =
      orb.radius * glm::mix(birth_size, 1.0F, ease_smooth(risen)) * collapsed_size(orb, collapse);
  if (radius <= 0.0F) {
    return;
  }
  const dvec3 ground = frame.ground.under(frame.anchor.position).position;
  const float gain = orb.intensity * (1.0F + orb.surge * collapse * collapse);
  const auto light = [gain](Color color, float strength) {
    return vec3(color.premultiplied()) * (strength * gain);
  };

  out.add(OrbDraw{.centre = out.local(frame.anchor.position) + centre_offset(orb, frame, ground.y),
                  .radius = radius,
                  .shell_color = orb.shell_color.premultiplied(),
                  .opacity = orb.opacity,
                  .mirror_color = vec3(orb.mirror_color.premultiplied()) * orb.reflectance,
                  .roughness = orb.roughness,
                  .rim_color = light(orb.rim_color, orb.rim),
                  .rim_power = orb.rim_power,
                  .halo_color = light(orb.halo_color, orb.halo * risen),
                  .halo_width = orb.halo_width,
                  .charge_color = light(orb.charge_color, orb.charge),
                  .charge_scale = orb.charge_scale,
                  .net_color = light(orb.net_color, orb.net),
                  .net_scale = orb.net_scale,
                  .net_core_color = light(orb.net_core_color, orb.net),
                  .net_width = orb.net_width,
                  .hex_color = light(orb.hex_color, orb.hex),
                  .hex_count = orb.hex > 0.0F ? static_cast<float>(orb.hex_count) : 0.0F,
                  .hex_relief = orb.hex_relief,
                  .net_cover = glm::mix(orb.net_cover, 1.0F, collapse),
                  .net_jaggedness = orb.net_jaggedness,
                  .net_crawl = orb.net_crawl,
                  .strike_phase = wrap_to_period(frame.age * orb.net_rate, orb_strike_period),
                  .flow_angle = angle_of(frame.age * orb.charge_flow / flow_circuit),
                  .spin_angle = angle_of(frame.age * orb.spin / degrees_per_turn),
                  .seed = frame.dice(0).roll(0),
                  .pole = frame.turned(up_axis),
                  .sky = orb.sky,
                  .meridian = frame.turned({1.0F, 0.0F, 0.0F}),
                  .glint = orb.glint,
                  .incline = incline_round(frame.ground, ground, 2.0F * orb.radius).gradient,
                  .ground = out.local(ground).y,
                  .shadow = orb.shadow * orb.opacity * risen});
}

Freedom freedom(const Orb& /*layer*/) {
  return {.turning = Turning::free, .is_scalable = true};
}

double tail(const Orb& peaks) {
  return peaks.collapse_time;
}

LayerType orb_layer() {
  return layer_type<Orb>("orb");
}

}  // namespace cantrip

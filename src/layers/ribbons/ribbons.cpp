#include "layers/ribbons/ribbons.hpp"

#include "core/phase.hpp"
#include "layers/ribbons/ribbon.shared.h"

namespace cantrip {
namespace {

enum RibbonRoll : uint {
  roll_birth,
  roll_angle,
  roll_pace,
  roll_radius,
  roll_turns,
  roll_tilt,
  roll_lean,
  roll_twist,
  roll_hue,
  roll_level,
  roll_wander,  ///< And the next two.
};

/// The share of its life that a ribbon takes to appear, and to go.
constexpr float arrival_share = 0.18F;
constexpr float leaving_share = 0.3F;

/// One ribbon may wind this much faster or slower than the rest.
constexpr float pace_scatter = 0.3F;

/// Ribbons set out evenly round the axis, give or take this share of a turn.
constexpr float angle_scatter = 0.3F;

/// As they unfurl and as they go, ribbons turn by this much more.
constexpr float flourish = 0.6F * tau;

constexpr int spine_points = 4;

/// What all of a layer's ribbons share in one frame.
struct Winding {
  std::array<vec3, spine_points> anchors{};  ///< Now, and back to `trail` ago.
  vec3 axis = up_axis;
  vec3 across{0.0F};
  float scale = 1.0F;
  float extra_angle = 0.0F;
  float opacity = 1.0F;
};

Winding winding_of(const Ribbons& ribbons, const LayerFrame& frame, const DrawList& list) {
  Winding winding;
  for (int point = 0; point < spine_points; ++point) {
    const double lag = ribbons.trail * point / (spine_points - 1.0);
    winding.anchors[point] = list.local(frame.anchor_at(frame.lagged_age(lag)).position);
  }
  const vec3 axis = glm::length(ribbons.axis) > 1e-6F ? glm::normalize(ribbons.axis) : up_axis;
  const vec3 aside = std::abs(axis.y) > 0.7F ? vec3(0.0F, 0.0F, 1.0F) : up_axis;
  winding.axis = frame.anchor.rotation * axis;
  // An upright winding keeps its angles in the world, so that it does not whip round as a caster
  // turns.
  const vec3 reference =
      std::abs(axis.y) > 0.999F ? frame.turned(aside) : frame.anchor.rotation * aside;
  winding.across = glm::normalize(glm::cross(winding.axis, reference));

  const float risen = progress(static_cast<float>(frame.age), 0.0F, ribbons.rise);
  const float gone = progress(static_cast<float>(frame.age - frame.duration), 0.0F, ribbons.fade);
  winding.scale = blend(ribbons.start_scale, 1.0F, ease_out(risen)) *
                  blend(1.0F, ribbons.end_scale, ease_smooth(gone));
  winding.extra_angle = flourish * (ease_out(risen) + gone * gone);
  winding.opacity = ease_out(ease_smooth(risen)) * (1.0F - ease_smooth(gone * gone));
  return winding;
}

/// Where one ribbon is in the present one of its lives.
struct RibbonLife {
  Dice dice;
  float done = 0.0F;
  float seconds = 0.0F;
  float rank = 0.0F;  ///< From 0 to 1, and the same in every life. Ranks are evenly spread.
};

RibbonLife life_of(const Ribbons& ribbons, const LayerFrame& frame, int index) {
  const Dice own = frame.dice(index);
  const double births =
      frame.age / ribbons.life + (index + 0.7 * own.roll(roll_birth)) / ribbons.count;
  const float done = phase_of(births);
  return {.dice = own.of(static_cast<uint>(static_cast<std::int64_t>(births))),
          .done = done,
          .seconds = done * ribbons.life,
          .rank = golden_sequence(index)};
}

void lay_path(const Ribbons& ribbons, const Winding& winding, const RibbonLife& life, Ribbon& out) {
  const Dice dice = life.dice;
  const float radius = ribbons.radius * winding.scale *
                       (1.0F + ribbons.radius_scatter * dice.signed_roll(roll_radius));
  for (int point = 0; point < spine_points; ++point) {
    const float lead = 1.0F - static_cast<float>(point) / (spine_points - 1);
    const float share = blend(life.done, lead, ribbons.pitch);
    // The figure shrinks toward its middle, and less along the axis than across it.
    const float along = blend(0.5F, share, std::sqrt(std::min(winding.scale, 1.0F)));
    out.spine[point] = vec4(winding.anchors[point] + winding.axis * (along * ribbons.length),
                            radius * ribbons.profile.at(share));
  }

  const bool is_reversed = (life.rank < ribbons.counter_share) != (ribbons.spin < 0.0F);
  const float way = is_reversed ? -1.0F : 1.0F;
  const float pace =
      glm::radians(std::abs(ribbons.spin)) * (1.0F + pace_scatter * dice.signed_roll(roll_pace));
  out.middle = winding.anchors[0] + winding.axis * (0.5F * ribbons.length);
  out.axis = winding.axis;
  out.across = winding.across;
  out.head_angle = tau * (angle_scatter * dice.roll(roll_angle) - life.rank) +
                   way * (pace * life.seconds + winding.extra_angle);
  out.sweep = way * tau * ribbons.turns.at(dice.roll(roll_turns));

  const float bearing = tau * dice.roll(roll_lean);
  const float slope = std::tan(glm::radians(ribbons.tilt) * std::sqrt(dice.roll(roll_tilt)));
  out.lean = slope * vec2(std::cos(bearing), std::sin(bearing));
  out.wander = ribbons.wander * winding.scale;
  out.wander_waves = tau * ribbons.wander_waves;
  for (uint wave = 0; wave < 3; ++wave) {
    out.wander_phases[static_cast<int>(wave)] =
        tau * (dice.roll(roll_wander + wave) + ribbons.wander_rate * life.seconds);
  }
}

void dress(const Ribbons& ribbons, const Winding& winding, const RibbonLife& life, Ribbon& out) {
  const Dice dice = life.dice;
  const float grown = ease_smooth(progress(life.done, 0.0F, arrival_share)) *
                      ease_smooth(progress(1.0F - life.done, 0.0F, leaving_share));
  const float breadth = std::sqrt(grown * std::min(winding.scale, 1.0F));
  out.width = ribbons.width.at(std::pow(life.rank, ribbons.width_bias)) * breadth;
  out.opacity = grown * winding.opacity;
  out.twists = pi * ribbons.twists;
  out.twist_phase = tau * dice.roll(roll_twist) + pi * ribbons.twist_rate * life.seconds;

  const float reach = std::hypot(out.sweep * ribbons.radius, ribbons.pitch * ribbons.length);
  out.repeats = std::min(reach / ribbons.silk_length, static_cast<float>(fewest_ribbon_segments));
  out.flow = glm::fract(ribbons.flow * life.seconds);
  out.erosion = ribbons.erosion;
  out.softness = ribbons.softness;
  out.variant = dice.key;

  const float level = ribbons.intensity * (1.0F - ribbons.variation * dice.roll(roll_level));
  const float hue = dice.roll(roll_hue);
  out.core_light =
      vec3(blend(ribbons.color, ribbons.other_color, hue * hue).premultiplied()) * level;
  out.edge_light = vec3(ribbons.edge_color.premultiplied()) * level;
  out.hem_light = vec3(ribbons.hem_color.premultiplied()) * level * ribbons.hem;
  out.hem_width = ribbons.hem_width;
  out.cover = ribbons.cover;
  out.clearance = ribbons.clearance;
  out.sheen = ribbons.sheen;
}

}  // namespace

void draw(const Ribbons& ribbons, const LayerFrame& frame, DrawList& out) {
  const Winding winding = winding_of(ribbons, frame, out);
  if (winding.opacity <= 0.0F) {
    return;
  }
  for (int index = 0; index < ribbons.count; ++index) {
    const RibbonLife life = life_of(ribbons, frame, index);
    Ribbon ribbon{};
    lay_path(ribbons, winding, life, ribbon);
    dress(ribbons, winding, life, ribbon);
    out.add(ribbon);
  }
}

Freedom freedom(const Ribbons& /*layer*/) {
  return {.turning = Turning::free, .is_scalable = true};
}

double tail(const Ribbons& ribbons) {
  return ribbons.fade;
}

Cost cost(const Ribbons& peaks, double /*duration*/) {
  // The finest quality doubles the segments, and each is a quad for the silk and one for its hem.
  constexpr std::uint64_t in_ribbon = std::uint64_t{fewest_ribbon_segments} * 2 * 2 * 4;
  return {.history = spine_points, .vertices = peaks.count * in_ribbon};
}

LayerType ribbons_layer() {
  return layer_type<Ribbons>("ribbons");
}

}  // namespace cantrip

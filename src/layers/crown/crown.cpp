#include "layers/crown/crown.hpp"

#include "core/directions.hpp"
#include "core/phase.hpp"
#include "draw/gradient_stops.hpp"
#include "draw/incline.hpp"
#include "layers/crown/blade.shared.h"

namespace cantrip {
namespace {

/// The numbers of a blade's rolls.
enum BladeRoll : uint {
  roll_role,
  roll_seat,
  roll_band,
  roll_core,
  roll_height,
  roll_width,
  roll_lean,
  roll_fan,
  roll_bend,
  roll_turn,
  roll_twist,
  roll_heat,
  roll_delay,
  roll_burn,
  roll_pattern,
};

/// One of the three silhouettes. Sizes multiply the crown's own.
struct Role {
  Range height;
  float width = 1.0F;
  float flatness = 1.0F;
  float belly = 0.0F;
  float bend = 1.0F;
  float lean = 1.0F;
  float band = 1.0F;
  int fewer_facets = 0;
};

constexpr Role spire{.height = {0.6F, 1.0F},
                     .width = 0.8F,
                     .flatness = 0.8F,
                     .belly = 0.25F,
                     .lean = 0.8F,
                     .band = 0.45F};
constexpr Role tongue{.height = {0.3F, 0.66F},
                      .width = 1.3F,
                      .flatness = 0.4F,
                      .belly = 1.0F,
                      .bend = 1.6F,
                      .band = 0.9F,
                      .fewer_facets = 1};
constexpr Role shard{.height = {0.12F, 0.32F},
                     .width = 1.9F,
                     .flatness = 0.7F,
                     .bend = 0.3F,
                     .lean = 1.2F,
                     .band = 1.7F,
                     .fewer_facets = 2};

/// The ring has this many peaks, of uneven height and spacing.
constexpr float peak_count = 7.0F;

const Role& role_of(const Crown& crown, Dice dice) {
  const float roll = dice.roll(roll_role);
  if (roll < crown.spire_share) {
    return spire;
  }
  return roll < crown.spire_share + crown.tongue_share ? tongue : shard;
}

/// Where a blade stands.
struct Seat {
  vec3 outward{0.0F};      ///< In the anchor's frame, where +Z is the far side.
  float way_round = 0.0F;  ///< From the caster's side at 0 to the far side at 1.
  float distance = 0.0F;   ///< From the centre.
  float across = 0.0F;     ///< From the band's inner edge at -1 to its outer at 1.
  float stature = 1.0F;    ///< What its place does to its height.
};

Seat seat_of(const Crown& crown, const Role& role, Dice ring, Dice dice, int index) {
  // The golden sequence fills the ring evenly at any count, so adding blades moves none.
  const float even =
      tau * golden_sequence(index, ring.roll(0)) + 0.08F * dice.signed_roll(roll_seat);
  const float wave = peak_count * even + 1.7F * std::sin(2.0F * even + tau * ring.roll(1));

  const float clumped = even - crown.clumping * std::sin(wave) / peak_count;
  const float bearing = clumped - crown.front_bias * std::sin(clumped);

  Seat seat;
  seat.outward = level_direction(bearing);
  seat.way_round = std::abs(1.0F - 2.0F * glm::fract(bearing / tau));
  seat.across = dice.signed_roll(roll_band);
  seat.distance = crown.radius * (1.0F + 0.5F * crown.band * role.band * seat.across);
  if (dice.roll(roll_core) < crown.core_share) {
    seat.distance = crown.radius * 0.7F * std::sqrt(dice.roll(roll_band));
  }

  const float dip =
      0.35F * (1.0F - std::cos(wave)) + 0.15F * (1.0F + std::sin(3.0F * even + tau * ring.roll(2)));
  const float nearness = glm::smoothstep(-0.1F, 0.9F, -seat.outward.z);
  seat.stature = (1.0F - crown.unevenness * dip) * glm::mix(1.0F, crown.near_height, nearness);
  return seat;
}

/// The share of its length that a blade has, this long after it erupted. It never falls.
float growth(const Crown& crown, float age) {
  constexpr float creep_time = 1.2F;
  const float t = progress(age, 0.0F, crown.rise_time);
  const float risen =
      t < 1.0F ? glm::mix(ease_smooth(t), ease_out(t, 4.0F), crown.rise_snap) : 1.0F;
  return risen * (1.0F + crown.creep * (1.0F - std::exp(-age / creep_time)));
}

/// Sets the blade's root, axis and inward direction.
void plant(const Crown& crown, const Role& role, const Seat& seat, Dice dice,
           const LayerFrame& frame, const DrawList& list, Blade& blade) {
  const vec3 outward = frame.anchor.rotation * seat.outward;
  const vec3 sideways = glm::cross(up_axis, outward);
  // Blades on the inside of the band stand straighter, and those outside splay.
  const float lean =
      glm::radians(crown.lean * role.lean * (1.0F + 0.45F * role.band * seat.across) +
                   crown.lean_jitter * dice.signed_roll(roll_lean));
  const float fan = glm::radians(crown.fan * role.lean * dice.signed_roll(roll_fan));

  const dvec3 centre = frame.anchor.position;
  const double lift = centre.y - frame.ground.under(centre).position.y;
  const dvec3 foot = frame.ground.under(centre + dvec3(outward * seat.distance)).position;
  blade.root = list.local(foot + dvec3(0.0, lift, 0.0));
  blade.axis = (up_axis * std::cos(lean) + outward * std::sin(lean)) * std::cos(fan) +
               sideways * std::sin(fan);
  blade.inward = up_axis * std::sin(lean) - outward * std::cos(lean);
}

/// On a hillside a blade leans part of the way with the ground, so that none is driven into it, and
/// stands deeper, so that its root is closed on the low side.
void bed_in(const Incline& incline, Blade& blade) {
  constexpr float leaning_share = 0.4F;
  const quat lean = (incline * leaning_share).tipped(no_rotation);
  blade.axis = lean * blade.axis;
  blade.inward = lean * blade.inward;
  blade.root.y = (incline * (1.0F - leaning_share)).lowest_round(blade.root.y, blade.half_width);
}

Blade blade_of(const Crown& crown, const LayerFrame& frame, const DrawList& list, int index) {
  constexpr float ignition_time = 0.35F;
  const Dice dice = frame.dice(index);
  const Role& role = role_of(crown, dice);
  const Seat seat = seat_of(crown, role, frame.layer_dice(), dice, index);

  const float delay = crown.sweep * seat.way_round + crown.stagger * dice.roll(roll_delay);
  const float age = std::max(static_cast<float>(frame.age) - delay, 0.0F);
  const float grown = growth(crown, age);
  const float overdue = static_cast<float>(frame.age - frame.duration);

  const float share =
      seat.stature * role.height.at(std::pow(dice.roll(roll_height), crown.height_curve));
  const float length = crown.height * share;
  const float girth = crown.width * role.width * dice.between(roll_width, 0.75F, 1.25F);
  Blade blade{
      .height = length * grown,
      .half_width = 0.5F * girth * length * std::sqrt(grown),
      .seed = dice.roll(roll_pattern),
      .facets = static_cast<float>(std::max(crown.facets - role.fewer_facets, 3)),
      .flatness = role.flatness,
      .belly = role.belly,
      .bend = crown.bend * role.bend * dice.between(roll_bend, -0.2F, 1.6F),
      .roll = 1.1F * dice.signed_roll(roll_turn),
      .twist = glm::radians(crown.twist) * dice.signed_roll(roll_twist),
      .heat = crown.ignition * std::exp(-age / ignition_time) + 0.09F * dice.signed_roll(roll_heat),
      .burnt = progress(overdue, crown.burn_stagger * dice.roll(roll_burn), crown.burn_time)};
  plant(crown, role, seat, dice, frame, list, blade);
  return blade;
}

CrownLook look_of(const Crown& crown, const LayerFrame& frame) {
  // Floats keep a millimetre up to this many metres. The pattern jumps once in that distance.
  constexpr double climb_period = 8192.0;
  CrownLook look{.ash_color = crown.ash_color.rgb(),
                 .ash_length = crown.ash_length,
                 .taper = crown.taper,
                 .roughness = crown.roughness,
                 .sway = crown.sway,
                 .climbed = wrap_to_period(frame.age * crown.climb, climb_period),
                 .flame_size = crown.flame_size,
                 .stretch = crown.stretch,
                 .warp = crown.warp,
                 .sharp = crown.sharp,
                 .heat = crown.heat,
                 .root_heat = crown.root_heat,
                 .edge_heat = crown.edge_heat,
                 .fray = crown.fray,
                 .gloss = crown.gloss,
                 .ember_width = crown.ember_width,
                 .casts_shadow = crown.shadow ? 1U : 0U,
                 .scale = frame.scale};
  fill_stops(look.colors, crown.gradient, vec4(crown.intensity));
  return look;
}

}  // namespace

void draw(const Crown& crown, const LayerFrame& frame, DrawList& out) {
  CrownLook look = look_of(crown, frame);
  look.first_blade = static_cast<uint>(out.all<Blade>().size());
  const auto look_index = static_cast<float>(out.all<CrownLook>().size());
  const Incline incline = incline_round(frame.ground, frame.anchor.position, crown.radius);
  for (int index = 0; index < crown.count; ++index) {
    Blade blade = blade_of(crown, frame, out, index);
    blade.crown.x = look_index;
    if (!incline.is_level()) {
      bed_in(incline, blade);
    }
    if (blade.height > 0.0F && blade.burnt < 1.0F) {
      out.add(blade);
      ++look.blade_count;
    }
  }
  if (look.blade_count > 0) {
    out.add(look);
  }
}

Freedom freedom(const Crown& /*layer*/) {
  return {.turning = Turning::yaw, .is_scalable = true};
}

double tail(const Crown& peaks) {
  return peaks.burn_stagger + peaks.burn_time;
}

Cost cost(const Crown& peaks, double /*duration*/) {
  constexpr uint finest_detail = 2;
  constexpr std::uint64_t in_blade = (blade_segments(finest_detail) + 1) * (blade_columns + 1);
  return {.vertices = peaks.count * in_blade};
}

LayerType crown_layer() {
  return layer_type<Crown>("crown");
}

}  // namespace cantrip

// The life of an arch: how each stone reaches its slot and leaves it, and the portal between them.
#include "layers/arch/arch.hpp"

#include "core/phase.hpp"
#include "draw/incline.hpp"
#include "layers/arch/ivy.hpp"
#include "layers/arch/slots.hpp"

namespace cantrip {
namespace {

enum ArchBeat : uint { arch_breach, arch_seat, arch_keystone, arch_fall };

/// The numbers of the rolls that move a stone. They are clear of those that size its slot.
enum FlightRoll : uint {
  roll_launch = 16,
  roll_quarry,
  roll_axis_y,
  roll_axis_z,
  roll_loose,
  roll_topple_x,
  roll_topple_z,
  roll_gleam,
};

/// The share of the climb by which one stone may be late.
constexpr float launch_jitter = 0.05F;

float keystone_seat_time(const Arch& arch) {
  return arch.build_time + arch.keystone_hang + arch.drop_time;
}

/// How far the portal has flooded at an age, from 0 to 1, before any easing.
float flood_progress(const Arch& arch, const LayerFrame& frame) {
  const auto age = static_cast<float>(std::min(frame.age, frame.duration));
  return progress(age, keystone_seat_time(arch), arch.open_time);
}

/// The first stone falls when the portal has half drained.
double collapse_start(const Arch& arch, const LayerFrame& frame) {
  return frame.duration + 0.5 * arch.close_time;
}

ArchSlots slots_of(const Arch& arch, const LayerFrame& frame) {
  const auto drop_at = [&](float side) {
    const float across = side * (0.5F * arch.span + wall_width(arch));
    const dvec3 foot = frame.anchor.to_world({across, 0.0F, 0.0F});
    const float reach = 0.5F * arch.depth + arch.batter + 3.0F * arch.moulding;
    return static_cast<float>(foot.y - frame.ground.under(foot).position.y) +
           incline_round(frame.ground, foot, reach).steepness() * reach;
  };
  return {arch, frame.layer_dice(), {drop_at(-1.0F), drop_at(1.0F)}, frame.scale};
}

/// One stone, from the quarry under the floor to the ground where it ends.
class ArchStone {
 public:
  ArchStone(const Arch& arch, const LayerFrame& frame, const Slot& slot)
      : arch_(arch), frame_(frame), slot_(slot) {
    const float trailing = arch.course_lag * static_cast<float>(slot.course);
    const float order = slot.place + trailing + launch_jitter * slot.dice.roll(roll_launch);
    const float last = 1.0F + arch.course_lag * static_cast<float>(arch.courses - 1);
    flight_time_ = std::min(arch.flight_time, arch.build_time);
    launch_ = (arch.build_time - flight_time_) * (is_keystone() ? 1.0F : order / last);
  }

  bool is_keystone() const { return slot_.role == SlotRole::keystone; }
  bool flies() const { return slot_.role == SlotRole::wall || is_keystone(); }

  /// One that is still under the floor when the layer ends stays there.
  bool is_called() const { return launch_ < frame_.duration; }
  float launch_time() const { return launch_; }
  float seat_time() const {
    return is_keystone() ? keystone_seat_time(arch_) : launch_ + flight_time_;
  }

  double loose_time() const {
    const float order = (1.0F - slot_.place) * slot_.dice.between(roll_loose, 0.8F, 1.0F);
    return collapse_start(arch_, frame_) + arch_.collapse_time * order;
  }

  /// The place on the ground where it breaks out. The golden sequence keeps stones that leave
  /// together far apart.
  dvec3 quarry() const {
    const float outer = 0.5F * arch_.span + wall_width(arch_) + arch_.batter;
    const float aside = outer + arch_.scatter * slot_.dice.between(roll_quarry, 0.1F, 1.0F);
    const float ahead = 2.0F * golden_sequence(slot_.number) - 1.0F;
    const vec3 spot(slot_.side * aside, 0.0F, 1.2F * arch_.scatter * ahead);
    return frame_.ground.under(frame_.anchor.to_world(flies() ? spot : slot_.centre())).position;
  }

  /// Where it is at an age before it comes loose.
  Placement building_at(double age) const {
    const auto now = static_cast<float>(age);
    const float flown = progress(now, launch_, flight_time_);
    const quat seated = frame_.anchor.rotation * slot_.block.rotation();
    if (!flies()) {
      const float height = slot_.block.centre.y - 1.3F * reach_down() * (1.0F - ease_out(flown));
      return {quarry() + dvec3(up_axis * height), seated};
    }
    const dvec3 goal = frame_.anchor.to_world(slot_.centre() + up_axis * rise_over_slot(now));
    if (flown >= 1.0F) {
      return {goal, seated};
    }
    const vec3 axis(0.6F, slot_.dice.signed_roll(roll_axis_y), slot_.dice.signed_roll(roll_axis_z));
    const float unturned = glm::radians(arch_.tumble) * slot_.side * (1.0F - ease_out(flown, 2.0F));
    return {swing(goal, flown), glm::angleAxis(unturned, glm::normalize(axis)) * seated};
  }

  Tumble tumble() const {
    // High stones tip toward the opening, and low ones are pushed out from under them.
    const float aside =
        slot_.side * (0.6F - slot_.place) + 0.4F * slot_.dice.signed_roll(roll_topple_x);
    const vec3 way(aside, 0.0F, slot_.dice.signed_roll(roll_topple_z));
    const vec3 velocity =
        frame_.anchor.rotation * way * (is_keystone() ? 0.2F * frame_.scale : arch_.topple);
    return {arch_.debris, frame_.ground,         building_at(loose_time()),
            velocity,     slot_.block.half_size, slot_.dice.of(0),
            frame_.scale};
  }

  /// The light of the spell that carries it, which flashes as it seats and then dies.
  float flight_glow() const {
    constexpr float cooling_time = 0.22F;
    const float since = static_cast<float>(frame_.age) - seat_time();
    const float level = since < 0.0F ? 1.0F : 2.0F * std::exp(-since / cooling_time);
    return flies() ? arch_.flight_glow * level * (is_keystone() ? 2.5F : 1.0F) : 0.0F;
  }

 private:
  float reach_down() const { return slot_.block.half_size.y + slot_.block.centre.y; }

  /// A keystone hangs, draws up a little, and drops. Any stone jars as it seats.
  float rise_over_slot(float age) const {
    constexpr float jar_time = 0.16F;
    constexpr float jar_height = 0.035F;
    const float jarred = progress(age, seat_time(), jar_time);
    const float jar = jar_height * frame_.scale * std::sin(pi * jarred) * (1.0F - jarred);
    if (!is_keystone()) {
      return jar;
    }
    const float hung = progress(age, arch_.build_time, arch_.keystone_hang);
    const float dropped = progress(age, seat_time() - arch_.drop_time, arch_.drop_time);
    return jar + arch_.hang_height * (1.0F + 0.3F * hung * hung) * (1.0F - dropped * dropped);
  }

  /// A cubic Bezier curve that goes straight up, and comes in to the slot from outside the wall.
  dvec3 swing(dvec3 goal, float flown) const {
    const dvec3 start = quarry() - dvec3(up_axis * glm::length(slot_.block.half_size));
    const dvec3 top(start.x, goal.y + arch_.lift, start.z);

    const dvec3 approach = glm::mix(goal + dvec3(up_axis * arch_.lift), top, 0.45);
    // It heaves itself out, gathers speed, and slams home. A keystone floats to a halt.
    const double t = is_keystone() ? ease_smooth(flown) : std::pow(flown, 1.5F);
    const double left = 1.0 - t;
    return start + 3.0 * left * t * (left * (top - start) + t * (approach - start)) +
           t * t * t * (goal - start);
  }

  const Arch& arch_;
  const LayerFrame& frame_;
  const Slot& slot_;
  float launch_ = 0.0F;
  float flight_time_ = 0.0F;
};

/// The portal's light in a stone's seams. It climbs with the flood, and then breathes.
float seam_light(const Arch& arch, const LayerFrame& frame, const Slot& slot) {
  constexpr double breath_period = 3.4;
  const float reached = progress(1.3F * flood_progress(arch, frame), slot.place, 0.3F);
  const float phase = phase_of(frame.age / breath_period);
  const float pulse = 1.0F + arch.breath * std::sin(tau * (phase - slot.place));
  // A stone takes less of it the farther it reaches from the opening.
  const float reach = std::max(slot.block.half_size.x / arch.thickness, 1.0F);
  const float nearness =
      slot.role == SlotRole::rubble ? 0.0F : std::pow(0.3F, slot.course) / (reach * reach * reach);
  return reached * pulse * nearness * slot.dice.between(roll_gleam, 0.6F, 1.3F);
}

/// Along a stone's own axes, the way to the opening.
vec3 toward_opening(const Slot& slot) {
  if (slot.role == SlotRole::sill) {
    return up_axis;
  }
  const bool is_level = slot.block.taper.x == 0.0F;
  return is_level ? vec3(-slot.side, 0.0F, 0.0F) : -up_axis;
}

/// The rune on both faces of the keystone: a band of one letter, about the arch's own centre.
Portal keystone_sigil(const Arch& arch, const LayerFrame& frame, const Stone& keystone,
                      quat rotation) {
  constexpr float clearance = 0.005F;
  constexpr uint keystone_letter = 30;  // A bud on a stem with two leaves.
  const float radius = 0.5F * arch.span + keystone.half_size.y;
  const RuneLook look{.count = 1,
                      .size = std::min(1.55F * keystone.half_size.x, keystone.half_size.y),
                      .stroke = 0.09F,
                      .color = arch.rock.glow_color,
                      .intensity = arch.sigil * arch.rock.glow * std::min(keystone.glow, 2.0F),
                      .rules = 0.0F};
  RuneBand band = runes_of(look, frame.layer_dice(), frame.age, 0.2F * keystone.half_size.y, 1.0F);
  band.first_letter = keystone_letter;
  return {.opening = {.origin = keystone.centre - rotation * up_axis * radius,
                      .outline = portal_ring,
                      .right = rotation * vec3(1.0F, 0.0F, 0.0F),
                      .radius = radius,
                      .up = rotation * up_axis,
                      .face = keystone.half_size.z + clearance * frame.scale},
          .runes = band};
}

void draw_stone(const Arch& arch, const LayerFrame& frame, const Slot& slot, uint look,
                DrawList& out) {
  const ArchStone life(arch, frame, slot);
  if (!life.is_called() || frame.age <= life.launch_time()) {
    return;
  }
  Placement pose = life.building_at(frame.age);
  if (const auto loose = static_cast<float>(frame.age - life.loose_time()); loose > 0.0F) {
    const Tumble tumble = life.tumble();
    if (tumble.has_sunk(loose)) {
      return;
    }
    pose = tumbled_onto(frame.ground, tumble, slot.block.half_size, loose);
  }
  Stone stone = stone_of(slot.block, look, slot.dice, out.local(pose.position), pose.rotation);
  stone.form = slot.role == SlotRole::rubble ? stone_boulder : stone_block;
  stone.chip = arch.chip;
  const float seams = seam_light(arch, frame, slot);
  stone.glow = (seams + life.flight_glow()) * frame.presence(0.0F, arch.close_time);
  stone.spill = toward_opening(slot) * (slot.course == 0 ? arch.spill * saturate(seams) : 0.0F);
  out.add(stone);
  if (life.is_keystone() && stone.glow > 0.0F) {
    out.add(keystone_sigil(arch, frame, stone, pose.rotation));
  }
}

void draw_portal(const Arch& arch, const LayerFrame& frame, DrawList& out) {
  const float flooded = flood_progress(arch, frame);
  const float left = frame.presence(0.0F, arch.close_time);
  const float opened = ease_out(flooded, 1.7F) * left;
  if (opened <= 0.0F) {
    return;
  }
  const float surge = arch.surge * (1.0F - ease_smooth(flooded) * left);
  out.add(Portal{.opening = {.origin = out.local(frame.anchor.position),
                             .outline = portal_arch,
                             .right = frame.anchor.rotation * vec3(1.0F, 0.0F, 0.0F),
                             .radius = 0.5F * arch.span,
                             .up = frame.anchor.rotation * up_axis,
                             .jamb_height = arch.jamb_height,
                             .tuck = 0.5F * arch.thickness,
                             .face = 0.5F * arch.depth},
                 .vortex = vortex_of(arch.look, frame.age, opened, surge)});
}

}  // namespace

std::span<const std::string_view> beat_names(Tag<Arch> /*tag*/) {
  static constexpr std::array<std::string_view, 4> names{"breach", "seat", "keystone", "fall"};
  return names;
}

void beats(const Arch& arch, const LayerFrame& frame, BeatSink& out) {
  if (out.from > keystone_seat_time(arch) && out.to < frame.duration) {
    return;
  }
  const ArchSlots slots = slots_of(arch, frame);
  for (const Slot& slot : slots.all()) {
    const ArchStone life(arch, frame, slot);
    // The inner course stands for all, which keeps the layers that follow it few.
    if (!life.flies() || slot.course > 0 || !life.is_called()) {
      continue;
    }
    const float bulk = saturate(0.5F * glm::length(slot.block.half_size) / arch.thickness);
    if (out.wants(life.launch_time())) {
      out.add({arch_breach, slot.number, life.launch_time(), life.quarry(), bulk});
    }
    if (life.seat_time() < frame.duration) {
      out.add({life.is_keystone() ? arch_keystone : arch_seat, slot.number, life.seat_time(),
               frame.anchor.to_world(slot.centre()), life.is_keystone() ? 1.0F : bulk});
    }
    if (out.to >= life.loose_time()) {
      const Tumble tumble = life.tumble();
      out.add({arch_fall, slot.number, life.loose_time() + tumble.fall_time(), tumble.landing(),
               slot.place});
    }
  }
}

void draw(const Arch& arch, const LayerFrame& frame, DrawList& out) {
  const uint look = out.add(stone_look(arch.rock, frame.scale));
  const ArchSlots slots = slots_of(arch, frame);
  for (const Slot& slot : slots.all()) {
    draw_stone(arch, frame, slot, look, out);
  }
  draw_portal(arch, frame, out);

  // The ivy has withered by the time that the first stone falls.
  const auto lived = static_cast<float>(std::min(frame.age, frame.duration));
  const float grown = progress(lived, keystone_seat_time(arch), arch.ivy_time);
  draw_ivy(arch, frame, grown * frame.presence(0.0F, 0.5F * arch.close_time), out);
}

Freedom freedom(const Arch& /*layer*/) {
  return {.turning = Turning::yaw, .is_scalable = true};
}

double tail(const Arch& peaks) {
  const float highest = peaks.jamb_height + 0.5F * peaks.span + wall_width(peaks) +
                        1.3F * peaks.hang_height + peaks.lift;
  return peaks.close_time + peaks.collapse_time + debris_life(peaks.debris, highest, 0.0F);
}

Cost cost(const Arch& peaks, double /*duration*/) {
  return {.vertices = (ArchSlots::most_in(peaks) + ivy_pieces(peaks)) * stone_vertices};
}

std::uint64_t most_beats(const Arch& peaks, uint kind, double /*window*/, double /*duration*/) {
  const int walls = kind == arch_keystone ? 0 : ArchSlots::inner_wall_stones(peaks);
  return walls + (kind == arch_seat ? 0 : 1);
}

LayerType arch_layer() {
  return layer_type<Arch>("arch");
}

}  // namespace cantrip

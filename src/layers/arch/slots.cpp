#include "layers/arch/slots.hpp"

namespace cantrip {
namespace {

/// The numbers of the rolls that size a slot. Motion rolls the dice's children.
enum SlotRoll : uint { roll_reach, roll_depth, roll_split, roll_skew, roll_along, roll_across };

/// The parts of a side, each with dice of its own.
enum ArchPart : uint {
  part_rows,
  part_mouldings,
  part_keystone,
  part_sill,
  part_rubble,
  part_haunch
};

/// Where joint `index` of `count` pieces lies, from 0 to 1. Both ends are exact.
float joint_at(const Arch& arch, Dice dice, int index, int count) {
  const bool is_end = index == 0 || index == count;
  const float shift = is_end ? 0.0F : 0.36F * arch.unevenness * dice.signed_roll(index);
  return (static_cast<float>(index) + shift) / static_cast<float>(count);
}

Block box(vec2 low, vec2 high, float depth) {
  return {.centre = 0.5F * (low + high), .half_size = 0.5F * vec3(high - low, depth)};
}

/// Each course is set back from the one inside it, and no two stones are quite flush.
float depth_in_course(const Arch& arch, int course, Dice dice) {
  const float set_back = std::pow(0.8F, static_cast<float>(course));
  return arch.depth * set_back * (1.0F + 0.2F * arch.unevenness * dice.signed_roll(roll_depth));
}

/// The wedge between two angles from the crown, whose inner face touches a circle.
Block wedge_on(const Arch& arch, float radius, vec2 angles, float thickness, float depth) {
  const float to_corner = radius / std::cos(0.5F * (angles.y - angles.x));
  Block block = voussoir(to_corner * from_crown(angles.x), to_corner * from_crown(angles.y),
                         thickness, depth);
  block.centre.y += arch.jamb_height;
  return block;
}

float keystone_half_angle(const Arch& arch) {
  return 0.52F * arch.keystone_size * 0.5F * pi / static_cast<float>(arch.voussoirs + 1);
}

}  // namespace

ArchSlots::ArchSlots(const Arch& arch, Dice dice, vec2 drops, float scale) : arch_(arch) {
  constexpr float buried = 0.1F;

  for (const int index : {0, 1}) {
    const float side = index == 0 ? -1.0F : 1.0F;
    lay_jamb(dice.of(index), side, std::max(drops[index], 0.0F) + buried * scale);
    for (int course = 0; course < arch.courses; ++course) {
      lay_haunch(dice.of(index).of(part_haunch + course), side, course);
    }
  }
  lay_keystone(dice.of(part_keystone));
  lay_sill(dice.of(part_sill));
  lay_rubble(dice.of(part_rubble));
}

int ArchSlots::inner_wall_stones(const Arch& arch) {
  return 2 * (mouldings + arch.jamb_rows + arch.voussoirs);
}

int ArchSlots::most_in(const Arch& arch) {
  // Each course has two voussoirs more to a side than the one inside it.
  const int in_mean_course = arch.jamb_rows + arch.voussoirs + arch.courses - 1;
  return 2 * (mouldings + arch.courses * in_mean_course) + 1 + sill_stones + arch.rubble;
}

void ArchSlots::add(Slot slot) {
  vec3& half_size = slot.block.half_size;
  half_size = glm::max(half_size - vec3(vec2(0.5F * arch_.joint), 0.0F), 0.5F * half_size);
  slot.block.centre.x *= slot.side;
  slot.block.angle *= slot.side;
  slot.block.shear *= slot.side;
  slot.number = static_cast<uint>(count_);
  slots_[count_++] = slot;
}

void ArchSlots::lay_jamb(Dice dice, float side, float footing) {
  const float unit = std::min(0.5F * arch_.thickness, 0.11F * arch_.jamb_height);
  const float plinth_top = 2.4F * unit;
  const float impost_foot = arch_.jamb_height - 1.6F * unit;

  const float inner = 0.5F * arch_.span;
  const auto mould = [&](uint number, vec2 heights, float extra, float jut, float place) {
    const float outer = inner + wall_width(arch_) + extra + jut * arch_.moulding;
    const float depth = arch_.depth + 2.0F * jut * arch_.moulding;
    add({.block = box({inner, heights.x}, {outer, heights.y}, depth),
         .side = side,
         .place = place,
         .dice = dice.of(part_mouldings).of(number)});
  };
  mould(0, {-footing, 1.3F * unit}, arch_.batter, 2.6F, 0.0F);
  mould(1, {1.3F * unit, plinth_top}, arch_.batter, 1.3F, 0.05F);
  mould(2, {impost_foot, impost_foot + 0.6F * unit}, 0.0F, 0.9F, springing - 0.03F);
  mould(3, {impost_foot + 0.6F * unit, arch_.jamb_height}, 0.0F, 1.9F, springing);

  const Dice rows = dice.of(part_rows);
  for (int row = 0; row < arch_.jamb_rows; ++row) {
    const vec2 shares(joint_at(arch_, rows, row, arch_.jamb_rows),
                      joint_at(arch_, rows, row + 1, arch_.jamb_rows));
    lay_row(rows.of(row), side, row, plinth_top + (impost_foot - plinth_top) * shares);
  }
}

/// Rows are long and short by turns, so that no upright joint runs on into the next row.
void ArchSlots::lay_row(Dice dice, float side, int row, vec2 heights) {
  const float up = (static_cast<float>(row) + 0.5F) / static_cast<float>(arch_.jamb_rows);
  const float ragged = 0.25F * arch_.unevenness * arch_.thickness * dice.signed_roll(roll_reach);
  const float width = wall_width(arch_) + arch_.batter * (1.0F - up) * (1.0F - up) + ragged;
  const float bond = row % 2 == 0 ? 0.3F : -0.22F;

  float inner = 0.5F * arch_.span;
  for (int course = 0; course < arch_.courses; ++course) {
    const Dice own = dice.of(course);
    const bool is_last = course + 1 == arch_.courses;
    const float shift =
        is_last ? 0.0F : bond + 0.2F * arch_.unevenness * own.signed_roll(roll_split);
    const float outer = 0.5F * arch_.span + width * (static_cast<float>(course + 1) + shift) /
                                                static_cast<float>(arch_.courses);
    add({.block = box({inner, heights.x}, {outer, heights.y}, depth_in_course(arch_, course, own)),
         .side = side,
         .place = glm::mix(0.08F, springing - 0.08F, up),
         .course = course,
         .dice = own});
    inner = outer;
  }
}

/// One course of one side of the half circle, from the impost up to the keystone.
void ArchSlots::lay_haunch(Dice dice, float side, int course) {
  const int count = arch_.voussoirs + 2 * course;
  const float sweep = 0.5F * pi - keystone_half_angle(arch_);
  const bool is_outermost = course + 1 == arch_.courses;
  for (int index = 0; index < count; ++index) {
    const Dice own = dice.of(index);
    const vec2 angles = 0.5F * pi - sweep * vec2(joint_at(arch_, dice, index + 1, count),
                                                 joint_at(arch_, dice, index, count));
    const float reach = own.signed_roll(roll_reach);
    // A stone with a course over it may only grow, into that course, so that no gap opens.
    const float extra = is_outermost ? 0.62F * reach - 0.15F : 0.3F * std::abs(reach);
    const float thickness = arch_.thickness * (1.0F + arch_.unevenness * extra);
    const float radius = 0.5F * arch_.span + arch_.thickness * static_cast<float>(course);
    const float bedded = course > 0 ? radius * std::cos(0.5F * (angles.y - angles.x)) : radius;
    const float up = (static_cast<float>(index) + 1.0F) / static_cast<float>(count);
    add({.block = wedge_on(arch_, bedded, angles, thickness, depth_in_course(arch_, course, own)),
         .side = side,
         .place = glm::mix(springing, 0.95F, up),
         .course = course,
         .dice = own});
  }
}

void ArchSlots::lay_keystone(Dice dice) {
  const float half_angle = keystone_half_angle(arch_);
  const float height = wall_width(arch_) + 0.6F * arch_.thickness * arch_.keystone_size;
  add({.block = wedge_on(arch_, 0.5F * arch_.span, {-half_angle, half_angle}, height,
                         arch_.depth + 3.0F * arch_.moulding),
       .role = SlotRole::keystone,
       .place = 1.0F,
       .dice = dice});
}

void ArchSlots::lay_sill(Dice dice) {
  for (int index = 0; index < sill_stones && arch_.sill > 0.0F; ++index) {
    const Dice own = dice.of(index);
    const vec2 ends = arch_.span * (vec2(joint_at(arch_, dice, index, sill_stones),
                                         joint_at(arch_, dice, index + 1, sill_stones)) -
                                    0.5F);
    const float top = arch_.sill * (1.0F + 0.3F * arch_.unevenness * own.signed_roll(roll_reach));
    add({.block = box({ends.x, -2.0F * top}, {ends.y, top}, 2.0F * depth_in_course(arch_, 0, own)),
         .role = SlotRole::sill,
         .place = 0.2F * own.roll(roll_along),
         .dice = own});
  }
}

/// Most boulders are small, and the larger lie nearer to a plinth.
void ArchSlots::lay_rubble(Dice dice) {
  const float foot = wall_width(arch_) + arch_.batter;
  for (int index = 0; index < arch_.rubble; ++index) {
    const Dice own = dice.of(index);
    const float bulk = std::pow(own.roll(roll_reach), 2.5F);
    const float size = arch_.thickness * glm::mix(0.2F, 0.95F, bulk);
    const vec2 way = from_crown(pi * own.roll(roll_along));
    const float clear = 2.6F * arch_.moulding + (1.0F - bulk) * foot * own.roll(roll_across);
    const vec2 spot = way * (vec2(0.75F * foot, 0.6F * arch_.depth) + clear + 0.5F * size);
    add({.block = {.centre = {0.5F * arch_.span + 0.35F * foot + spot.x, 0.25F * size},
                   .angle = 0.6F * own.signed_roll(roll_skew),
                   .half_size = size * vec3(1.0F, own.between(roll_split, 0.6F, 1.0F), 0.9F)},
         .forward = spot.y,
         .role = SlotRole::rubble,
         .side = index % 2 == 0 ? 1.0F : -1.0F,
         .place = 0.3F * own.roll(roll_depth),
         .dice = own});
  }
}

}  // namespace cantrip

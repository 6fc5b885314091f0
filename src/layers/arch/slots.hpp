#pragma once

#include "layers/arch/arch.hpp"

namespace cantrip {

/// The place along the contour where a jamb ends and the half circle begins.
inline constexpr float springing = 0.5F;

enum class SlotRole {
  wall,      ///< It is swung into place.
  keystone,  ///< It is dropped in last.
  sill,      ///< It is heaved up where it lies.
  rubble,    ///< Likewise, and it is a boulder.
};

/// Where one stone belongs, in the arch's frame: the origin is the middle of the threshold.
struct Slot {
  Block block;
  float forward = 0.0F;  ///< Of its centre, along the way through.
  SlotRole role = SlotRole::wall;
  float side = 1.0F;   ///< The sign of its jamb's x.
  float place = 0.0F;  ///< Along the contour, from the floor at 0 to the keystone at 1.
  int course = 0;
  Dice dice;
  uint number = 0;  ///< Its index among the slots.

  vec3 centre() const { return {block.centre, forward}; }
};

/// Every slot of an arch. A stone's order, place and dice depend on counts alone, and its metres
/// are worked out from them afresh, so any change of size lays the same stones round it.
class ArchSlots {
 public:
  /// `drops` is how far the ground lies below the threshold, at the jambs on -X and +X.
  ArchSlots(const Arch& arch, Dice dice, vec2 drops, float scale);

  std::span<const Slot> all() const { return {slots_.data(), count_}; }

  /// The most slots that an arch has, and those of its inner course that are swung into place.
  static int most_in(const Arch& arch);
  static int inner_wall_stones(const Arch& arch);

 private:
  static constexpr int sill_stones = 4;
  static constexpr int mouldings = 4;
  static constexpr int most_in_course = most_jamb_rows + most_voussoirs + 2 * most_arch_courses;
  static constexpr int capacity =
      2 * (mouldings + most_arch_courses * most_in_course) + 1 + sill_stones + most_arch_rubble;

  /// Its plinth reaches `footing` below the threshold.
  void lay_jamb(Dice dice, float side, float footing);
  void lay_row(Dice dice, float side, int row, vec2 heights);
  void lay_haunch(Dice dice, float side, int course);
  void lay_keystone(Dice dice);
  void lay_sill(Dice dice);
  void lay_rubble(Dice dice);

  /// Takes a slot on the +X side, leaves its joint, and mirrors it if it belongs on the other.
  void add(Slot slot);

  const Arch& arch_;
  std::array<Slot, capacity> slots_;
  std::size_t count_ = 0;
};

/// From the inner face of a jamb to its outer one, at the impost.
inline float wall_width(const Arch& arch) {
  return arch.thickness * static_cast<float>(arch.courses);
}

}  // namespace cantrip

#pragma once

#include "draw/incline.hpp"
#include "layers/tower/tower.hpp"

namespace cantrip {

inline constexpr int most_tower_courses = 28;

/// One tower in one frame: its measures, and the way from a piece of it to the draw list.
/// Pieces are made in the tower's own space, whose origin is its foot.
class TowerSite {
 public:
  TowerSite(const Tower& values, const LayerFrame& layer_frame, DrawList& out);

  const Tower& tower;
  const LayerFrame& frame;
  const vec3 foot;  ///< In the list's space.
  const float age;
  const float overdue;  ///< Seconds since the collapse began.
  const float shaft_height;
  const int courses;
  const Incline incline;

  /// To the faces of the shaft, at a height.
  float radius_at(float height) const;

  /// The height of the bed under a course. The first is underground, and one past the last is the
  /// top of the shaft.
  float bed_of(int course) const;

  /// A stone that faces out along a bearing, with its centre `reach` from the axis.
  Stone stone(uint form, Dice dice, float bearing, float reach, float height, vec3 half_size) const;

  /// Adds a piece of masonry, as the collapse has left it.
  void add_masonry(Stone stone) const;

  /// Adds a piece as it is.
  void add_whole(Stone stone) const;

 private:
  void fall(Stone& stone, float time) const;

  DrawList& out_;
  uint look_;
  float drop_;  ///< From the foot to the lowest ground round it.
};

}  // namespace cantrip

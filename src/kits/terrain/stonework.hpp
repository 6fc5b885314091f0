#pragma once

#include <vector>

#include "draw/stone.shared.h"
#include "kits/terrain/heightfield.hpp"

namespace cantrip {
class DrawList;
struct WorldMoment;
}  // namespace cantrip

namespace cantrip::terrain {

/// What `Stone::look` is, until a stone is drawn.
enum StoneworkLook : std::uint8_t { dressed_stone, dark_slate };

/// Stones that stand on the land, and come down as it is taken from under them. That depends on
/// nothing but the ground's heights, so they are put back with it.
struct Stonework {
  /// Stones that lean and sink as one.
  struct Member {
    vec3 foot{0.0F};            ///< On the ground as it was stamped.
    float spread = 0.0F;        ///< It rests on the ground this far round its foot.
    std::vector<Stone> stones;  ///< From its foot.
  };

  /// A block in the fill, which is laid bare and then rolled along as the ground over it goes.
  struct Rubble {
    vec2 place{0.0F};
    vec2 travel{0.0F};  ///< For each metre that goes.
    Stone stone{};
  };

  std::vector<Member> members;
  std::vector<Rubble> rubble;
  float scale = 1.0F;  ///< Of its stones, against those of a dam whose top is 10 m wide.
};

void draw_stonework(const Stonework& stonework, const Heightfield& stamped, const Heightfield& land,
                    const WorldMoment& moment, DrawList& list);

}  // namespace cantrip::terrain

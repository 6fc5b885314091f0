#pragma once

#include "core/math.hpp"

namespace cantrip {

/// A frame has this record if kernels draw scenery into it. It is then lit with that scenery's own
/// occlusion, with light that comes through leaves, and with the shadows that the kernels cast. Of
/// several such records, the one that reaches farthest holds.
struct SceneryShadows {
  /// Of each cascade that the kernels draw into, at high quality: a power of two. 0 is for none.
  uint side = 0;

  /// The sun's cascades, which then end at even ratios from `first_end` to `reach` metres. With a
  /// `count` of 0 they are the quality's own.
  uint count = 0;
  float first_end = 0.0F;
  float reach = 0.0F;

  /// Unless this is 1, kernels need draw only what can shade a pixel. The picture is the same.
  uint are_whole = 0;
};

}  // namespace cantrip

// What an atlas says of itself when it was baked from an effect.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/math.hpp"

namespace cantrip {

class JsonNode;
class JsonWriter;

/// How the last frame leads to the first.
enum class LoopSeam {
  none,
  exact,       ///< The effect itself is the same at both ends.
  cross_fade,  ///< The first frames fade in from what would have followed the last.
  replay,      ///< It is a burst, which has died away when it starts again.
};

inline constexpr std::array<std::string_view, 4> seam_names{"none", "exact", "crossFade", "replay"};

/// All that is needed to place a sheet in a world, or to draw one of its frames again.
struct AtlasBake {
  std::string effect;
  uint seed = 0;
  dvec3 eye{0.0};
  dvec3 target{0.0};
  double fov = 0.0;      ///< Vertical, in degrees.
  dvec2 cell_size{0.0};  ///< In metres, at the depth of the pivot.
  dvec2 pivot{0.0};      ///< Where the effect lands: (0, 0) is a cell's top left, (1, 1) its end.
  uint gutter = 0;
  bool shows_marks = false;
  LoopSeam seam = LoopSeam::none;
  uint faded_frames = 0;
  std::vector<double> times;  ///< Of each frame, in seconds from the cast.

  bool operator==(const AtlasBake&) const = default;
};

void write_bake(JsonWriter& out, const AtlasBake& bake);
AtlasBake read_bake(const JsonNode& node);

}  // namespace cantrip

#pragma once

#include <optional>
#include <string>

#include "core/math.hpp"

namespace cantrip {

class JsonNode;

/// How far from the origin, in metres, a file or an option may put a camera or a cast.
inline constexpr double max_coordinate = 1e9;

/// The vertical fields of view that are allowed, in degrees.
inline constexpr double min_fov = 1.0;
inline constexpr double max_fov = 150.0;

/// A camera that stays put.
struct Shot {
  dvec3 eye{0.0};
  dvec3 target{0.0, 0.0, 1.0};
  std::optional<float> fov;  ///< Vertical, in degrees. Without it, camera.fov applies.
};

/// A shot that a scenario has composed and named.
struct NamedView {
  std::string name;
  Shot shot;           ///< Of one that follows something, as it is when the scene starts.
  std::string detail;  ///< What that was doing then, if it says.
};

/// Reads the `pos`, `look` and `fov` of an object.
Shot read_shot(const JsonNode& node);

/// Reads [X, Y, Z].
std::optional<dvec3> read_point(const JsonNode& node);

}  // namespace cantrip

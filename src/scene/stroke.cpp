#include "scene/stroke.hpp"

#include <fmt/core.h>

#include "scene/act.hpp"

namespace cantrip {

std::optional<Diagnostic> path_fault(const Effect& effect, std::span<const dvec2> path) {
  if (!has_shape(effect, CastShape::stroke)) {
    return Diagnostic{.id = "path.not-a-stroke",
                      .cause = fmt::format("{} does not follow a path", effect.id()),
                      .remedy = R"(give it a point with "at", or the cast shape "stroke")"};
  }
  if (path.empty()) {
    return Diagnostic{.id = "path.empty",
                      .cause = "the path has no points",
                      .remedy = "write it like [[0, 2], [3, 5], [0, 8]]"};
  }
  if (path.size() > most_stroke_points) {
    return Diagnostic{.id = "path.too-long",
                      .cause = fmt::format("the path has {} points, and the limit is {}",
                                           path.size(), most_stroke_points),
                      .remedy = "leave some out, since the route is smoothed anyway"};
  }
  const auto is_finite = [](dvec2 point) { return std::isfinite(point.x + point.y); };
  if (!std::ranges::all_of(path, is_finite)) {
    return Diagnostic{.id = "path.not-finite",
                      .cause = "a point of the path is not a finite number",
                      .remedy = "leave it out"};
  }
  return std::nullopt;
}

}  // namespace cantrip

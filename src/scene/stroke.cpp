#include "scene/stroke.hpp"

#include <fmt/core.h>

#include "scene/act.hpp"

namespace cantrip {
namespace {

constexpr int curve_points = 12;

/// How far the curve bows out, as a share of the distance.
constexpr double curve_bow = 0.16;

}  // namespace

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

std::vector<dvec2> gentle_curve(dvec2 caster, dvec2 target) {
  const dvec2 way = target - caster;
  const dvec2 aside(way.y, -way.x);
  std::vector<dvec2> points;
  for (int point = 1; point < curve_points; ++point) {
    const double along = static_cast<double>(point) / curve_points;
    points.push_back(caster + way * along + aside * (4.0 * curve_bow * along * (1.0 - along)));
  }
  points.push_back(target);
  return points;
}

std::vector<dvec2> thinned(std::span<const dvec2> stroke, std::size_t most) {
  if (stroke.size() <= most) {
    return {stroke.begin(), stroke.end()};
  }
  std::vector<dvec2> points(most);
  for (std::size_t point = 0; point < most; ++point) {
    points[point] = stroke[point * (stroke.size() - 1) / (most - 1)];
  }
  return points;
}

}  // namespace cantrip

#include "aim/stroke.hpp"

namespace cantrip {
namespace {

constexpr int curve_points = 12;

/// How far the curve bows out, as a share of the distance.
constexpr double curve_bow = 0.16;

}  // namespace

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

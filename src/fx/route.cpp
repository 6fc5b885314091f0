#include "fx/route.hpp"

#include <algorithm>

namespace cantrip {
namespace {

constexpr double route_spacing = 0.2;
constexpr double most_route_steps = 1024.0;

/// Each pass widens a corner. This many round a right angle over about a metre.
constexpr int smoothing_passes = 8;

double length_of(std::span<const dvec2> line) {
  double length = 0.0;
  for (std::size_t index = 1; index < line.size(); ++index) {
    length += glm::distance(line[index - 1], line[index]);
  }
  return length;
}

/// The same line, with the same ends, in equal steps.
std::vector<dvec2> evenly_spaced(std::span<const dvec2> line) {
  const double length = length_of(line);
  const double steps = std::clamp(std::ceil(length / route_spacing), 1.0, most_route_steps);
  std::vector<dvec2> points{line.front()};
  double passed = 0.0;
  for (std::size_t index = 1; index < line.size(); ++index) {
    const double piece = glm::distance(line[index - 1], line[index]);
    while (static_cast<double>(points.size()) < steps) {
      const double into = length * static_cast<double>(points.size()) / steps - passed;
      if (into >= piece) {
        break;
      }
      points.push_back(glm::mix(line[index - 1], line[index], into / piece));
    }
    passed += piece;
  }
  points.push_back(line.back());
  return points;
}

void smooth_between_ends(std::vector<dvec2>& points) {
  dvec2 before = points.front();
  for (std::size_t index = 1; index + 1 < points.size(); ++index) {
    const dvec2 here = points[index];
    points[index] = 0.25 * (before + points[index + 1]) + 0.5 * here;
    before = here;
  }
}

}  // namespace

Route::Route(dvec2 caster, std::span<const dvec2> stroke) {
  std::vector<dvec2> line{caster};
  line.insert(line.end(), stroke.begin(), stroke.end());
  line = evenly_spaced(line);
  for (int pass = 0; pass < smoothing_passes; ++pass) {
    smooth_between_ends(line);
  }
  points_ = evenly_spaced(line);
  length_ = length_of(points_);
  lead_ = std::min(glm::distance(caster, stroke.front()), length_);
}

dvec2 Route::point_at(double metres) const {
  const auto steps = static_cast<double>(points_.size() - 1);
  const double place = length_ > 0.0 ? std::clamp(metres / length_, 0.0, 1.0) * steps : 0.0;
  const double step = std::min(std::floor(place), steps - 1.0);
  const auto index = static_cast<std::size_t>(step);
  return glm::mix(points_[index], points_[index + 1], place - step);
}

vec2 Route::heading_at(double metres) const {
  const double middle = std::clamp(metres, 0.0, length_);
  const dvec2 way = point_at(middle + route_spacing) - point_at(middle - route_spacing);
  return glm::length(way) > 0.0 ? vec2(glm::normalize(way)) : vec2(0.0F, 1.0F);
}

}  // namespace cantrip

#include "kits/terrain/stamps/course.hpp"

#include <map>

namespace cantrip::terrain {
namespace {

constexpr float most_pieces_in_a_span = 64.0F;

/// Cells are gathered in squares of this side, so that a long course costs only what is near it.
constexpr int block_side = 8;

/// A cubic from `path[span]` to the next point. Its tangents are no longer than the span itself.
vec2 curve_point(const Points& path, std::size_t span, float t) {
  const vec2 from = path[span];
  const vec2 to = path[span + 1];
  const auto tangent = [&](std::size_t at) {
    const vec2 chord = path[std::min(at + 1, path.size() - 1)] - path[at > 0 ? at - 1 : 0];
    return chord * (glm::distance(from, to) / std::max(glm::length(chord), 1e-6F));
  };
  const float rest = 1.0F - t;
  return from + (to - from) * ease_smooth(t) +
         (tangent(span) * rest - tangent(span + 1) * t) * (t * rest);
}

void measure(std::vector<Course::Station>& stations) {
  for (std::size_t index = 1; index < stations.size(); ++index) {
    const Course::Station& last = stations[index - 1];
    stations[index].along = last.along + glm::distance(last.place, stations[index].place);
  }
}

void wind(std::vector<Course::Station>& stations, float wiggle, uint seed) {
  const float bend = 5.0F * wiggle;
  const float length = stations.back().along;
  vec2 before = stations.front().place;
  for (std::size_t index = 1; index + 1 < stations.size(); ++index) {
    Course::Station& station = stations[index];
    const vec2 chord = stations[index + 1].place - before;
    const vec2 aside = vec2(-chord.y, chord.x) / std::max(glm::length(chord), 1e-6F);
    const float turns = station.along / bend;
    const float sway = std::sin(2.4F * turns + 3.0F * swell({0.6F * turns, 0.5F}, seed).x) *
                       saturate(0.7F + swell({0.4F * turns, 7.5F}, seed).x);
    const float freedom = saturate(std::min(station.along, length - station.along) / bend);
    before = station.place;
    station.place += aside * (wiggle * sway * freedom);
  }
}

Course::Bearing bearing_of(vec2 place, std::span<const Course::Station> stations,
                           std::span<const uint> pieces, float reach) {
  float nearest = infinity;
  glm::dvec3 sum{0.0};
  for (const uint piece : pieces) {
    const Course::Station& from = stations[piece];
    const Course::Station& to = stations[piece + 1];
    const vec2 run = to.place - from.place;
    const float t =
        saturate(glm::dot(place - from.place, run) / std::max(glm::dot(run, run), 1e-12F));
    const vec2 offset = (place - from.place - run * t) / reach;
    const float square = glm::dot(offset, offset);
    nearest = std::min(nearest, square);
    if (square < 1.0F) {
      const double closeness = (1.0F - square) / (square + 1e-3F);
      sum += glm::dvec3(mix(from.along, to.along, t), mix(from.value, to.value, t), 1.0) *
             (closeness * closeness * closeness);
    }
  }
  sum /= std::max(sum.z, 1e-300);
  return {0, place, reach * std::sqrt(nearest), static_cast<float>(sum.x),
          static_cast<float>(sum.y)};
}

}  // namespace

Course::Course(const Points& path, float step, float wiggle, uint seed) {
  step = wiggle > 0.0F ? std::min(step, std::max(wiggle, 0.25F * step)) : step;
  for (std::size_t span = 0; span + 1 < path.size(); ++span) {
    const float wanted = std::ceil(glm::distance(path[span], path[span + 1]) / step);
    const float pieces = std::clamp(wanted, 1.0F, most_pieces_in_a_span);
    for (int piece = 0; piece < static_cast<int>(pieces); ++piece) {
      stations.push_back({curve_point(path, span, static_cast<float>(piece) / pieces)});
    }
  }
  stations.push_back({path.back()});
  measure(stations);
  if (wiggle > 0.0F) {
    wind(stations, wiggle, seed);
    measure(stations);
  }
}

void Course::for_cells(const Sheet& sheet, float reach,
                       const std::function<void(const Bearing&)>& visit) const {
  std::map<std::pair<int, int>, std::vector<uint>> pieces_by_block;
  for (uint piece = 0; piece + 1 < stations.size(); ++piece) {
    const vec2 from = stations[piece].place;
    const vec2 to = stations[piece + 1].place;
    const ivec2 first = sheet.cell_at(glm::min(from, to) - reach) / block_side;
    const ivec2 last = sheet.cell_at(glm::max(from, to) + reach) / block_side;
    for (int z = first.y; z <= last.y; ++z) {
      for (int x = first.x; x <= last.x; ++x) {
        pieces_by_block[{z, x}].push_back(piece);
      }
    }
  }
  for (const auto& [block, pieces] : pieces_by_block) {
    const ivec2 first = ivec2(block.second, block.first) * block_side;
    const ivec2 end = glm::min(first + block_side, sheet.side);
    for (int z = first.y; z < end.y; ++z) {
      for (int x = first.x; x < end.x; ++x) {
        Bearing bearing = bearing_of(sheet.place_of({x, z}), stations, pieces, reach);
        bearing.index = sheet.index_of({x, z});
        if (bearing.distance < reach) {
          visit(bearing);
        }
      }
    }
  }
}

}  // namespace cantrip::terrain

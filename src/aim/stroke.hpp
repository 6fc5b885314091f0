#pragma once

#include <span>
#include <vector>

#include "core/math.hpp"

/// Strokes are drawn on the ground, so their points are (x, z).
namespace cantrip {

/// The most points that the path of a cast or an aim may have.
inline constexpr std::size_t most_stroke_points = 1024;

/// The stroke of a cast that was given only a target. It never goes further away than that.
std::vector<dvec2> gentle_curve(dvec2 caster, dvec2 target);

/// At most `most` of a stroke's points, evenly picked, with both of its ends.
std::vector<dvec2> thinned(std::span<const dvec2> stroke, std::size_t most);

}  // namespace cantrip

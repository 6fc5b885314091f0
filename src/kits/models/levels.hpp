// Levels of detail, for what has none of its own.
#pragma once

#include <span>

#include "kits/models/scenery.hpp"

namespace cantrip::models {

/// Of a first level, so that there is room for the others.
inline constexpr uint most_finest_facets = 150'000;

/// From a scenery of one level, in which no corner has two finishes. The result has `most_facets`
/// at most, and its openness. `weathering` has a number from 0 to 1 for each finish, or is empty.
Scenery with_levels(Scenery scenery, std::span<const float> weathering = {});

Bounds bounds_of(std::span<const Corner> corners);

}  // namespace cantrip::models

#pragma once

#include "core/ramp.hpp"

namespace cantrip {

/// Samples a gradient evenly from end to end, into a record's two or more premultiplied stops.
inline void fill_stops(std::span<vec4> stops, const Gradient& gradient, vec4 gain) {
  const auto last = static_cast<float>(stops.size() - 1);
  for (std::size_t stop = 0; stop < stops.size(); ++stop) {
    stops[stop] = gradient.at(static_cast<float>(stop) / last).premultiplied() * gain;
  }
}

}  // namespace cantrip

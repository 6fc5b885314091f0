#pragma once

#include "kits/imposter/darts.hpp"

namespace cantrip::imposter {

/// What a scatter is planted on and among.
struct ScatterSite {
  const Seedbed& bed;
  std::span<const Stature> statures;  ///< Of each model of its mix.
  std::span<const vec2> neighbours;   ///< Of earlier scatters.
  std::span<const Keepout> keepouts;
};

/// Adds its plantings, with those that are near each other together.
SnagTally scatter(const ScatterPlan& plan, const ScatterSite& site, std::vector<Planting>& out);

/// Says why fewer were planted than its count.
Diagnostic shortfall_of(const ScatterPlan& plan, std::size_t planted, const SnagTally& snags);

}  // namespace cantrip::imposter

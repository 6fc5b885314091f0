#pragma once

#include "scenario/splice.hpp"

namespace cantrip {

/// A world as its root entity gives it, before its entities have had their say.
struct RootReading {
  WorldPlan plan;
  std::map<const WorldFeature*, bool> switches;  ///< Its `features`.
};

/// One for each of the splice's roots.
std::vector<RootReading> read_roots(Splice& splice, const KitIndex& kits, Report& report);

/// Fills the plan's features, given the types of the entities that its world has.
void choose_features(RootReading& root, std::span<const KitIndex::Home> present,
                     const KitIndex& kits, Report& report);

}  // namespace cantrip

// Which world each entity belongs to.
#pragma once

#include "scenario/splice.hpp"

namespace cantrip {

/// Adds the worlds that entities need, and that the scenario lacks.
void add_missing_worlds(Splice& splice, const KitIndex& kits);

struct Destination {
  KitIndex::Home home;
  std::optional<std::size_t> world;
  std::vector<std::size_t> other_worlds;  ///< That an entity of a shared feature serves too.
};

/// An entity goes to the world that its `of` names, or else to the only one that takes its type:
/// the only one of its own file, or else of the file that includes that, and so on outward.
/// One of a shared feature goes to all the worlds of that file.
/// Gives nothing after reporting an error.
std::optional<Destination> destination_of(const SplicedEntity& entity, const Splice& splice,
                                          const KitIndex& kits);

}  // namespace cantrip

#pragma once

#include "kits/imposter/settings.hpp"
#include "kits/imposter/stature.hpp"
#include "kits/models/shelf.hpp"

namespace cantrip::imposter {

/// A model that a world's entities plant.
struct RosterEntry {
  std::string id;
  std::size_t model = 0;                    ///< On the shelf.
  std::optional<baker::Coverage> coverage;  ///< None if it is never drawn as an imposter.
};

/// What a world plants, as far as that is known with no model built.
struct Roster {
  std::vector<RosterEntry> species;
  std::vector<const Entity*> props;  ///< And pairs.
  std::vector<const Entity*> scatters;
  std::size_t scattered = 0;  ///< The sum of their counts.
  AtlasPlan atlas;

  /// Past the last, if the world does not plant it.
  std::size_t species_of(const ModelName& name) const;
  uint imposter_count() const;
};

/// Reports names that are no model's, and whatever passes a limit.
Roster draw_up_roster(const PartSetup& setup, const models::ModelShelf& shelf);

}  // namespace cantrip::imposter

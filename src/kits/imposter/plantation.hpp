#pragma once

#include "kits/imposter/darts.hpp"
#include "kits/imposter/props.hpp"
#include "kits/imposter/roster.hpp"

namespace cantrip::imposter {

/// The plantings that one scatter made.
struct Parcel {
  std::uint64_t digest = 0;  ///< Of all that they depend on.
  std::size_t first = 0;
  std::size_t count = 0;
  SnagTally snags{};
};

/// A wood, and what became of each entity of its roster. The props' plantings come first.
struct Plantation {
  Wood wood;
  std::vector<Standing> standings;
  std::vector<Parcel> parcels;
  std::uint64_t digest = 0;

  std::span<const Planting> plantings_of(const Parcel& parcel) const {
    return std::span(wood.plantings).subspan(parcel.first, parcel.count);
  }
};

/// Builds the models and plants them, but bakes nothing. While anything holds a plantation of the
/// same, that is given again, and a scatter of the same is copied from it. Throws bad input.
std::shared_ptr<const Plantation> plant_wood(const Roster& roster, const models::ModelShelf& shelf,
                                             const Seedbed& bed);

}  // namespace cantrip::imposter

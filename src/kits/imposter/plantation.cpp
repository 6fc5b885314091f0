#include "kits/imposter/plantation.hpp"

#include <mutex>

#include "core/parallel.hpp"
#include "kits/imposter/scatter.hpp"
#include "kits/terrain/terrain.hpp"

namespace cantrip::imposter {
namespace {

using Plantations = std::vector<std::shared_ptr<const Plantation>>;

/// Notes one more, if it is given one, and returns all that something still holds.
Plantations living_plantations(const std::shared_ptr<const Plantation>& fresh = nullptr) {
  static std::mutex mutex;
  static std::vector<std::weak_ptr<const Plantation>> known;

  const std::scoped_lock lock(mutex);
  known.push_back(fresh);
  Plantations living;
  std::ranges::transform(known, std::back_inserter(living), [](auto& one) { return one.lock(); });
  std::erase(living, nullptr);
  known.assign(living.begin(), living.end());
  return living;
}

std::vector<Species> build_species(const Roster& roster, const models::ModelShelf& shelf) {
  std::vector<Species> species(roster.species.size());
  std::vector<std::vector<Diagnostic>> faults(species.size());
  for_each_in_parallel(species.size(), [&](std::size_t index) {
    const RosterEntry& entry = roster.species[index];
    try {
      species[index] = {shelf.scenery(entry.model), entry.coverage};
    } catch (const Error& error) {
      faults[index].assign(error.diagnostics().begin(), error.diagnostics().end());
    }
  });
  Report report;
  for (std::vector<Diagnostic>& own : faults) {
    std::ranges::move(own, std::back_inserter(report.errors));
  }
  report.throw_errors();
  return species;
}

/// Where trees stop, and the map's size, count as the ground's own.
Recipe recipe_of_ground(const Seedbed& bed) {
  Recipe recipe;
  recipe.add(bed.digest());
  recipe.add_numbers({bed.terrain() != nullptr ? bed.terrain()->plan().climate.snow_line : 0.0F});
  return recipe;
}

std::uint64_t digest_of_whole(Recipe recipe, const Roster& roster, const Wood& wood) {
  recipe.add(std::uint64_t{wood.atlas.grid} << 32U | wood.atlas.cell);
  for (const Species& species : wood.species) {
    recipe.add(species.scenery->identity.value());
    recipe.add(species.coverage ? 1 + static_cast<uint>(*species.coverage) : 0);
  }
  for (const Entity* entity : roster.props) {
    recipe.add(stance_of(*entity)->digest);
    recipe.add(entity->as<PropPlan>() != nullptr ? 1 : 0);
  }
  for (const Entity* entity : roster.scatters) {
    recipe.add(entity->as<ScatterPlan>()->digest);
  }
  return recipe.digest();
}

/// Adds the scatters to a plantation, each after those that it must keep its spacing from.
class Forester {
 public:
  Forester(Plantation& plantation, const Seedbed& bed, std::span<const Keepout> keepouts,
           Recipe ground)
      : plantation_(plantation), bed_(bed), keepouts_(keepouts), site_(ground) {
    for (const Keepout& keepout : keepouts) {
      site_.add_numbers({keepout.centre.x, keepout.centre.y, keepout.radius});
    }
  }

  void add(const ScatterPlan& plan, std::span<const Stature> statures, const Plantations& others) {
    std::vector<Planting>& plantings = plantation_.wood.plantings;
    Parcel parcel{digest_of(plan, statures), plantings.size()};
    if (const std::optional<SnagTally> snags = copy_parcel(parcel.digest, others)) {
      parcel.snags = *snags;
    } else {
      const auto neighbours =
          std::span(neighbours_).first(plan.is_undergrowth ? 0 : neighbours_.size());
      parcel.snags = scatter(plan, {bed_, statures, neighbours, keepouts_}, plantings);
    }
    parcel.count = plantings.size() - parcel.first;
    plantation_.parcels.push_back(parcel);
    if (!plan.is_undergrowth) {
      earlier_.add(parcel.digest);
      std::ranges::transform(
          plantation_.plantings_of(parcel), std::back_inserter(neighbours_),
          [](const Planting& one) { return vec2(one.position.x, one.position.z); });
    }
  }

 private:
  std::uint64_t digest_of(const ScatterPlan& plan, std::span<const Stature> statures) const {
    Recipe recipe = site_;
    recipe.add(plan.digest);
    recipe.add(plan.is_undergrowth ? 0 : earlier_.digest());
    for (const Stature& stature : statures) {
      recipe.add(2U * stature.species + (stature.has_leaves ? 1U : 0U));
      recipe.add_numbers({stature.height(), stature.reach, stature.foot});
    }
    return recipe.digest();
  }

  std::optional<SnagTally> copy_parcel(std::uint64_t digest, const Plantations& others) {
    for (const auto& other : others) {
      const auto same = std::ranges::find(other->parcels, digest, &Parcel::digest);
      if (same != other->parcels.end()) {
        std::ranges::copy(other->plantings_of(*same),
                          std::back_inserter(plantation_.wood.plantings));
        return same->snags;
      }
    }
    return std::nullopt;
  }

  Plantation& plantation_;
  const Seedbed& bed_;
  std::span<const Keepout> keepouts_;
  Recipe site_;
  Recipe earlier_;
  std::vector<vec2> neighbours_;
};

}  // namespace

std::shared_ptr<const Plantation> plant_wood(const Roster& roster, const models::ModelShelf& shelf,
                                             const Seedbed& bed) {
  const auto made = std::make_shared<Plantation>();
  Wood& wood = made->wood;
  wood.species = build_species(roster, shelf);
  wood.atlas = {roster.atlas.grid, roster.atlas.cell, roster.atlas.coverage};
  const Recipe ground = recipe_of_ground(bed);
  made->digest = digest_of_whole(ground, roster, wood);
  const Plantations others = living_plantations();
  if (const auto same = std::ranges::find(others, made->digest, &Plantation::digest);
      same != others.end()) {
    return *same;
  }

  std::vector<Stature> statures(wood.species.size());
  for (std::size_t index = 0; index < statures.size(); ++index) {
    statures[index] = stature_of(*wood.species[index].scenery, static_cast<std::uint8_t>(index));
  }
  const auto stature_named = [&](const ModelName& name) {
    return statures.at(roster.species_of(name));
  };
  PropSetter setter(bed, wood);
  made->standings.reserve(roster.props.size());
  for (const Entity* entity : roster.props) {
    made->standings.push_back(setter.stand(*entity, stature_named(stance_of(*entity)->model),
                                           most_plantings - roster.scattered));
  }
  Forester forester(*made, bed, setter.keepouts(), ground);
  for (const Entity* entity : roster.scatters) {
    const ScatterPlan& plan = *entity->as<ScatterPlan>();
    std::vector<Stature> mix(plan.mix.size());
    std::ranges::transform(plan.mix, mix.begin(), stature_named);
    forester.add(plan, mix, others);
  }
  living_plantations(made);
  return made;
}

}  // namespace cantrip::imposter

#include "kits/imposter/roster.hpp"

#include <set>

#include <fmt/core.h>

#include "core/text.hpp"
#include "kits/imposter/props.hpp"
#include "kits/imposter/scatter_plan.hpp"
#include "kits/terrain/terrain.hpp"
#include "schema/json_tree.hpp"

namespace cantrip::imposter {
namespace {

/// What is tipped by more degrees than this shows its underside, which no hemisphere has.
constexpr float most_upright_tilt = 30.0F;

/// How one entity uses a model.
struct ModelUse {
  Guise guise = Guise::by_range;
  bool is_tipped = false;
};

bool tumbles(const Stance& stance) {
  return stance.turns_per_second() != 0.0 && (stance.axis.x != 0.0F || stance.axis.z != 0.0F);
}

class Registrar {
 public:
  Registrar(const PartSetup& setup, const models::ModelShelf& shelf)
      : setup_(setup), shelf_(shelf), roster_{.atlas = setup.block<AtlasPlan>()} {}

  Roster finish() {
    const Entity* atlas_block = nullptr;
    for (const Entity* entity : setup_.entities()) {
      if (const auto* plan = entity->as<ScatterPlan>()) {
        add_scatter(*entity, *plan);
      } else if (const Stance* stance = stance_of(*entity)) {
        add_prop(*entity, *stance);
      }
      atlas_block = entity->as<AtlasPlan>() != nullptr ? entity : atlas_block;
    }
    const double needed = roster_.imposter_count() * roster_.atlas.mebibytes_each();
    if (needed > roster_.atlas.memory) {
      refuse(
          atlas_block != nullptr ? atlas_block->source : last_baked_, "woods.atlas-memory",
          fmt::format("the atlases of {} imposters would take {:.0f} MiB, and {:.0f} are allowed",
                      roster_.imposter_count(), std::ceil(needed), roster_.atlas.memory),
          "lower the imposterAtlas block's grid or cell, or raise its memory");
    }
    return std::move(roster_);
  }

 private:
  void refuse(const Source& source, const char* id, std::string cause, std::string remedy) const {
    setup_.report().error(
        source.blame({.id = id, .cause = std::move(cause), .remedy = std::move(remedy)}));
  }

  void add_scatter(const Entity& entity, const ScatterPlan& plan) {
    roster_.scatters.push_back(&entity);
    roster_.scattered += plan.count;
    add_plantings(entity, plan.count);
    for (const ModelName& name : plan.mix) {
      add_use(entity, name, {plan.guise, plan.lean > most_upright_tilt});
    }
    const bool needs_terrain = plan.haunt == Haunt::forests || plan.haunt == Haunt::beds;
    if (needs_terrain && setup_.part<terrain::TerrainPart>() == nullptr) {
      refuse({entity.source.file, entity.source.place + ".within"}, "scatter.no-terrain",
             "names a kind of terrain, and this world has none", "remove it");
    }
  }

  void add_prop(const Entity& entity, const Stance& stance) {
    roster_.props.push_back(&entity);
    ModelUse use{Guise::imposter, tumbles(stance)};
    if (const auto* prop = entity.as<PropPlan>()) {
      const float tilt = std::hypot(prop->rotation.x, prop->rotation.z);
      use = {prop->guise, use.is_tipped || tilt > most_upright_tilt};
    }
    add_plantings(entity, entity.as<PropPlan>() != nullptr ? 1 : 2);
    add_use(entity, stance.model, use);
    const vec3 axis = glm::normalize(stance.axis);
    if (stance.turns_per_second() != 0.0 &&
        spins_.insert({axis.x, axis.y, axis.z, stance.turns_per_second()}).second &&
        spins_.size() == most_spins + 1) {
      refuse(entity.source, "woods.too-many-spins",
             fmt::format("brings the world past {} different spins", most_spins),
             "give more props the same rate and axis");
    }
  }

  void add_plantings(const Entity& entity, std::size_t count) {
    if (plantings_ <= most_plantings && plantings_ + count > most_plantings) {
      refuse(entity.source, "woods.too-many-plantings",
             fmt::format("brings the world past {} trees and props", most_plantings),
             "lower the counts of its scatters");
    }
    plantings_ += count;
  }

  void add_use(const Entity& entity, const ModelName& name, ModelUse use) {
    using enum models::ImposterChoice;
    const Source source{entity.source.file, name.place};
    RosterEntry* entry = entry_for(name, source);
    if (entry == nullptr) {
      return;
    }
    const models::ImposterChoice choice = shelf_.imposter_of(entry->model);
    if (choice == none && use.guise == Guise::imposter) {
      refuse(source, "woods.no-imposter", quote_briefly(name.id) + " has no imposter to show",
             R"(take "imposter": "none" off the model)");
    }
    if (choice == none || use.guise == Guise::mesh) {
      return;
    }
    const bool is_usually_whole = use.is_tipped || entry->coverage == baker::Coverage::sphere ||
                                  roster_.atlas.coverage == baker::Coverage::sphere;
    const bool is_whole = choice == sphere || (choice == usual && is_usually_whole);
    entry->coverage = is_whole ? baker::Coverage::sphere : baker::Coverage::hemisphere;
    last_baked_ = entity.source;
  }

  RosterEntry* entry_for(const ModelName& name, const Source& source) {
    const std::optional<std::size_t> model = shelf_.find(name.id);
    if (!model) {
      const std::vector<std::string> ids = shelf_.ids();
      refuse(source, "woods.unknown-model", "there is no model " + quote_briefly(name.id),
             ids.empty() ? R"(add a "model" entity with that id)" : suggest_name(name.id, ids));
      return nullptr;
    }
    std::vector<RosterEntry>& species = roster_.species;
    if (const auto known = std::ranges::find(species, *model, &RosterEntry::model);
        known != species.end()) {
      return &*known;
    }
    if (species.size() == most_species) {
      refuse(source, "woods.too-many-models",
             fmt::format("brings the world past {} different models in use", most_species),
             "plant fewer kinds, or move some to another world");
    }
    return &species.emplace_back(RosterEntry{name.id, *model});
  }

  const PartSetup& setup_;
  const models::ModelShelf& shelf_;
  Roster roster_;
  std::size_t plantings_ = 0;
  std::set<std::array<double, 4>> spins_;
  Source last_baked_;
};

}  // namespace

std::size_t Roster::species_of(const ModelName& name) const {
  return std::ranges::find(species, name.id, &RosterEntry::id) - species.begin();
}

uint Roster::imposter_count() const {
  return static_cast<uint>(std::ranges::count_if(
      species, [](const RosterEntry& entry) { return entry.coverage.has_value(); }));
}

Roster draw_up_roster(const PartSetup& setup, const models::ModelShelf& shelf) {
  return Registrar(setup, shelf).finish();
}

}  // namespace cantrip::imposter

#include "kits/models/shelf.hpp"

#include <fmt/core.h>

#include "assets/sha256.hpp"
#include "core/text.hpp"
#include "kits/models/plan.hpp"
#include "kits/models/while_held.hpp"
#include "scenario/limits.hpp"
#include "schema/json_tree.hpp"

namespace cantrip::models {
namespace {

template <typename Map>
std::vector<std::string> names_in(const Map& map) {
  std::vector<std::string> names(map.size());
  std::ranges::transform(map, names.begin(), [](const auto& entry) { return entry.first; });
  return names;
}

/// Checks what models name and how large they grow, and gives each sound one its digest.
class CatalogueAudit {
 public:
  CatalogueAudit(Catalogue& catalogue, Report& report)
      : catalogue_(catalogue), report_(report), tallies_(catalogue.models.size()) {}

  void run() {
    for (std::size_t model = 0; model < tallies_.size(); ++model) {
      if (report_.errors.size() <= limits::scenario_errors) {
        tally_of(model);
      }
    }
  }

 private:
  struct Tally {
    double parts = 0.0;
    std::size_t depth = 1;
    bool is_sound = true;
    std::string content;
  };

  /// Every world that a model serves finds the same faults, and only the first tells of them.
  void fail(Tally& tally, const Source& source, Diagnostic fault) {
    tally.is_sound = false;
    fault = source.blame(std::move(fault));
    const auto is_same = [&](const Diagnostic& told) {
      return told.id == fault.id && told.place == fault.place && told.file == fault.file;
    };
    if (std::ranges::none_of(report_.errors, is_same)) {
      report_.error(std::move(fault));
    }
  }

  void add_material(Tally& tally, const MaterialChoice& choice) {
    if (const MaterialPlan* material = catalogue_.material_of(choice)) {
      tally.content += material->content;
    } else if (choice) {
      fail(tally, choice.source,
           {.id = "model.unknown-material",
            .cause = "there is no material " + quote_briefly(choice.id),
            .remedy = catalogue_.materials.empty()
                          ? R"(add a "material" entity with that id)"
                          : suggest_name(choice.id, names_in(catalogue_.materials))});
    }
    tally.content += ';';
  }

  /// Gives how many parts it has.
  double add_inner(Tally& tally, const InnerModel& inner) {
    const auto found = catalogue_.model_places.find(inner.id);
    if (found == catalogue_.model_places.end()) {
      fail(tally, inner.source,
           {.id = "model.unknown-model",
            .cause = "there is no model " + quote_briefly(inner.id),
            .remedy = suggest_name(inner.id, names_in(catalogue_.model_places))});
      return 0.0;
    }
    if (const auto earlier = std::ranges::find(trail_, found->second); earlier != trail_.end()) {
      std::string circle;
      for (auto step = earlier; step != trail_.end(); ++step) {
        circle += catalogue_.models[*step].id + " -> ";
      }
      fail(tally, inner.source,
           {.id = "model.cycle",
            .cause = "the models go round: " + circle + inner.id,
            .remedy = "remove one of these parts"});
      return 0.0;
    }
    const Tally* other = trail_.size() < most_nested_models ? &tally_of(found->second) : nullptr;
    if (other == nullptr || (other->is_sound && other->depth >= most_nested_models)) {
      fail(tally, inner.source,
           {.id = "model.too-deep",
            .cause = fmt::format("models are nested more than {} deep", most_nested_models),
            .remedy = "list some of them side by side"});
      return 0.0;
    }
    tally.depth = std::max(tally.depth, other->depth + 1);
    tally.is_sound = tally.is_sound && other->is_sound;
    tally.content += catalogue_.models[found->second].digest;
    return other->parts;
  }

  const Tally& tally_of(std::size_t model) {
    if (tallies_[model]) {
      return *tallies_[model];
    }
    Catalogue::Entry& entry = catalogue_.models[model];
    Tally tally{.content = entry.id + ';' + entry.plan->content};
    trail_.push_back(model);
    add_material(tally, entry.plan->material);
    for (const PartPlan& part : entry.plan->parts) {
      add_material(tally, part.material);
      for (const auto& [trade, material] : part.trades) {
        add_material(tally, material);
      }
      const auto* inner = std::get_if<InnerModel>(&part.shape);
      double copies = inner != nullptr ? add_inner(tally, *inner) : 1.0;
      for (const PartRepeat& repeat : part.repeats) {
        copies *= repeat.count;
      }
      tally.parts += copies;
    }
    trail_.pop_back();
    if (tally.is_sound && tally.parts > most_parts) {
      fail(tally, entry.source,
           {.id = "model.part-count",
            .cause =
                fmt::format("comes to {:.0f} parts, and the limit is {}", tally.parts, most_parts),
            .remedy = "repeat fewer, or scatter a smaller model"});
    }
    entry.digest = tally.is_sound ? sha256_of(tally.content) : "";
    tally.content = {};
    return tallies_[model].emplace(std::move(tally));
  }

  Catalogue& catalogue_;
  Report& report_;
  std::vector<std::optional<Tally>> tallies_;
  std::vector<std::size_t> trail_;  ///< The models that are being tallied, outermost first.
};

}  // namespace

const MaterialPlan* Catalogue::material_of(const MaterialChoice& choice) const {
  const auto found = choice.id.empty() ? materials.end() : materials.find(choice.id);
  return found != materials.end() ? &found->second : choice.own.get();
}

ModelShelf::ModelShelf(PartSetup& setup) {
  auto catalogue = std::make_shared<Catalogue>();
  for (const Entity* entity : setup.entities()) {
    if (const auto* model = entity->as<ModelEntity>()) {
      catalogue->model_places[entity->id] = catalogue->models.size();
      catalogue->models.push_back({entity->id, entity->source, model->plan});
      slots_.emplace_back();
    } else if (const auto* material = entity->as<MaterialPlan>()) {
      catalogue->materials[entity->id] = *material;
    }
  }
  CatalogueAudit(*catalogue, setup.report()).run();
  catalogue_ = std::move(catalogue);
}

std::optional<std::size_t> ModelShelf::find(std::string_view id) const {
  const auto found = catalogue_->model_places.find(id);
  return found != catalogue_->model_places.end() ? std::optional(found->second) : std::nullopt;
}

std::vector<std::string> ModelShelf::ids() const {
  std::vector<std::string> all(catalogue_->models.size());
  std::ranges::transform(catalogue_->models, all.begin(), &Catalogue::Entry::id);
  return all;
}

ImposterChoice ModelShelf::imposter_of(std::size_t model) const {
  return catalogue_->models.at(model).plan->imposter;
}

std::shared_ptr<const Scenery> ModelShelf::scenery(std::size_t model) const {
  static WhileHeld<std::string, Scenery> built;
  const Catalogue::Entry& entry = catalogue_->models.at(model);
  if (entry.digest.empty()) {
    throw bad_input(entry.source.blame({.id = "model.at-fault",
                                        .cause = "cannot be built",
                                        .remedy = "correct its other errors"}));
  }
  Slot& slot = slots_[model];
  const std::scoped_lock lock(slot.turn);
  if (!slot.scenery) {
    slot.scenery = built.get(
        entry.digest, [&] { return std::make_shared<Scenery>(assemble(*catalogue_, entry)); });
  }
  return slot.scenery;
}

}  // namespace cantrip::models

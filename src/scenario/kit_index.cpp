#include "scenario/kit_index.hpp"

#include <fmt/core.h>

#include "core/text.hpp"

namespace cantrip {
namespace {

bool has_feature_named(std::span<const WorldFeature* const> features, std::string_view name) {
  return std::ranges::count(features, name, &WorldFeature::name) > 0;
}

Error misregistered(std::string cause) {
  return {ErrorKind::failed,
          {.id = "kit.registration",
           .cause = std::move(cause),
           .remedy = "correct the kit, or its line in src/kits/CMakeLists.txt"}};
}

}  // namespace

KitIndex::KitIndex(std::vector<Kit> kits, std::vector<EntityType> host_types)
    : kits_(std::move(kits)), host_types_(std::move(host_types)) {
  meaning_of(include_type);
  for (const EntityType& type : host_types_) {
    meaning_of(type.name).host_type = &type;
  }
  for (const Kit& kit : kits_) {
    for (const WorldType& world : kit.worlds) {
      if (find(world.name) != nullptr) {
        throw misregistered(fmt::format("the type '{}' is registered twice", world.name));
      }
      meaning_of(world.name).world = &world;
      world_types_.push_back(&world);
      list_features(world);
    }
    for (const WorldFeature& feature : kit.features) {
      for (const EntityType& type : feature.types) {
        meaning_of(type.name).homes.push_back({&type, &feature});
      }
    }
  }
}

KitIndex::Meaning& KitIndex::meaning_of(std::string_view name) {
  const auto [place, is_new] = meanings_.try_emplace(lower_case(name));
  if (is_new) {
    type_names_.emplace_back(name);
  }
  return place->second;
}

void KitIndex::list_features(const WorldType& world) {
  std::vector<const WorldFeature*>& listed = features_[&world];
  const auto is_listed = [&](std::string_view name) { return has_feature_named(listed, name); };
  for (const Kit& kit : kits_) {
    for (const WorldFeature& feature : kit.features) {
      const bool is_own = std::ranges::count(world.features, feature.name) > 0;
      const bool is_offered = is_own || feature.is_shared || !feature.needs.empty();
      if (is_offered && std::ranges::all_of(feature.needs, is_listed)) {
        listed.push_back(&feature);
      }
    }
  }
  for (const std::string_view name : world.features) {
    if (!is_listed(name)) {
      throw misregistered(fmt::format("the world '{}' cannot have its '{}'", world.name, name));
    }
  }
}

const KitIndex::Meaning* KitIndex::find(std::string_view type) const {
  const auto found = meanings_.find(lower_case(type));
  return found != meanings_.end() ? &found->second : nullptr;
}

KitIndex::Home KitIndex::home_in(const WorldType& world, const Meaning& meaning) const {
  for (const Home& home : meaning.homes) {
    if (std::ranges::count(features_of(world), home.feature) > 0) {
      return home;
    }
  }
  return {};
}

std::span<const WorldFeature* const> KitIndex::features_of(const WorldType& world) const {
  return features_.at(&world);
}

}  // namespace cantrip

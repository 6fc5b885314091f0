#pragma once

#include "scenario/kit_index.hpp"

namespace cantrip {

/// Where a world sits: in the scene, or on an entity of another world.
struct WorldTransform {
  dvec3 offset{0.0};
  float yaw = 0.0F;  ///< In degrees.
  std::optional<Phrase> anchor;
};

/// A root entity, or a world that was added because an entity needed it.
struct WorldPlan {
  const WorldType* type = nullptr;
  std::string id;
  std::string label;
  WorldTransform transform;
  bool shows_sky = false;
  bool has_focus = false;
  std::vector<const WorldFeature*> features;  ///< Those that are on, each after those it needs.
  Source source;
};

/// A scenario with its includes spliced in, and each entity read and given to its world.
struct Scenario {
  ScenarioFile file;
  std::string name;
  std::string group;  ///< Its heading in a list of scenarios.
  std::vector<WorldPlan> worlds;
  std::vector<Entity> entities;   ///< In order, without those of features that are off.
  std::vector<Path> other_files;  ///< On disk, that it includes or names.

  /// What is wrong with it so far. Whoever makes its worlds adds their faults, and throws them all.
  std::vector<Diagnostic> faults;

  /// If its file is in a native layout, where each entity of the converted list was in that.
  std::vector<std::string> native_places;

  /// Has the diagnostics that blame a place in the converted list name the file's own.
  void name_native_places(std::span<Diagnostic> diagnostics) const;

  /// The last entity that was read into a `Data`, or null.
  template <typename Data>
  const Entity* last() const {
    const auto found = std::find_if(entities.rbegin(), entities.rend(),
                                    [](const Entity& entity) { return entity.as<Data>(); });
    return found != entities.rend() ? &*found : nullptr;
  }
};

/// Gives the shipped scenario that has an id, if there is one.
using ShippedFinder = std::function<std::optional<ScenarioFile>(std::string_view id)>;

/// Throws only if `file` is not JSON, or is of another format. Warnings go to `report`.
Scenario gather_scenario(ScenarioFile file, const KitIndex& kits, const ShippedFinder& find_shipped,
                         Report& report);

/// Whether an id starts the paths of the scene's own parameters and stats.
bool is_host_id(std::string_view id);

}  // namespace cantrip

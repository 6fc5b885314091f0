#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fx/effect.hpp"
#include "scene/content.hpp"
#include "scene/scene_setup.hpp"
#include "scene/staged_action.hpp"

namespace cantrip {

/// The KIND of a document's format. Only a scenario may go without one, but any other file that
/// plainly forgot it is given its own kind, whose reader then says so.
std::string kind_of(const JsonNode& root);

/// Whether an id starts the paths of the scene's own parameters.
bool is_reserved_id(std::string_view id);

/// Reads an effect with every registered layer type, and refuses an id that the scene's own
/// parameters use.
Effect read_scene_effect(const JsonDocument& document,
                         const std::optional<PackageFolder>& folder = std::nullopt);

std::vector<Effect> shipped_effects(Report& report);

struct ShippedScenario {
  std::string id;
  std::string name;
  std::string group;
  std::vector<std::string> views;
};

/// It builds none of their worlds.
std::vector<ShippedScenario> shipped_scenarios(Report& report);

/// What a scene has to play with.
struct Library {
  std::shared_ptr<const Scenario> scenario;
  std::vector<Effect> effects;

  /// Of the effects as they were loaded. Of two with one id, the later replaced the earlier.
  std::vector<EffectSource> sources;

  /// The id of the effect that WHAT named, if it named one.
  std::optional<std::string> subject;

  /// Or else the action that it named.
  std::optional<StagedAction> action;

  /// Null if there is none.
  const Effect* find_effect(std::string_view id) const;
  std::vector<std::string> effect_ids() const;

  /// Those, and the ids of the starters that are not loaded.
  std::vector<std::string> known_ids() const;

  void add_or_replace(Effect effect);
  void remove_effect(std::string_view id);
};

/// The shipped effects, then the setup's own, whatever its WHAT names, and the starters that it
/// asks for.
Library load_library(const SceneSetup& setup, Report& report);

}  // namespace cantrip

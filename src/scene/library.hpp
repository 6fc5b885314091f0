#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fx/effect.hpp"
#include "scene/scenario.hpp"
#include "scene/scene_setup.hpp"

namespace cantrip {

/// The KIND of a document's format. Only a scenario may go without one, but any other file that
/// plainly forgot it is given its own kind, whose reader then says so.
std::string kind_of(const JsonNode& root);

/// Reads an effect with every registered layer type, and refuses an id that the scene's own
/// parameters use.
Effect read_scene_effect(const JsonDocument& document);

std::vector<Effect> shipped_effects(Report& report);

struct ShippedScenario {
  std::string id;
  Scenario scenario;
};

std::vector<ShippedScenario> shipped_scenarios(Report& report);

/// What a scene has to play with.
struct Library {
  Scenario scenario;
  std::vector<Effect> effects;

  /// The id of the effect that WHAT named, if it named one.
  std::optional<std::string> subject;

  /// Null if there is none.
  const Effect* find_effect(std::string_view id) const;
  std::vector<std::string> effect_ids() const;
};

/// The shipped effects, then the setup's own, and whatever its WHAT names.
Library load_library(const SceneSetup& setup, Report& report);

}  // namespace cantrip

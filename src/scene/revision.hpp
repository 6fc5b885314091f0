#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fx/effect.hpp"
#include "scene/character.hpp"
#include "scene/staged_action.hpp"

namespace cantrip {

struct Scenario;

/// What `Scene::revise` is to make of a scene. Making one is the part that can fail.
struct SceneRevision {
  std::vector<Effect> effects;       ///< Each replaces the one that has its id, or is added.
  std::vector<std::string> removed;  ///< The ids of effects.
  std::optional<Character> character;
  uint seed = 0;

  /// All that has happened, as a take's events in JSON, in order of time. The scene's own
  /// parameters start from their defaults, and an effect's from what they were set to throughout.
  std::vector<std::string> events;

  std::optional<StagedAction> action;  ///< Takes the place of the scene's, if that has one.

  /// Takes the place of the scene's. It must be sound: make a Scene of it first, to find out.
  std::shared_ptr<const Scenario> scenario;
};

enum class EventOutcome {
  played,
  refused,     ///< By the rules of casting.
  unplayable,  ///< It names what is no longer there, or a value that is no longer allowed.
};

}  // namespace cantrip

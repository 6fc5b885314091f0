// An action in a scene, whose cues play the scene's effects so that parameters and edits reach
// them.
#pragma once

#include "action/action.hpp"
#include "scene/effect_source.hpp"

namespace cantrip {

struct Library;
struct SceneSetup;

struct StagedAction {
  EffectSource source;
  Action recipe;                        ///< Its cues have no effects,
  std::vector<std::string> effect_ids;  ///< but each has the id of one.

  /// It points into `effects`. If one is missing from those, it has only its motion.
  std::shared_ptr<const Action> bound_to(std::span<const Effect> effects) const;
};

struct ActionReading {
  StagedAction action;

  /// What it names that the library did not have, and where each came from.
  std::vector<Effect> effects;
  std::vector<EffectSource> sources;
};

/// An id names one of the library's effects or a starter. The setup's own effects take the place of
/// those with their ids, and its character that of the model. What the library has read from a file
/// is not read again. Throws bad input.
ActionReading read_staged_action(EffectSource source, const Library& library,
                                 const SceneSetup& setup, Report& report);

}  // namespace cantrip

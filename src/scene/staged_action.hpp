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

  /// The files and the starters that were read for it, and where each came from.
  std::vector<Effect> effects;
  std::vector<EffectSource> sources;
};

/// Whether a model that the library's action has already is read again.
enum class ModelFrom { scene, disk };

/// An id names one of the library's effects or a starter. The setup's own effects take the place of
/// those with their ids, and its character that of the model. Throws bad input.
ActionReading read_staged_action(EffectSource source, const Library& library,
                                 const SceneSetup& setup, Report& report,
                                 ModelFrom model = ModelFrom::scene);

}  // namespace cantrip

#pragma once

#include <memory>
#include <vector>

#include "action/action.hpp"
#include "assets/seal.hpp"

namespace cantrip {

/// What the entry of some sealed files is.
struct SealedContent {
  std::shared_ptr<Action> action;  ///< Null if it is an effect.

  /// That effect, or else the action's own copies of all that it plays.
  std::vector<std::shared_ptr<Effect>> effects;

  const std::string& id() const { return action ? action->id : effects.front()->id(); }
};

/// Reads nothing but those files, and checks every variant. `folder` is where messages say that
/// they are. Throws bad input.
SealedContent read_sealed_content(const SealedFiles& sealed, const Path& folder, Report& report);

}  // namespace cantrip

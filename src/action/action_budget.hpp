#pragma once

#include <span>

#include "action/action_plan.hpp"

namespace cantrip {

/// An error for each cue that is over its effect's budget, and for the whole against the action's.
std::vector<Diagnostic> overruns_of(const Action& action, const ActionPlan& plan);

/// Reports those that come only with some variants chosen. `effects` holds all that its cues play.
/// Their choice is changed meanwhile, so nothing may be playing them.
void check_variants(const Action& action, std::span<Effect* const> effects, Report& report);

}  // namespace cantrip

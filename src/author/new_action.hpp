// Makes an action of one's own from a template.
#pragma once

#include "assets/model.hpp"
#include "schema/json_value.hpp"

namespace cantrip {

/// Of a model in its rest pose, at its file's own size.
vec3 size_at_rest(const Model& model);

/// Gives a template's cues the steps "gather" and "throw" of another model: its likeliest cast,
/// from its right hand, at a size that suits the stage. Their markers become the second step's
/// start.
void fit_action_to_model(JsonValue& action, const Model& model);

}  // namespace cantrip

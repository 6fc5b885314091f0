// What `check` tells of an action that has loaded.
#pragma once

#include "action/action_plan.hpp"
#include "author/action_dependencies.hpp"
#include "schema/json_writer.hpp"

namespace cantrip {

struct ActionFacts {
  Action action;  ///< Its cues have no effects.
  std::vector<std::string> effect_ids;
  ActionPlan plan;
  std::vector<ActionDependency> dependencies;
};

/// Loads the action's file as a scene with this setup would. Throws bad input.
ActionFacts facts_of_action(const std::string& file, SceneSetup setup, Report& report);

/// Adds the members `modelSize`, `times` and `dependencies` to an open object.
void write_action_facts(JsonWriter& out, const ActionFacts& facts);

void print_action_facts(const ActionFacts& facts);

/// Adds a member with each amount, under its key in a budget.
void write_cost(JsonWriter& out, std::string_view key, const Cost& cost);

}  // namespace cantrip

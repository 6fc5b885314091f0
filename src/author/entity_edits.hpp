// What an editor needs to know of the types of entity, and its edits to one entity's JSON.
#pragma once

#include "author/scenario_sheet.hpp"
#include "scenario/worlds.hpp"

namespace cantrip {

/// A type that can be added: one that is registered, a world's root, or `include`.
struct EntityKind {
  std::string group;
  std::string_view name;
  std::string_view help;
  JsonValue example;
};

/// Those of one group stand together. What the scenario's own worlds take comes first.
std::vector<EntityKind> entity_kinds(const Scenario& scenario);

/// What an entity may hold besides its `type`.
struct EntityMakeup {
  std::string_view help;
  const Schema* schema = nullptr;
  std::vector<EntityKey> names;  ///< Such as `id` and `of`.
  std::vector<EntityKey> keys;
  bool is_world = false;
};

EntityMakeup form_of(const JsonValue& entity, const Scenario& scenario);

/// Gives a new entity an `id` and a `name` that no other has, and a world if there is a choice.
void make_distinct(JsonValue& entity, const ScenarioSheet& sheet, const Scenario& scenario);

/// Whether it has a shot that stays put: a `camera`, or a `view` that follows nothing.
bool takes_shot(const JsonValue& entity);

/// Writes a shot of the scene as the entity would have to say it: in its world's frame, and above
/// the ground if it is `onGround`.
void write_shot(JsonValue& entity, const Shot& shot, const Worlds& worlds);

/// JSON as it is typed. What is not, and does not look meant to be, is text. Throws bad input.
JsonValue typed_json(std::string_view text);

}  // namespace cantrip

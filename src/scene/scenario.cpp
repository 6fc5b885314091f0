#include "scene/scenario.hpp"

#include <array>
#include <set>

#include <fmt/core.h>

#include "core/limits.hpp"
#include "core/text.hpp"

namespace cantrip {
namespace {

std::optional<dvec3> read_point(const JsonNode& node) {
  const auto numbers = node.numbers(3, max_coordinate);
  if (!numbers) {
    return std::nullopt;
  }
  return dvec3(numbers->at(0), numbers->at(1), numbers->at(2));
}

void read_only_one(const JsonNode& entity, bool& present) {
  if (present) {
    entity.error("scenario.repeated-entity", "is the second entity of a type that comes once",
                 "remove it");
  }
  present = true;
}

void read_stage(const JsonNode& entity, Scenario& scenario) {
  read_only_one(entity, scenario.has_stage);
}

void read_caster(const JsonNode& entity, Scenario& scenario) {
  read_only_one(entity, scenario.has_caster);
}

void read_view(const JsonNode& entity, Scenario& scenario) {
  scenario.views.push_back({entity.require("name").string().value_or(""), read_shot(entity)});
}

struct EntityType {
  std::string_view name;
  void (*read)(const JsonNode& entity, Scenario& scenario);
};

constexpr std::array<EntityType, 3> entity_types{
    {{"stage", read_stage}, {"caster", read_caster}, {"view", read_view}}};

void read_entity(const JsonNode& entity, Scenario& scenario) {
  std::array<std::string_view, entity_types.size()> names;
  std::ranges::transform(entity_types, names.begin(), &EntityType::name);
  if (const std::optional<std::size_t> type = entity.require("type").choice(names)) {
    entity_types.at(*type).read(entity, scenario);
  } else {
    entity.ignore_other_keys();
  }
}

void check_view_names(const JsonNode& entities, const Scenario& scenario) {
  std::set<std::string> seen;
  for (const NamedView& view : scenario.views) {
    if (!seen.insert(lower_case(view.name)).second && !view.name.empty()) {
      entities.error("scenario.repeated-view", fmt::format("two views are named '{}'", view.name),
                     "rename one");
    }
  }
}

}  // namespace

Shot read_shot(const JsonNode& node) {
  const std::optional<dvec3> eye = read_point(node.require("pos"));
  const std::optional<dvec3> target = read_point(node.require("look"));
  Shot shot{.fov = node["fov"].number(min_fov, max_fov)};
  if (eye && target) {
    shot.eye = *eye;
    shot.target = *target;
  }
  if (shot.eye == shot.target) {
    node.error("camera.no-direction", "pos and look are the same point", "move one of them");
  }
  return shot;
}

Scenario read_scenario(const JsonDocument& document) {
  const JsonNode root = document.root();
  if (root["format"]) {
    root.expect_format("scenario");
  }
  Scenario scenario{.name = root["name"].string().value_or("")};
  const JsonNode list = root.require("entities");
  const std::vector<JsonNode> entities = list.items();
  if (entities.size() > limits::entities) {
    list.error(
        "scenario.too-many-entities",
        fmt::format("has {} entities, and the limit is {}", entities.size(), limits::entities),
        "remove some");
  } else {
    for (const JsonNode& entity : entities) {
      read_entity(entity, scenario);
    }
    check_view_names(list, scenario);
  }
  document.finish();
  return scenario;
}

}  // namespace cantrip

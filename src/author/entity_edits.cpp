#include "author/entity_edits.hpp"

#include <set>

#include <fmt/core.h>

#include "core/text.hpp"
#include "scene/scenario.hpp"

namespace cantrip {
namespace {

constexpr std::string_view any_text = R"({"type": "string"})";
constexpr std::string_view any_json = "{}";
constexpr std::string_view include_help = "Splices in another scenario's entities";

constexpr EntityKey id_key{"id", "What expressions, views and other entities call it", any_text};
constexpr EntityKey label_key{"label", "What labels and lists show", any_text};
constexpr EntityKey of_key{"of", "The id of its world, where more than one could take it",
                           any_text};

constexpr auto keys_of_include = std::to_array<EntityKey>({
    {"scenario", "A shipped id, or a path from this file", any_text},
    {"as", "A new id for its world, or an object of old ids and new", any_json},
    {"skip", "Types to leave out. A * ends a pattern", any_json},
    {"only", "The only types to take", any_json},
    {"root", "Keys that overrule those of its world's root", any_json},
});

constexpr auto keys_of_root = std::to_array<EntityKey>({
    {"features", "Turns features on or off by name", any_json},
    {"layer", "Its transform, and whether it has the sky and the focus", any_json},
});

std::vector<const WorldPlan*> worlds_that_take(const KitIndex::Meaning& meaning,
                                               const Scenario& scenario) {
  std::vector<const WorldPlan*> worlds;
  for (const WorldPlan& world : scenario.worlds) {
    if (scene_kits().home_in(*world.type, meaning).type != nullptr) {
      worlds.push_back(&world);
    }
  }
  return worlds;
}

/// Of a kit's type: the one that the entity's world has.
KitIndex::Home home_of_entity(const KitIndex::Meaning& meaning, std::string_view world_id,
                              const Scenario& scenario) {
  for (const WorldPlan* world : worlds_that_take(meaning, scenario)) {
    if (world_id.empty() || world->id == world_id) {
      return scene_kits().home_in(*world->type, meaning);
    }
  }
  return meaning.homes.front();
}

JsonValue bare_entity(std::string_view type) {
  JsonValue entity = JsonValue::object();
  entity.set("type", JsonValue::of_text(type));
  return entity;
}

/// "hill" becomes "hill2", and that "hill3".
void make_unused(JsonValue& name, std::string_view gap, const std::set<std::string>& taken) {
  const std::string stem = name.text.substr(0, name.text.find_last_not_of("0123456789 ") + 1);
  for (int number = 2; taken.contains(lower_case(name.text)); ++number) {
    name.text = fmt::format("{}{}{}", stem, gap, number);
  }
}

JsonValue point_in_centimetres(dvec3 point) {
  JsonValue json = JsonValue::array();
  for (int axis = 0; axis < 3; ++axis) {
    json.children.push_back(JsonValue::of_number(std::round(point[axis] * 100.0) / 100.0 + 0.0));
  }
  return json;
}

const World* frame_of_shot(const JsonValue& entity, const Worlds& worlds) {
  if (const JsonValue* from = entity.find("from")) {
    for (const JsonValue& id : from->is_array() ? from->children : std::vector{*from}) {
      if (const World* world = worlds.find(id.text)) {
        return world;
      }
    }
  }
  return worlds.find(entity.text_of("of"));
}

}  // namespace

std::vector<EntityKind> entity_kinds(const Scenario& scenario) {
  std::vector<EntityKind> own;
  std::vector<EntityKind> hosts;
  std::vector<EntityKind> worlds;
  std::vector<EntityKind> others;
  for (const std::string& name : scene_kits().type_names()) {
    const KitIndex::Meaning* meaning = scene_kits().find(name);
    if (name == include_type) {
      JsonValue example = bare_entity(name);
      example.set("scenario", JsonValue::of_text(""));
      hosts.push_back({"Any scenario", include_type, include_help, std::move(example)});
    } else if (meaning->world != nullptr) {
      worlds.push_back({"Worlds", name, meaning->world->help, bare_entity(name)});
    } else if (const EntityType* type = meaning->host_type) {
      hosts.push_back({"Any scenario", name, type->help, JsonValue::parse(type->example)});
    } else {
      const KitIndex::Home home = home_of_entity(*meaning, "", scenario);
      const bool is_own = !worlds_that_take(*meaning, scenario).empty();
      (is_own ? own : others)
          .push_back({is_own ? "For its worlds" : "For other worlds", name, home.type->help,
                      JsonValue::parse(home.type->example)});
    }
  }
  for (std::vector<EntityKind>* more : {&hosts, &worlds, &others}) {
    std::ranges::move(*more, std::back_inserter(own));
  }
  return own;
}

EntityMakeup form_of(const JsonValue& entity, const Scenario& scenario) {
  const KitIndex::Meaning* meaning = scene_kits().find(entity.text_of("type"));
  if (equal_ignoring_case(entity.text_of("type"), include_type)) {
    return {.help = include_help, .keys = {keys_of_include.begin(), keys_of_include.end()}};
  }
  if (meaning == nullptr) {
    return {};
  }
  EntityMakeup form{.names = {id_key, label_key}};
  if (const WorldType* world = meaning->world) {
    form.help = world->help;
    form.keys.assign(keys_of_root.begin(), keys_of_root.end());
    form.is_world = true;
    return form;
  }
  const EntityType& type = meaning->host_type != nullptr
                               ? *meaning->host_type
                               : *home_of_entity(*meaning, entity.text_of("of"), scenario).type;
  form.help = type.help;
  form.schema = type.schema;
  form.keys = type.keys;
  if ((meaning->host_type == nullptr || type.takes_world) && scenario.worlds.size() > 1) {
    form.names.push_back(of_key);
  }
  return form;
}

void make_distinct(JsonValue& entity, const ScenarioSheet& sheet, const Scenario& scenario) {
  const KitIndex::Meaning* meaning = scene_kits().find(entity.text_of("type"));
  if (meaning == nullptr) {
    return;
  }
  std::set<std::string> ids;
  std::set<std::string> names;
  for (const SheetEntity& other : sheet.entities()) {
    ids.insert(lower_case(other.json->text_of("id")));
    names.insert(lower_case(other.json->text_of("name")));
  }
  for (const WorldPlan& world : scenario.worlds) {
    ids.insert(lower_case(world.id));
  }
  if (meaning->world != nullptr && entity.find("id") == nullptr &&
      ids.contains(lower_case(meaning->world->name))) {
    entity.set("id", JsonValue::of_text(meaning->world->name));
  }
  if (!entity.text_of("id").empty()) {
    make_unused(*entity.find("id"), "", ids);
  }
  if (!entity.text_of("name").empty()) {
    make_unused(*entity.find("name"), " ", names);
  }
  const std::vector<const WorldPlan*> takers = worlds_that_take(*meaning, scenario);
  if (takers.size() > 1 && entity.find("of") == nullptr) {
    entity.set("of", JsonValue::of_text(takers.front()->id));
  }
}

bool takes_shot(const JsonValue& entity) {
  const std::string_view type = entity.text_of("type");
  return equal_ignoring_case(type, "camera") ||
         (equal_ignoring_case(type, "view") && entity.find("follow") == nullptr);
}

void write_shot(JsonValue& entity, const Shot& shot, const Worlds& worlds) {
  const World* world = frame_of_shot(entity, worlds);
  const JsonValue* flag = entity.find("onGround");
  const bool is_on_ground = flag != nullptr && flag->number != 0.0;
  for (const auto& [key, point] : {std::pair("pos", shot.eye), std::pair("look", shot.target)}) {
    dvec3 own = world != nullptr ? world->moment.from_scene(point) : point;
    own.y = is_on_ground ? point.y - worlds.under(point).position.y : own.y;
    entity.set(key, point_in_centimetres(own));
  }
  if (shot.fov) {
    entity.set("fov", JsonValue::of_number(as_written(*shot.fov)));
  }
}

JsonValue typed_json(std::string_view text) {
  try {
    return JsonValue::parse(text);
  } catch (const Error&) {
    const std::size_t start = text.find_first_not_of(" \t\r\n");
    if (start != std::string_view::npos &&
        std::string_view("[{\"").find(text[start]) != std::string_view::npos) {
      throw;
    }
  }
  return JsonValue::of_text(text);
}

}  // namespace cantrip

#include "scenario/native/adopt.hpp"

#include <charconv>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "core/limits.hpp"
#include "scenario/limits.hpp"
#include "scenario/native/embedded_json.hpp"

namespace cantrip {
namespace {

/// A place in a converted scenario: "entities[3]" and then the rest.
struct EntityPlace {
  std::size_t index = 0;
  std::string rest;
};

std::optional<EntityPlace> entity_place(std::string_view place) {
  constexpr std::string_view start = "entities[";
  if (!place.starts_with(start)) {
    return std::nullopt;
  }
  EntityPlace found{.rest = std::string(place.substr(place.find(']') + 1))};
  std::from_chars(place.data() + start.size(), place.data() + place.size(), found.index);
  return found;
}

/// The root has no origin of its own.
std::string native_place(const std::string& origin, std::string_view rest) {
  return (origin.empty() ? "root" : origin) + std::string(rest);
}

void keep_in_comment(JsonValue& object, const JsonValue& unused) {
  const JsonValue* comment = object.find("$comment");
  std::string words = comment == nullptr     ? ""
                      : comment->is_string() ? comment->text
                                             : comment->dump();
  words += fmt::format("{}Not used: {} = {}", words.empty() ? "" : ". ", unused.key, unused.dump());
  object.set("$comment", JsonValue::of_text(words));
}

/// Moves the member at `path`, such as ".parts[2].size", into its object's comment, if it is there.
bool set_aside(JsonValue& value, std::string_view path) {
  if (path.starts_with('[')) {
    std::size_t index = 0;
    std::from_chars(path.data() + 1, path.data() + path.size(), index);
    return index < value.children.size() &&
           set_aside(value.children[index], path.substr(path.find(']') + 1));
  }
  path.remove_prefix(1);
  if (const JsonValue* member = value.find(path)) {
    const JsonValue unused = *member;
    value.erase(path);
    keep_in_comment(value, unused);
    return true;
  }
  const std::size_t end = path.find_first_of(".[");
  JsonValue* inner = end != std::string_view::npos ? value.find(path.substr(0, end)) : nullptr;
  return inner != nullptr && set_aside(*inner, path.substr(end));
}

bool has_unregistered_type(const JsonValue& entity, const KitIndex& kits) {
  const std::string_view type = entity.text_of("type");
  return !type.empty() && kits.find(type) == nullptr;
}

/// Whether no kit reads it. A world that has no kit has its own meaning for a name such as `prop`,
/// so it is not taken for the type of that name which any world can have.
bool is_unread(const JsonValue& entity, const JsonValue& root, const KitIndex& kits) {
  const KitIndex::Meaning* meaning = kits.find(entity.text_of("type"));
  if (meaning == nullptr || !has_unregistered_type(root, kits)) {
    return has_unregistered_type(entity, kits);
  }
  return std::ranges::all_of(kits.world_types(), [&](const WorldType* world) {
    return kits.home_in(*world, *meaning).type != nullptr;
  });
}

/// What this version can read of it. With its root gone, the entities find a world of their own.
EntityList readable_part(const EntityList& list, const KitIndex& kits) {
  EntityList part{.scenario = list.scenario};
  const std::vector<JsonValue> all = std::exchange(part.scenario.find("entities")->children, {});
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (!is_unread(all[index], all.front(), kits)) {
      JsonValue& entity = part.scenario.find("entities")->children.emplace_back(all[index]);
      part.origins.push_back(list.origins[index]);
      if (has_unregistered_type(all.front(), kits)) {
        entity.erase("of");
      }
    }
  }
  return part;
}

Scenario gather_list(const EntityList& list, const ScenarioFile& file, const KitIndex& kits,
                     const ShippedFinder& find_shipped, Report& report) {
  return gather_scenario({file.file, list.scenario.dump(), file.is_on_disk}, kits, find_shipped,
                         report);
}

/// Asks the readers which keys of one entity they do not know. Each place is from that entity.
std::vector<Diagnostic> unread_keys_of(JsonValue entity, const JsonValue& root,
                                       const KitIndex& kits, const ScenarioFile& file) {
  if (is_unread(entity, root, kits)) {
    return {};
  }
  std::vector<JsonValue> entities;
  if (has_unregistered_type(root, kits)) {
    entity.erase("of");
  } else if (entity != root) {
    entities.push_back(root);
  }
  entities.push_back(std::move(entity));
  const std::size_t own = entities.size() - 1;
  EntityList alone{.scenario = JsonValue::object()};
  alone.scenario.set("entities", JsonValue::array(std::move(entities)));

  Report ignored;
  std::vector<Diagnostic> unread;
  const ShippedFinder none_shipped = [](std::string_view) { return std::nullopt; };
  for (const Diagnostic& fault : gather_list(alone, file, kits, none_shipped, ignored).faults) {
    const std::optional<EntityPlace> place = entity_place(fault.place);
    if (fault.id == "json.unknown-key" && fault.file == file.file && place && place->index == own) {
      unread.emplace_back(fault).place = place->rest;
    }
  }
  return unread;
}

/// A key that many entities of one type have is listed once.
void set_aside_unread_keys(EntityList& list, const KitIndex& kits, const ScenarioFile& file,
                           Report& report) {
  std::set<std::string> listed;
  std::vector<JsonValue>& entities = list.scenario.find("entities")->children;
  for (std::size_t index = 0; index < entities.size(); ++index) {
    JsonValue& entity = entities[index];
    const std::string type(entity.text_of("type"));
    for (const Diagnostic& unread : unread_keys_of(entity, entities.front(), kits, file)) {
      if (set_aside(entity, unread.place) && listed.insert(type + unread.place).second) {
        report.warn({"native.unused-key", file.file,
                     native_place(list.origins[index], unread.place),
                     fmt::format("is not used by the type {}", type), unread.remedy});
      }
    }
  }
}

/// A native file is held as values, several times over, so it has a limit of its own.
void refuse_too_many_values(const ScenarioFile& file) {
  const auto commas = static_cast<std::size_t>(std::ranges::count(file.text, ','));
  if (commas > limits::native_values) {
    throw bad_input(
        {.id = "native.too-large",
         .file = file.file,
         .cause = fmt::format("has about {} values, and the limit of a native file is {}", commas,
                              limits::native_values),
         .remedy = "remove some"});
  }
}

void warn_of_unregistered_types(const EntityList& list, const KitIndex& kits,
                                const ScenarioFile& file, Report& report) {
  std::vector<std::string_view> types;
  const std::vector<JsonValue>& entities = list.scenario.find("entities")->children;
  for (const JsonValue& entity : entities) {
    if (is_unread(entity, entities.front(), kits) &&
        std::ranges::count(types, entity.text_of("type")) == 0) {
      types.push_back(entity.text_of("type"));
    }
  }
  if (!types.empty()) {
    report.warn(
        {.id = "native.unused-type",
         .file = file.file,
         .cause = fmt::format("no kit has the type{} {}", types.size() > 1 ? "s" : "",
                              fmt::join(types, ", ")),
         .remedy =
             "the native file runs without them, and a list of entities does not load with them"});
  }
}

}  // namespace

std::optional<JsonValue> native_data(const ScenarioFile& file, const KitIndex& kits) {
  if (is_page_or_script(file.file)) {
    refuse_too_many_values(file);
    return embedded_json(file, [&](const JsonValue& value) { return is_native(value, kits); });
  }
  // A list of entities may be large, so it is not kept as values only to be looked at.
  Report ignored;
  const JsonDocument document(file.text, file.file, ignored);
  JsonValue keys = JsonValue::object();
  for (const JsonNode& member : document.root().members()) {
    keys.children.emplace_back().key = member.key();
  }
  if (!is_native(keys, kits)) {
    return std::nullopt;
  }
  refuse_too_many_values(file);
  return JsonValue::parse(file.text, file.file);
}

EntityList adopt_native(const JsonValue& native, const NativeLayout& layout, const KitIndex& kits,
                        const ScenarioFile& file, Report& report) {
  EntityList list = to_entities(native, layout, kits, file.file);
  if (list.origins.size() > limits::entities) {
    throw bad_input({.id = "scenario.too-many-entities",
                     .file = file.file,
                     .place = list.origins[limits::entities],
                     .cause = fmt::format("is past the limit of {} entities", limits::entities),
                     .remedy = "remove some"});
  }
  if (const auto place = first_difference(native, to_native(list, layout, kits))) {
    throw bad_input({.id = "native.not-reversible",
                     .file = file.file,
                     .place = place->substr(place->starts_with('.') ? 1 : 0),
                     .cause = "would not convert back as it is",
                     .remedy = "rename this key, or remove it"});
  }
  for (const JsonValue& member : list.rest.children) {
    const bool is_blank = member.kind == JsonKind::null ||
                          ((member.is_array() || member.is_object()) && member.children.empty());
    if (member.key == "$schema" || is_blank) {
      continue;
    }
    keep_in_comment(list.scenario, member);
    if (member.key != "$comment") {
      report.warn({"native.unused-key", file.file, member.key, "is not used",
                   fmt::format("it is no key of the {} layout", layout.world)});
    }
  }
  set_aside_unread_keys(list, kits, file, report);
  warn_of_unregistered_types(list, kits, file, report);
  return list;
}

void Scenario::name_native_places(std::span<Diagnostic> diagnostics) const {
  for (Diagnostic& diagnostic : diagnostics) {
    const std::optional<EntityPlace> place = entity_place(diagnostic.place);
    if (diagnostic.file == file.file && place && place->index < native_places.size()) {
      diagnostic.place = native_place(native_places[place->index], place->rest);
    }
  }
}

Scenario gather_any_scenario(ScenarioFile file, const KitIndex& kits,
                             const ShippedFinder& find_shipped, Report& report) {
  const std::optional<JsonValue> native = native_data(file, kits);
  if (!native) {
    return gather_scenario(std::move(file), kits, find_shipped, report);
  }
  const NativeLayout& layout = layout_of(*native, kits);
  const EntityList part = readable_part(adopt_native(*native, layout, kits, file, report), kits);
  Scenario scenario = gather_list(part, file, kits, find_shipped, report);
  scenario.native_places = part.origins;
  if (scenario.worlds.empty()) {
    scenario.faults.push_back(
        {.id = "native.no-world",
         .file = file.file,
         .cause = fmt::format("is of the {} world, which no kit has", layout.world),
         .remedy = "'cantrip import scenario' can still convert it"});
  }
  scenario.file = std::move(file);
  return scenario;
}

}  // namespace cantrip

#include "scenario/native/adopt.hpp"

#include <charconv>
#include <utility>

#include <fmt/format.h>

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

/// The same place in the native file.
std::string native_place(const std::string& place, const EntityList& list) {
  const std::optional<EntityPlace> found = entity_place(place);
  if (!found || found->index >= list.origins.size()) {
    return place;
  }
  const std::string& origin = list.origins[found->index];
  return (origin.empty() ? "root" : origin) + found->rest;
}

void keep_in_comment(JsonValue& object, const JsonValue& unused) {
  const JsonValue* comment = object.find("$comment");
  std::string words = comment == nullptr     ? ""
                      : comment->is_string() ? comment->text
                                             : comment->dump();
  words += fmt::format("{}Not used: {} = {}", words.empty() ? "" : ". ", unused.key, unused.dump());
  object.set("$comment", JsonValue::of_text(words));
}

/// Moves the member at `path`, such as ".sun.size", into its object's comment. In a list it does so
/// for each item. Says how many it moved.
std::size_t set_aside(JsonValue& value, std::string_view path) {
  std::size_t moved = 0;
  if (path.starts_with('[')) {
    for (JsonValue& item : value.children) {
      moved += value.is_array() ? set_aside(item, path.substr(path.find(']') + 1)) : 0;
    }
    return moved;
  }
  path.remove_prefix(1);
  if (const JsonValue* member = value.find(path)) {
    const JsonValue unused = *member;
    value.erase(path);
    keep_in_comment(value, unused);
    return 1;
  }
  const std::size_t end = path.find_first_of(".[");
  JsonValue* inner = end != std::string_view::npos ? value.find(path.substr(0, end)) : nullptr;
  return inner != nullptr ? set_aside(*inner, path.substr(end)) : 0;
}

bool has_unregistered_type(const JsonValue& entity, const KitIndex& kits) {
  const std::string_view type = entity.text_of("type");
  return !type.empty() && kits.find(type) == nullptr;
}

/// What this version can read of it. With its root gone, the entities find a world of their own.
EntityList readable_part(const EntityList& list, const KitIndex& kits) {
  EntityList part{.scenario = list.scenario};
  const std::vector<JsonValue> all = std::exchange(part.scenario.find("entities")->children, {});
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (!has_unregistered_type(all[index], kits)) {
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

/// The readers say which keys they do not know. They stop at a limit, so this goes round again.
void set_aside_unread_keys(EntityList& list, const KitIndex& kits, const ScenarioFile& file,
                           Report& report) {
  const ShippedFinder none_shipped = [](std::string_view) { return std::nullopt; };
  for (bool has_moved = true; std::exchange(has_moved, false);) {
    const EntityList part = readable_part(list, kits);
    Report ignored;
    for (const Diagnostic& fault : gather_list(part, file, kits, none_shipped, ignored).faults) {
      const std::optional<EntityPlace> place = entity_place(fault.place);
      if (fault.id != "json.unknown-key" || fault.file != file.file || !place) {
        continue;
      }
      const std::string_view type =
          part.scenario.find("entities")->children[place->index].text_of("type");
      std::size_t moved = 0;
      for (JsonValue& entity : list.scenario.find("entities")->children) {
        moved += entity.text_of("type") == type ? set_aside(entity, place->rest) : 0;
      }
      if (moved > 0) {
        has_moved = true;
        const std::string others = moved > 1 ? fmt::format(", here or in {} more", moved - 1) : "";
        report.warn({"native.unused-key", file.file, native_place(fault.place, part),
                     "is not used" + others, fault.remedy});
      }
    }
  }
}

void warn_of_unregistered_types(const EntityList& list, const KitIndex& kits,
                                const ScenarioFile& file, Report& report) {
  std::vector<std::string_view> types;
  for (const JsonValue& entity : list.scenario.find("entities")->children) {
    if (has_unregistered_type(entity, kits) &&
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
    return embedded_json(file, [&](const JsonValue& value) { return is_native(value, kits); });
  }
  // A list of entities may be large, so it is not kept as values only to be looked at.
  Report ignored;
  const JsonDocument document(file.text, file.file, ignored);
  JsonValue keys = JsonValue::object();
  for (const JsonNode& member : document.root().members()) {
    keys.children.emplace_back().key = member.key();
  }
  return is_native(keys, kits) ? std::optional(JsonValue::parse(file.text, file.file))
                               : std::nullopt;
}

EntityList adopt_native(const JsonValue& native, const NativeLayout& layout, const KitIndex& kits,
                        const ScenarioFile& file, Report& report) {
  EntityList list = to_entities(native, layout, kits, file.file);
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
                   fmt::format("it is no key of a {} file", layout.world)});
    }
  }
  set_aside_unread_keys(list, kits, file, report);
  warn_of_unregistered_types(list, kits, file, report);
  return list;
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
  for (Diagnostic& fault : scenario.faults) {
    fault.place = fault.file == file.file ? native_place(fault.place, part) : fault.place;
  }
  for (Entity& entity : scenario.entities) {
    Source& source = entity.source;
    source.place = source.file == file.file ? native_place(source.place, part) : source.place;
  }
  if (scenario.worlds.empty()) {
    scenario.faults.push_back(
        {.id = "native.no-world",
         .file = file.file,
         .cause = fmt::format("is of a {} world, which no kit has", layout.world),
         .remedy = "'cantrip import scenario' can still convert it"});
  }
  scenario.file = std::move(file);
  return scenario;
}

}  // namespace cantrip

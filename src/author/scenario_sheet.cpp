#include "author/scenario_sheet.hpp"

#include <unordered_map>
#include <utility>

#include "author/action_edits.hpp"
#include "author/merge.hpp"
#include "scene/scenario.hpp"

namespace cantrip {
namespace {

constexpr std::size_t widest_entity_line = 116;

bool has_inner_notes(const JsonValue& value) {
  return std::ranges::any_of(value.children, [](const JsonValue& child) {
    return !child.notes.empty() || has_inner_notes(child);
  });
}

/// Its lines, with no end to the last.
void write_entity_lines(std::string& out, const JsonValue& entity) {
  constexpr std::string_view indent = "    ";
  const std::string flat = entity.dump();
  if (flat.size() <= widest_entity_line && !has_inner_notes(entity) && entity.is_object()) {
    for (const std::string& note : entity.notes) {
      out.append(indent).append("// ").append(note).append("\n");
    }
    out.append(indent).append("{ ").append(flat, 1, flat.size() - 2).append(" }");
    return;
  }
  const std::string lines = entity.file_text();
  out += indent;
  for (const char character : std::string_view(lines).substr(0, lines.size() - 1)) {
    out += character;
    out += character == '\n' ? indent : "";
  }
}

bool is_same_entity(const SheetEntity& left, const SheetEntity& right) {
  return left.json == right.json || *left.json == *right.json;
}

/// Says whether it changed any.
bool move_names(JsonValue& value, const std::function<bool(std::string&)>& move_name) {
  bool has_moved = value.is_string() && move_name(value.text);
  for (JsonValue& child : value.children) {
    const bool is_a_name = child.key == "type" || child.key == "id" || child.key == "label" ||
                           child.key == "name" || child.key == "as" || child.key == "of";
    const bool is_shipped = child.key == "scenario" && shipped_scenario_file(child.text);
    has_moved |= !is_a_name && !is_shipped && move_names(child, move_name);
  }
  return has_moved;
}

}  // namespace

std::array<Path, 3> files_meant_by(std::string name, const Path& folder) {
  std::ranges::replace(name, '\\', '/');
  const auto with = [&](const char* ending) {
    return (folder / (name + ending)).lexically_normal();
  };
  return {with(""), with(".scenario.json"), with(".json")};
}

ScenarioSheet::ScenarioSheet(JsonValue file) : head(std::move(file)) {
  JsonValue* listed = head.find("entities");
  if (listed == nullptr) {
    listed = &head.set("entities", JsonValue::array());
  }
  entities_.reserve(listed->children.size());
  for (JsonValue& entity : std::exchange(listed->children, {})) {
    insert(entities_.size(), std::move(entity));
  }
}

std::optional<std::size_t> ScenarioSheet::place_of(EntityTag tag) const {
  const auto found = std::ranges::find(entities_, tag, &SheetEntity::tag);
  return found != entities_.end() ? std::optional<std::size_t>(found - entities_.begin())
                                  : std::nullopt;
}

const JsonValue* ScenarioSheet::find(EntityTag tag) const {
  const std::optional<std::size_t> place = place_of(tag);
  return place ? entities_[*place].json.get() : nullptr;
}

std::vector<SheetEntity>::iterator ScenarioSheet::existing(EntityTag tag) {
  const auto found = std::ranges::find(entities_, tag, &SheetEntity::tag);
  if (found == entities_.end()) {
    throw bad_input({.id = "editor.no-entity",
                     .cause = "that entity is no longer in the scenario",
                     .remedy = "select another"});
  }
  return found;
}

EntityTag ScenarioSheet::insert(std::size_t place, JsonValue entity) {
  entities_.insert(entities_.begin() + static_cast<std::ptrdiff_t>(place),
                   {++last_tag_, std::make_shared<const JsonValue>(std::move(entity))});
  return last_tag_;
}

void ScenarioSheet::change(EntityTag tag, const std::function<void(JsonValue&)>& edit) {
  SheetEntity& entity = *existing(tag);
  JsonValue changed = *entity.json;
  edit(changed);
  entity.json = std::make_shared<const JsonValue>(std::move(changed));
}

void ScenarioSheet::move(EntityTag tag, std::size_t place) {
  const auto from = existing(tag);
  SheetEntity moved = std::move(*from);
  entities_.erase(from);
  entities_.insert(
      entities_.begin() + static_cast<std::ptrdiff_t>(std::min(place, entities_.size())),
      std::move(moved));
}

void ScenarioSheet::remove(EntityTag tag) {
  entities_.erase(existing(tag));
}

void ScenarioSheet::move_paths(const Path& from, const Path& to, std::span<const Path> named) {
  std::error_code is_new;
  if (named.empty() || std::filesystem::equivalent(from / ".", to / ".", is_new)) {
    return;
  }
  const auto move_name = [&](std::string& name) {
    for (const Path& file : files_meant_by(name, from)) {
      const auto is_it = [&](const Path& other) {
        std::error_code is_gone;
        return other.filename() == file.filename() &&
               std::filesystem::equivalent(other, file, is_gone);
      };
      if (Path(name).is_relative() && std::ranges::any_of(named, is_it)) {
        name = name_from(to / ".", file);
        return true;
      }
    }
    return false;
  };
  for (SheetEntity& entity : entities_) {
    if (JsonValue moved = *entity.json; move_names(moved, move_name)) {
      entity.json = std::make_shared<const JsonValue>(std::move(moved));
    }
  }
}

std::string ScenarioSheet::text() const {
  constexpr std::string_view opening = "\n  \"entities\": [";
  const std::string frame = head.file_text();
  const std::size_t middle = frame.find(opening) + opening.size();
  std::string out = frame.substr(0, middle);
  for (const SheetEntity& entity : entities_) {
    const bool is_first = &entity == entities_.data();
    // A comment starts a paragraph.
    out += is_first ? "\n" : entity.json->notes.empty() ? ",\n" : ",\n\n";
    write_entity_lines(out, *entity.json);
  }
  return out + (entities_.empty() ? "" : "\n  ") + frame.substr(middle);
}

bool ScenarioSheet::is_same_as(const ScenarioSheet& other) const {
  return head == other.head && std::ranges::equal(entities_, other.entities_, is_same_entity);
}

void ScenarioSheet::tag_like(const ScenarioSheet& other) {
  if (entities_.size() != other.entities_.size()) {
    return;
  }
  for (std::size_t place = 0; place < entities_.size(); ++place) {
    entities_[place].tag = other.entities_[place].tag;
  }
  last_tag_ = other.last_tag_;
}

std::optional<ScenarioSheet> ScenarioSheet::merged_with(const ScenarioSheet& base,
                                                        const ScenarioSheet& theirs) const {
  const bool keeps_entities = std::ranges::equal(entities_, base.entities_, is_same_entity);
  const auto is_same_type = [](const SheetEntity& left, const SheetEntity& right) {
    return left.json->text_of("type") == right.json->text_of("type");
  };
  if (!keeps_entities && !std::ranges::equal(base.entities_, theirs.entities_, is_same_type)) {
    return std::nullopt;
  }
  ScenarioSheet both = keeps_entities ? theirs : *this;
  both.head = merged(base.head, head, theirs.head);
  std::unordered_map<EntityTag, std::size_t> changed_places;
  for (std::size_t place = 0; !keeps_entities && place < base.entities_.size(); ++place) {
    if (!is_same_entity(base.entities_[place], theirs.entities_[place])) {
      changed_places[base.entities_[place].tag] = place;
    }
  }
  for (SheetEntity& entity : both.entities_) {
    if (const auto found = changed_places.find(entity.tag); found != changed_places.end()) {
      entity.json = std::make_shared<const JsonValue>(
          merged(*base.entities_[found->second].json, *entity.json,
                 *theirs.entities_[found->second].json));
    }
  }
  return both;
}

}  // namespace cantrip

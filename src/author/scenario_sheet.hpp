#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "core/files.hpp"
#include "schema/json_value.hpp"

namespace cantrip {

/// Names an entity through edits and moves. No file holds it, and 0 is none.
using EntityTag = std::uint32_t;

struct SheetEntity {
  EntityTag tag = 0;
  std::shared_ptr<const JsonValue> json;
};

/// A scenario's file, to be edited. Copies share the entities that neither has changed, so a long
/// history of a large file stays small.
class ScenarioSheet {
 public:
  explicit ScenarioSheet(JsonValue file);

  /// The file with an empty list of entities.
  JsonValue head;

  std::span<const SheetEntity> entities() const { return entities_; }
  std::optional<std::size_t> place_of(EntityTag tag) const;

  /// Null if there is none.
  const JsonValue* find(EntityTag tag) const;

  EntityTag insert(std::size_t place, JsonValue entity);

  // Each of these throws bad input if there is no such entity.
  void change(EntityTag tag, const std::function<void(JsonValue&)>& edit);
  void move(EntityTag tag, std::size_t place);
  void remove(EntityTag tag);

  /// Keeps its paths on the same files as it goes to another folder. `named` is all that it names.
  void move_paths(const Path& from, const Path& to, std::span<const Path> named);

  /// An entity that is short enough has one line. Comments and the order of keys are kept.
  std::string text() const;

  bool is_same_as(const ScenarioSheet& other) const;

  /// With the changes from `base` to `theirs` too, key by key. Where both changed one value,
  /// `theirs` has it. Nothing if they added or removed entities and this one changed any.
  std::optional<ScenarioSheet> merged_with(const ScenarioSheet& base,
                                           const ScenarioSheet& theirs) const;

  /// Takes the tags of a sheet that has as many entities.
  void tag_like(const ScenarioSheet& other);

 private:
  std::vector<SheetEntity>::iterator existing(EntityTag tag);

  std::vector<SheetEntity> entities_;
  EntityTag last_tag_ = 0;
};

/// The files that a name in a scenario may stand for: as it is, or with a usual ending.
std::array<Path, 3> files_meant_by(std::string name, const Path& folder);

}  // namespace cantrip

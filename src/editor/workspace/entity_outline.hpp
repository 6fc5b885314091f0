#pragma once

#include <deque>

#include "editor/workspace/scenario_files.hpp"

namespace cantrip {

/// Names a row of the list of entities. It outlives edits to the others.
struct EntityPick {
  EntityTag tag = 0;  ///< Of one of the file's own. With 0, it is the scenario itself.
  uint member = 0;    ///< From 1, one of those that that entity includes.

  bool is_own() const { return tag != 0 && member == 0; }
  bool operator==(const EntityPick&) const = default;
};

/// The scenario's entities as a list, each include followed by what it brings.
class EntityOutline {
 public:
  struct Row {
    EntityPick pick;
    const JsonValue* json = nullptr;
    const ScenarioFile* from = nullptr;  ///< The included file that it is in, with no text.
    std::string_view type;
    std::string_view title;  ///< What it is called, or else its type.
    std::uint8_t depth = 0;
    bool is_changed = false;   ///< From the saved file.
    bool is_left_out = false;  ///< Of an included one: filtered, or replaced by a later one.
  };

  EntityOutline(const Workspace& workspace, const ScenarioFiles& files)
      : workspace_(workspace), files_(files) {}

  /// Valid until the scenario changes.
  std::span<const Row> rows();

  /// Null for the scenario itself, and for what is no longer there.
  const Row* find(EntityPick pick);

  /// The places of the rows whose type, title or id hold a text, in any letter case.
  std::vector<uint> matching(std::string_view text);

  /// Goes up whenever the rows are made again.
  std::uint64_t revision() const { return revision_; }

 private:
  struct IncludedFile {
    ScenarioFile place;
    JsonValue json;
    std::vector<bool> is_live;  ///< For each entity.
  };

  const IncludedFile* included_file(const std::string& name, const Path& folder);
  void add_members(const Row& include, const Path& folder);

  const Workspace& workspace_;
  const ScenarioFiles& files_;
  std::vector<Row> rows_;
  std::deque<IncludedFile> included_;
  std::map<std::pair<Path, std::string>, const IncludedFile*> named_;
  std::optional<std::pair<EntityPick, const Row*>> last_found_;
  std::uint64_t revision_ = 0;

  // What they were made from.
  ScenarioText draft_;
  ScenarioText saved_;
  std::weak_ptr<const Scenario> scenario_;
};

}  // namespace cantrip

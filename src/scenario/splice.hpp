// The first step of reading a scenario: its includes become one flat list.
#pragma once

#include <deque>

#include "scenario/scenario.hpp"

namespace cantrip {

/// One use of a file: the scenario itself, or an `include` of it.
struct Inclusion {
  const Inclusion* outer = nullptr;
  const ScenarioFile* file = nullptr;
  std::shared_ptr<Renames> renames;
  std::vector<std::size_t> roots;     ///< Its own, and those of what it includes.
  std::vector<std::string> lost_ids;  ///< Of its roots that a filter left out.
};

struct SplicedEntity {
  JsonNode node;
  const KitIndex::Meaning* meaning = nullptr;
  const Inclusion* from = nullptr;
};

struct SplicedRoot {
  const WorldType* type = nullptr;
  std::string id;
  Source source;

  /// Its own entity, if it has one, and then the `root` of each include on the way out.
  std::vector<std::pair<JsonNode, const Inclusion*>> nodes;

  bool was_missing = false;  ///< Those that were come last.
};

/// It keeps the documents that its nodes lie in.
class Splice {
 public:
  /// Faults go to `report`.
  Splice(const ScenarioFile& file, const KitIndex& kits, const ShippedFinder& find_shipped,
         Report& report);

  /// The top of the scenario's own file.
  JsonNode top() const { return files_.front().document.root(); }

  /// Adds a world for the scenario as a whole, with its type's name as its id.
  void add_root(const WorldType& type, Source source);

  /// Reports the keys that nobody read.
  void finish() const;

  std::vector<SplicedEntity> entities;
  std::vector<SplicedRoot> roots;
  std::vector<Path> other_files;

 private:
  struct OpenFile {
    ScenarioFile file;
    JsonDocument document;
    std::string identity;  ///< The same however it is named.
    std::vector<JsonNode> entities;
  };

  struct Filter;

  OpenFile& open(ScenarioFile file, std::string identity);
  const OpenFile* open_named(const JsonNode& name, const ScenarioFile& from);
  const OpenFile& open_path(const Path& path);
  bool may_enter(const OpenFile& file, const JsonNode& name) const;
  void splice(const OpenFile& file, Inclusion& inclusion, const Filter& filter);
  void splice_root(const JsonNode& node, const WorldType& type, Inclusion& inclusion);
  void splice_include(const JsonNode& node, Inclusion& outer, const Filter& outer_filter);
  void give_a_root(const JsonNode& node, Inclusion& inclusion, std::size_t first_entity);
  void rename_roots(const JsonNode& names, Inclusion& inclusion);

  const KitIndex& kits_;
  const ShippedFinder& find_shipped_;
  Report& report_;
  std::deque<OpenFile> files_;
  std::map<std::pair<const ScenarioFile*, std::string>, const OpenFile*> named_;
  std::deque<Inclusion> inclusions_;
  std::vector<const OpenFile*> trail_;  ///< The files that are being spliced, outermost first.
  std::size_t met_ = 0;                 ///< Entities so far, with includes and those left out.
  bool has_stopped_ = false;
};

/// The type of world that takes the most of these types, or null if none takes any.
const WorldType* best_world_for(std::span<const KitIndex::Meaning* const> types,
                                const KitIndex& kits);

}  // namespace cantrip

#pragma once

#include <deque>
#include <unordered_map>

#include "expr/caption.hpp"
#include "scenario/phrase.hpp"
#include "scenario/scene_event.hpp"
#include "schema/parameter.hpp"

namespace cantrip {

/// A value that expressions can read. It is worked out only when one does.
struct Stat {
  std::string name;
  std::string help;
  Gauge read;

  /// The parameters that it depends on, so that links are ordered and their cycles found. One of
  /// its own name goes without saying.
  std::vector<std::string> follows;

  /// How the handheld shows it in its world's status: a title and a template's format, such as
  /// "dist". With no title it is not shown.
  std::string title;
  std::string format;

  bool is_measured = false;  ///< From the last frame that was drawn, so it cannot steer one.
};

/// How a phrase is to be compiled.
struct Asking {
  bool may_measure = false;
  const Vocabulary* own_names = nullptr;      ///< Looked in first, such as an event's fields.
  std::vector<std::string>* reads = nullptr;  ///< Gains each stat and parameter that it reads.
};

/// A parameter's value as expressions see it. A choice is its name, and a colour or a vector is
/// its JSON.
Datum datum_of(const Parameter& parameter);

void write_datum(JsonWriter& out, const Datum& datum);

/// Every name that a scene's expressions can read, and every event that it can tell of. Gauges read
/// the moment that the scene was last brought to.
class SceneScope {
 public:
  /// The table must stay as it is while the scope is used.
  explicit SceneScope(std::span<const Parameter> table = {}) : table_(table) {}

  void add(Stat stat);
  void add(SceneEventKind kind) { events_.push_back(std::move(kind)); }

  const std::deque<Stat>& stats() const { return stats_; }
  std::span<const SceneEventKind> events() const { return events_; }
  std::span<const Parameter> parameters() const { return table_; }

  // Null if there is none. Where both have a name, an expression reads the stat.
  const Stat* find_stat(std::string_view name) const;
  const Parameter* find_parameter(std::string_view path) const;

  // After reporting an error at the phrase's source, these give one that comes to nothing.
  Query query(const Phrase& phrase, Report& report, const Asking& asking = {}) const;
  Caption caption(const Phrase& phrase, Report& report, const Asking& asking = {}) const;

  /// The parameter that a phrase names, or null after reporting an error.
  const Parameter* parameter(const Phrase& path, Report& report) const;

 private:
  Vocabulary vocabulary(const Phrase& phrase, const Asking& asking) const;
  Gauge gauge_of(const std::string& name, bool is_optional, const Asking& asking) const;
  bool has_owner_of(std::string_view name) const;

  std::span<const Parameter> table_;
  std::deque<Stat> stats_;
  std::vector<SceneEventKind> events_;
  std::unordered_map<std::string_view, const Stat*> stats_by_name_;
  mutable std::unordered_map<std::string_view, const Parameter*> by_path_;  ///< Filled when needed.
};

}  // namespace cantrip

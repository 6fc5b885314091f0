#pragma once

#include "editor/workspace/file_watch.hpp"
#include "editor/workspace/workspace.hpp"

namespace cantrip {

/// The file behind the scenario: opening, editing, saving, reloading, and what has changed since.
/// Whatever would not load throws bad input, and changes nothing.
class ScenarioFiles {
 public:
  ScenarioFiles(Workspace& workspace, FileWatch& watch);

  const ScenarioSheet& sheet() const { return workspace_.work().scenario->sheet(); }
  const ScenarioHome& home() const { return *workspace_.work().scenario_home; }

  /// Empty if it is the user's own.
  const std::string& shipped_id() const { return home().shipped_id; }

  /// Its name, or else its file's.
  std::string title() const;

  /// Where its relative paths count from.
  Path folder() const;

  void edit(std::string label, const std::function<void(ScenarioSheet&)>& change);

  /// Runs another scenario from time 0, with an empty take. The effects stay, and it can be undone.
  void open(const ScenarioFile& file);

  /// Where saving puts it. Nothing for one that is shipped or native, until it is saved somewhere.
  std::optional<Path> path() const;

  /// Its relative paths go on naming the same files.
  void save(const Path& path);
  void revert();

  bool is_unsaved() const;

  /// Whether its file has been changed outside into something that does not load.
  bool is_broken() const;

  /// Changes when its file does, for `restore`.
  std::string fingerprint() const;

  /// Runs text that is not saved, as the scenario of that file. Returns false if the file no longer
  /// has that fingerprint.
  bool restore(const std::string& file, const std::string& text, const std::string& fingerprint);

  /// Call it before the files are polled, since an undo can bring another scenario back.
  void watch_files();

  /// Goes up when the file is read or written.
  std::uint64_t revision() const { return revision_; }

 private:
  void start(const std::shared_ptr<ScenarioHome>& home, const ScenarioText& draft);
  void show(std::string label, const ScenarioText& draft);
  void wait_for_parts_of(const ScenarioFile& file);
  FileWatch::Outcome reload();

  Workspace& workspace_;
  FileWatch& watch_;
  std::shared_ptr<ScenarioHome> watched_home_;
  std::weak_ptr<const Scenario> watched_scenario_;
  std::uint64_t revision_ = 0;

  // It is asked for in every frame, and a file may be long.
  mutable std::pair<ScenarioText, ScenarioText> compared_;
  mutable bool differs_ = false;
};

/// Whether a file is one that `ScenarioFiles::open` is for. Throws bad input if it is broken JSON.
bool is_scenario_file(const Path& path);

/// Throws bad input if it cannot be read.
ScenarioFile scenario_file_at(const Path& path);

}  // namespace cantrip

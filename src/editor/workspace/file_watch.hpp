#pragma once

#include <functional>
#include <map>
#include <set>

#include "core/error.hpp"
#include "core/package_folder.hpp"

namespace cantrip {

/// Notices that files have been changed by another program. It compares each one's time and size,
/// which works on any file system, and whether a file was rewritten or replaced.
class FileWatch {
 public:
  enum class Outcome { nothing_new, reloaded, displaced_edits };

  /// Reads a file again. It throws if the file is broken, and must then have changed nothing.
  using Reload = std::function<Outcome()>;

  /// Replaces whatever was watched in that role, and forgets its faults.
  void watch(const std::string& role, const Path& path, Reload reload);

  /// Adds files to a role, which is reloaded when any of them changes. It keeps its faults, and is
  /// also reloaded at the next look, in case it is other files that matter now.
  void keep_watching(const std::string& role, const std::set<Path>& paths, Reload reload);

  /// A broken role is waiting for these files too.
  void add_files(const std::string& role, const std::set<Path>& paths);

  void forget(const std::string& role);

  struct News {
    std::vector<Path> reloaded;
    std::vector<Path> displacing;  ///< Those of them that took the place of unsaved edits.
    std::vector<Diagnostic> faults;
    bool any_changed = false;
  };

  /// Reloads each file that has changed since the last look.
  News poll();

  /// Of the files that were broken when they last changed.
  std::span<const Diagnostic> faults() const { return faults_; }
  bool is_broken(const std::string& role) const;

 private:
  struct Watched {
    std::map<Path, FileStamp> stamps;
    Reload reload;
    std::vector<Diagnostic> faults;
    bool is_due = false;
  };

  void reload(const std::string& role, const std::optional<Path>& changed, News& news);
  void gather_faults();

  std::map<std::string, Watched> files_;
  std::vector<Diagnostic> faults_;
};

}  // namespace cantrip

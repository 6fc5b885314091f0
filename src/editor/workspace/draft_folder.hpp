#pragma once

#include <optional>

#include "core/files.hpp"
#include "platform/file_lock.hpp"

namespace cantrip {

/// Where files wait that were given to an effect which has not been saved. It is made when it is
/// first needed, and goes when the program ends.
class DraftFolder {
 public:
  /// It starts among the system's temporary files.
  DraftFolder() = default;
  ~DraftFolder();
  DraftFolder(const DraftFolder&) = delete;
  DraftFolder& operator=(const DraftFolder&) = delete;

  /// Call it before the folder is used.
  void place_at(Path path) { path_ = std::move(path); }

  /// Whether it outlives the program, because a copy of unsaved work needs it.
  void keep(bool is_kept) { is_kept_ = is_kept; }

  Path folder_for(std::string_view effect);

  /// Removes one that another run left, unless that is still running.
  static void remove_left(const Path& path);

 private:
  Path path_;
  std::optional<FileLock> lock_;  ///< Held from when the folder is made.
  bool is_kept_ = false;
};

}  // namespace cantrip

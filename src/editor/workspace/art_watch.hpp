#pragma once

#include "editor/workspace/file_watch.hpp"
#include "editor/workspace/workspace.hpp"

namespace cantrip {

/// Reloads the textures, models and effects that the work's effects name. That is no edit: undoing
/// leaves them as they are on disk.
class ArtWatch {
 public:
  ArtWatch(Workspace& workspace, FileWatch& watch);

  /// Call it before the files are polled, since any edit can name others.
  void follow_work();

 private:
  struct Followed {
    EffectText draft;
    std::size_t file_count = 0;
    std::uint64_t edition = 0;  ///< Of the files that the scene shows.
  };

  FileWatch::Outcome reload(const std::string& id);

  Workspace& workspace_;
  FileWatch& watch_;
  std::map<std::string, Followed> followed_;  ///< By the ids of effects.
};

}  // namespace cantrip

#include "editor/workspace/draft_folder.hpp"

#include <random>

#include <fmt/core.h>

namespace cantrip {
namespace {

Path lock_inside(const Path& folder) {
  return folder / ".lock";
}

}  // namespace

DraftFolder::~DraftFolder() {
  if (lock_ && !is_kept_) {
    std::error_code already_gone;
    std::filesystem::remove_all(path_, already_gone);
  }
}

Path DraftFolder::folder_for(std::string_view effect) {
  if (std::error_code told_on_writing; path_.empty()) {
    std::random_device dice;
    path_ = std::filesystem::temp_directory_path(told_on_writing) /
            fmt::format("cantrip-{:08x}{:08x}", dice(), dice());
  }
  if (!lock_) {
    lock_.emplace(lock_inside(path_));
  }
  return path_ / effect;
}

void DraftFolder::remove_left(const Path& path) {
  std::error_code already_gone;
  if (std::filesystem::exists(lock_inside(path), already_gone) &&
      FileLock(lock_inside(path)).is_held()) {
    std::filesystem::remove_all(path, already_gone);
  }
}

}  // namespace cantrip

#include "editor/workspace/file_watch.hpp"

#include <algorithm>
#include <utility>

namespace cantrip {

void FileWatch::watch(const std::string& role, const Path& path, Reload reload) {
  files_[role] = {path, FileStamp::of(path), std::move(reload)};
  gather_faults();
}

void FileWatch::forget(const std::string& role) {
  files_.erase(role);
  gather_faults();
}

FileWatch::News FileWatch::poll() {
  std::vector<std::string> changed;
  for (auto& [role, file] : files_) {
    const FileStamp stamp = FileStamp::of(file.path);
    if (std::exchange(file.stamp, stamp) != stamp) {
      changed.push_back(role);
    }
  }
  News news{.any_changed = !changed.empty()};
  for (const std::string& role : changed) {
    if (!files_.contains(role)) {
      continue;
    }
    // A copy, since reloading may change what is watched.
    const Watched file = files_.at(role);
    files_.at(role).faults.clear();
    try {
      const Outcome outcome = file.reload();
      if (outcome != Outcome::nothing_new) {
        news.reloaded.push_back(file.path);
      }
      if (outcome == Outcome::displaced_edits) {
        news.displacing.push_back(file.path);
      }
    } catch (const Error& error) {
      for (Diagnostic fault : error.diagnostics()) {
        fault.file = fault.file.empty() ? file.path.string() : fault.file;
        files_.at(role).faults.push_back(fault);
        news.faults.push_back(std::move(fault));
      }
    }
    gather_faults();
  }
  return news;
}

bool FileWatch::is_broken(const std::string& role) const {
  const auto file = files_.find(role);
  return file != files_.end() && !file->second.faults.empty();
}

void FileWatch::gather_faults() {
  faults_.clear();
  for (const auto& [role, file] : files_) {
    std::ranges::copy(file.faults, std::back_inserter(faults_));
  }
}

}  // namespace cantrip

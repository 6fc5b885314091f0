#include "editor/workspace/file_watch.hpp"

#include <algorithm>
#include <utility>

namespace cantrip {

void FileWatch::watch(const std::string& role, const Path& path, Reload reload) {
  files_[role] = {{{path, FileStamp::of(path)}}, std::move(reload)};
  gather_faults();
}

void FileWatch::forget(const std::string& role) {
  files_.erase(role);
  gather_faults();
}

void FileWatch::keep_watching(const std::string& role, const std::set<Path>& paths, Reload reload) {
  Watched& watched = files_[role];
  watched.reload = std::move(reload);
  watched.is_due = true;
  add_files(role, paths);
}

void FileWatch::add_files(const std::string& role, const std::set<Path>& paths) {
  for (const Path& path : paths) {
    files_.at(role).stamps.try_emplace(path, FileStamp::of(path));
  }
}

void FileWatch::reload(const std::string& role, const std::optional<Path>& changed, News& news) {
  // A copy, since reloading may change what is watched.
  const Reload read_again = files_.at(role).reload;
  const bool was_broken = !std::exchange(files_.at(role).faults, {}).empty();
  try {
    const Outcome outcome = read_again();
    if (changed && outcome != Outcome::nothing_new) {
      news.reloaded.push_back(*changed);
    }
    if (changed && outcome == Outcome::displaced_edits) {
      news.displacing.push_back(*changed);
    }
    news.any_changed |= was_broken || outcome != Outcome::nothing_new;
  } catch (const Error& error) {
    for (Diagnostic fault : error.diagnostics()) {
      fault.file = fault.file.empty() ? changed.value_or("").string() : fault.file;
      files_.at(role).faults.push_back(fault);
      if (changed || !was_broken) {
        news.faults.push_back(std::move(fault));
        news.any_changed = true;
      }
    }
  }
  gather_faults();
}

FileWatch::News FileWatch::poll() {
  News news;
  std::vector<std::pair<std::string, std::optional<Path>>> due;
  for (auto& [role, watched] : files_) {
    std::optional<Path> changed;
    for (auto& [path, old_stamp] : watched.stamps) {
      if (const FileStamp stamp = FileStamp::of(path); std::exchange(old_stamp, stamp) != stamp) {
        changed = path;
        news.any_changed = true;
      }
    }
    if (std::exchange(watched.is_due, false) || changed) {
      due.emplace_back(role, changed);
    }
  }
  for (const auto& [role, changed] : due) {
    if (files_.contains(role)) {
      reload(role, changed, news);
    }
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

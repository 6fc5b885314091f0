#include "runtime/watched_files.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/identity.hpp"

namespace cantrip {

Path one_path_of(const Path& file) {
  std::error_code failure;
  const Path whole = std::filesystem::absolute(file, failure);
  const Path real = std::filesystem::weakly_canonical(whole, failure);
  return failure ? whole : real;
}

void FileOverlay::put(const Path& path, std::string bytes) {
  const Held* before = find(path);
  if (before != nullptr && before->bytes == bytes) {
    return;
  }
  // All catalogues share loaded art by its path and stamp, so no two stamps may be alike.
  using Time = std::filesystem::file_time_type;
  const FileStamp stamp{Time(Time::duration(Identity().value())), bytes.size()};
  held_[one_path_of(path)] = {std::move(bytes), stamp};
}

const FileOverlay::Held* FileOverlay::find(const Path& path) const {
  const auto found = held_.empty() ? held_.end() : held_.find(one_path_of(path));
  return found != held_.end() ? &found->second : nullptr;
}

FileStamp FileOverlay::stamp_of(const Path& path) {
  const Held* held = find(path);
  if (held != nullptr) {
    return held->stamp;
  }
  return behind_ == Behind::disk ? FileStamp::of(path) : FileStamp{};
}

std::string FileOverlay::read(const Path& path, std::size_t max_bytes) {
  const Held* held = find(path);
  if (held == nullptr && behind_ == Behind::nothing) {
    throw bad_input({.id = "file.unreadable",
                     .file = path.string(),
                     .cause = "is not among the sealed files",
                     .remedy = "name it by a path inside the package"});
  }
  if (held == nullptr) {
    return read_file(path, max_bytes);
  }
  if (held->bytes.size() > max_bytes) {
    throw bad_input(
        {.id = "file.too-large",
         .file = path.string(),
         .cause = fmt::format("holds {} bytes, and the limit is {}", held->bytes.size(), max_bytes),
         .remedy = "split it or make it smaller"});
  }
  return held->bytes;
}

FileStamp WatchedFiles::stamp_of(const Path& path) {
  const FileStamp stamp = source_->stamp_of(path);
  seen_.try_emplace(path, stamp);
  return stamp;
}

// The stamp comes first, so that a write during the reading shows as a change.
std::string WatchedFiles::read(const Path& path, std::size_t max_bytes) {
  stamp_of(path);
  return source_->read(path, max_bytes);
}

void WatchedFiles::watch_also(const WatchedFiles& other) {
  seen_.insert(other.seen_.begin(), other.seen_.end());
}

bool WatchedFiles::has_changed() const {
  return std::ranges::any_of(
      seen_, [this](const auto& file) { return source_->stamp_of(file.first) != file.second; });
}

}  // namespace cantrip

// Where a catalogue reads from, and how it knows that something has changed.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "core/package_folder.hpp"

namespace cantrip {

/// The one path of a file that has many spellings. The file need not exist.
Path one_path_of(const Path& file);

/// Some files in memory, in front of the disk or alone.
class FileOverlay final : public DiskView {
 public:
  enum class Behind { disk, nothing };

  explicit FileOverlay(Behind behind = Behind::disk) : behind_(behind) {}

  void put(const Path& path, std::string bytes);

  FileStamp stamp_of(const Path& path) override;
  std::string read(const Path& path, std::size_t max_bytes) override;

 private:
  struct Held {
    std::string bytes;
    FileStamp stamp;
  };

  const Held* find(const Path& path) const;

  Behind behind_;
  std::map<Path, Held> held_;
};

/// Remembers each file that is asked for through it, missing ones too, as it was the first time.
class WatchedFiles final : public DiskView {
 public:
  explicit WatchedFiles(std::shared_ptr<DiskView> source) : source_(std::move(source)) {}

  FileStamp stamp_of(const Path& path) override;
  std::string read(const Path& path, std::size_t max_bytes) override;

  void watch_also(const WatchedFiles& other);
  bool has_changed() const;

 private:
  std::shared_ptr<DiskView> source_;
  std::map<Path, FileStamp> seen_;
};

}  // namespace cantrip

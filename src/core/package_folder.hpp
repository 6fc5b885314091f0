#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "core/embedded.hpp"
#include "core/files.hpp"

namespace cantrip {

/// Gives the bytes of a file, as `read_file` does, from wherever its owner keeps files.
using FileReader = std::function<std::string(const Path& path, std::size_t max_bytes)>;

/// Enough to tell that a file has been written again. All files that are missing have the same.
struct FileStamp {
  std::filesystem::file_time_type time;
  std::optional<std::uintmax_t> size;  ///< Nothing unless it is a regular file.

  static FileStamp of(const Path& path);
  bool operator==(const FileStamp&) const = default;
};

/// The disk as a folder sees it. An editor overrides this, to put the last good copy of a file in
/// place of one that is broken.
class DiskView {
 public:
  virtual ~DiskView() = default;
  virtual FileStamp stamp_of(const Path& path) { return FileStamp::of(path); }
  virtual std::string read(const Path& path, std::size_t max_bytes) {
    return read_file(path, max_bytes);
  }
};

/// The folder that a file of content lies in. Nothing outside it can be read through it, whether by
/// "..", an absolute path or a symbolic link.
class PackageFolder {
 public:
  /// Of a text that has no file. It holds nothing.
  PackageFolder() = default;

  /// On disk.
  explicit PackageFolder(const Path& root);

  /// Among the files that are linked into the program.
  PackageFolder(std::span<const EmbeddedFile> files, const Path& root);

  /// The folder on disk that holds `file`. An empty name has none.
  static PackageFolder around(const Path& file);

  /// The same folder. It and the folders that it gives see the disk through `view`.
  PackageFolder seen_through(std::shared_ptr<DiskView> view) const;

  /// Absolute, if it is on disk.
  const Path& root() const { return root_; }
  bool is_on_disk() const { return home_ == Home::disk; }

  /// The path of what a file in this folder calls `name`, in which a backslash is a slash. It
  /// throws "package.outside" if that is not in the folder, whether or not it exists.
  Path path_of(std::string_view name) const;

  /// The folder of a path that `path_of` gave.
  PackageFolder folder_of(const Path& path) const;

  bool holds(const Path& path) const;

  /// What is linked into the program never changes.
  FileStamp stamp_of(const Path& path) const;

  /// Throws as `path_of` and `read_file` do.
  std::string read(const Path& path, std::size_t max_bytes) const;

  bool operator==(const PackageFolder& other) const {
    return home_ == other.home_ && root_ == other.root_;
  }

 private:
  enum class Home { nowhere, disk, program };

  DiskView& disk() const;
  bool encloses(const Path& path) const;
  void require_inside(const Path& path) const;
  const EmbeddedFile* find_embedded(const Path& path) const;

  Home home_ = Home::nowhere;
  Path root_;
  std::span<const EmbeddedFile> embedded_;
  std::shared_ptr<DiskView> view_;
};

}  // namespace cantrip

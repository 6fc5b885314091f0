#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace cantrip {

using Path = std::filesystem::path;

/// The bytes of a file. One that is missing, or longer than `max_bytes`, is bad input.
std::string read_file(const Path& path, std::size_t max_bytes);

/// Writes beside `path` and renames into place, so that a failure leaves the old file whole.
void write_file(const Path& path, std::string_view bytes);

/// The extension in lower case, with its dot.
std::string extension_of(const Path& path);

/// A file that appears under its real name only once it is complete. Missing folders are made.
class PendingFile {
 public:
  explicit PendingFile(Path target);
  ~PendingFile();
  PendingFile(const PendingFile&) = delete;
  PendingFile& operator=(const PendingFile&) = delete;

  /// Where to write: beside the target, with the same extension.
  const Path& path() const { return scratch_; }

  void commit();

 private:
  Path target_;
  Path scratch_;
};

}  // namespace cantrip

#pragma once

#include "core/files.hpp"

namespace cantrip {

/// A claim on a file that lasts as long as this object, and that no crash can leave behind.
class FileLock {
 public:
  /// Makes the file, and its folder, if need be. It does not wait for another process's claim.
  explicit FileLock(const Path& path);
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

  bool is_held() const { return is_held_; }

  /// False if the file could not be opened, so that no wait would help.
  bool is_open() const { return file_ >= 0; }

 private:
  int file_ = -1;
  bool is_held_ = false;
};

}  // namespace cantrip

#pragma once

#include <memory>
#include <set>

#include "fx/effect.hpp"

namespace cantrip {

struct ArtMemory;

/// An effect's folder, with a copy of each file as it was when the effect last loaded. So a file
/// that is broken or gone stops no edit, and no undo. Copies of it share those files.
class ArtFolder {
 public:
  explicit ArtFolder(PackageFolder folder = {});

  const PackageFolder& folder() const { return folder_; }

  /// Reads an effect as the command line would. It throws bad input with all of its faults, and
  /// `file` is for those.
  Effect read_from_disk(std::string_view text, const std::string& file = {}) const;

  /// The same, but if that fails it tries the last good files.
  Effect read(std::string_view text, const std::string& file = {}) const;

  /// All files on disk that any effect has looked for, whether or not they were there.
  const std::set<Path>& files_asked_for() const;

  /// Goes up when an effect loads with a file that is not as it was.
  std::uint64_t edition() const;

  /// Whether one is a copy of the other.
  bool operator==(const ArtFolder& other) const { return memory_ == other.memory_; }

 private:
  PackageFolder folder_;
  std::shared_ptr<ArtMemory> memory_;
};

}  // namespace cantrip

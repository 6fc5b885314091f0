#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/files.hpp"

namespace cantrip {

/// Settings as JSON, by the paths of their parameters.
using Values = std::map<std::string, std::string, std::less<>>;

/// A preset's file.
std::string preset_text(const Values& values);

/// A folder of presets, each a file. A name may be any text: whatever a file system would read as
/// more than a name is escaped, so no name reaches outside the folder.
class PresetShelf {
 public:
  explicit PresetShelf(Path folder) : folder_(std::move(folder)) {}

  /// In alphabetical order. The folder need not exist.
  std::vector<std::string> names() const;
  bool has(std::string_view name) const;

  /// Throws bad input if the name is empty or too long.
  Path path_of(std::string_view name) const;

  /// Replaces one of that name.
  void save(std::string_view name, std::string_view text) const;

  /// Throws bad input if another has the new name.
  void rename(std::string_view name, std::string_view new_name) const;
  void remove(std::string_view name) const;

  // These replace nothing, and return the name that the new preset got.
  std::string duplicate(std::string_view name) const;
  std::string import_file(const Path& file) const;

  void export_file(std::string_view name, const Path& file) const;

 private:
  std::string add(std::string_view wanted, std::string_view text) const;

  Path folder_;
};

}  // namespace cantrip

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/package_folder.hpp"

namespace cantrip {

struct ContentFile {
  std::string name;  ///< From the content folder, such as "effects/spark.effect.json".
  std::string file;  ///< What messages call it: its path on disk, if it came from there.
  std::string text;
  bool is_on_disk = false;
  PackageFolder folder;  ///< Where the files that it names are.

  /// The file's name up to its first dot.
  std::string id() const;
};

/// The folder that CANTRIP_CONTENT names, or else content/ of the checkout that this program was
/// built in, if it still lies there.
std::optional<Path> content_folder();

/// The JSON files of one of the content's folders, in order of name. Those linked into the program
/// give way to those on disk, so a new or edited file needs no rebuild.
std::vector<ContentFile> shipped_files(std::string_view folder);

/// The files that are linked into the program under one of the content's folders, at any depth.
std::vector<Path> built_in_files(const Path& folder);

/// A text by which any run of the program finds a folder again, whether it is on disk or built in.
std::string folder_name(const PackageFolder& folder);
PackageFolder folder_named(std::string_view name);

}  // namespace cantrip

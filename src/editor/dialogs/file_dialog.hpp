#pragma once

#include "editor/studio.hpp"

namespace cantrip {

struct FileRequest {
  std::string title;
  bool is_for_saving = false;
  Path suggestion;  ///< A file, or for opening, nothing. The dialog starts in its folder.

  /// The files to list. A name that is typed for saving gets the first, if it has none of them.
  std::vector<std::string> endings;

  std::function<void(Studio&, const Path&)> accept;
};

/// Browses folders, or takes a typed path. It asks before a file is replaced.
void choose_file(Studio& studio, FileRequest request);

/// A path as users type or paste it: perhaps in quotes, with spaces round it, or from `~`.
Path typed_path(std::string_view text, const Path& folder);

}  // namespace cantrip

#pragma once

#include <map>
#include <memory>
#include <string>

#include "core/error.hpp"

namespace cantrip {

/// Where something was asked for, for messages.
struct Source {
  std::string file;
  std::string place;

  /// The diagnostic, blamed on this source unless it names a file of its own.
  Diagnostic blame(Diagnostic diagnostic) const;
};

/// The new ids that an `include` gave to the worlds of its file.
struct Renames {
  std::map<std::string, std::string, std::less<>> ids;
  std::shared_ptr<const Renames> outer;  ///< Of the file that holds the `include`.

  /// Renames the world that starts "WORLD", "WORLD.NAME" or "WORLD:ENTITY".
  std::string apply(std::string_view path) const;
};

/// A text of a scenario that has a meaning only once all of its worlds are known: an expression, a
/// template, or a name that starts with a world's id.
struct Phrase {
  std::string text;
  Source source;
  std::shared_ptr<const Renames> renames;

  /// What a name in it stands for, now that its file has been included.
  std::string renamed(std::string_view path) const {
    return renames ? renames->apply(path) : std::string(path);
  }

  /// The same of the whole text.
  std::string path() const { return renamed(text); }
};

}  // namespace cantrip

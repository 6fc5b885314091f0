#pragma once

#include <string>

#include "scene/content.hpp"

namespace cantrip {

/// The text that an effect or an action was read from.
struct EffectSource {
  std::string id;
  std::string file;  ///< What messages call it.
  std::string text;
  bool is_shipped = false;
  bool is_on_disk = false;  ///< Then `file` is its path.
  PackageFolder folder;
};

EffectSource source_of(const ContentFile& shipped);

/// Throws bad input if the file cannot be read.
EffectSource source_at(const Path& path);

}  // namespace cantrip

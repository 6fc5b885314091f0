// Models from glTF, FBX and OBJ files.
#pragma once

#include "core/error.hpp"
#include "core/files.hpp"
#include "kits/models/scenery.hpp"

namespace cantrip::models {

/// As `{"type": "model", "file": path}` gives it, named for the file. Throws bad input.
Scenery scenery_from_file(const Path& path, Report& report);

/// A file's triangles at rest, as one level with no openness.
struct ModelFile {
  Scenery scenery;
  std::vector<Path> files;  ///< Its own, and all that it names.
  std::string digest;       ///< Of their bytes.
  std::vector<Diagnostic> warnings;
};

/// It is parsed again only if its bytes have changed, or nothing holds it. Throws bad input.
std::shared_ptr<const ModelFile> open_model_file(const Path& path);

}  // namespace cantrip::models

// The files that an effect needs beside its own, and how they follow it to another folder.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "fx/effect.hpp"
#include "schema/json_value.hpp"

namespace cantrip {

/// A name that a layer gives, with all that is read for it. An atlas has its picture, and a model
/// may have buffers and textures.
struct NamedFiles {
  std::string name;
  std::vector<Path> files;  ///< As the effect's folder gives them.
};

/// Without what is built in.
std::vector<NamedFiles> files_named_by(const Effect& effect);

/// Copies files from one folder into `subfolder` of another, and gives their name from there. A
/// file that is there already is shared if it is the same, and otherwise left alone: the copy then
/// gets a numbered name. The files that it writes are added to `written`.
std::string copy_named(const NamedFiles& named, const PackageFolder& from, const Path& to,
                       const Path& subfolder, std::vector<Path>& written);

/// Copies all that `effect` names into another folder, and keeps `file`, which is its JSON, naming
/// the same things. Returns the files that it wrote.
std::vector<Path> carry_files(JsonValue& file, const Effect& effect, const Path& to);

}  // namespace cantrip

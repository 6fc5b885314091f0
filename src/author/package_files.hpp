// The files that an effect needs beside its own, and how they follow it to another folder.
#pragma once

#include <map>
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

/// What stands for an included effect, where a kind of asset is asked for.
inline constexpr AssetKind effect_file_kind = AssetKind::none;

/// Without what is built in. An included effect comes with all that it names.
std::vector<NamedFiles> files_named_by(const Effect& effect);

/// The names that one layer's JSON gives, built in or not. It need not be sound.
std::vector<std::pair<AssetKind, std::string>> assets_named_in(const JsonValue& layer);

/// Throws bad input if it does not load.
NamedFiles files_named(const PackageFolder& folder, AssetKind kind, std::string_view name);

/// The names of a folder's files that could be of that kind, by their extensions, in order. It
/// looks only a few folders deep, and gives up on a very large one.
std::vector<std::string> list_files(const PackageFolder& folder, AssetKind kind);

/// The extensions of the files of a kind, with their dots.
std::vector<std::string> extensions_of(AssetKind kind);

/// Copies files from one folder into `subfolder` of another, and gives their name from there. A
/// file that is there already is shared if it is the same, and otherwise left alone: the copy then
/// gets a numbered name. The files that it writes are added to `written`.
std::string copy_named(const NamedFiles& named, const PackageFolder& from, const Path& to,
                       const Path& subfolder, std::vector<Path>& written);

/// Such as "fire.png and fire.json", or "5 files".
std::string files_in_words(std::span<const Path> files);

/// Replaces each text in a layer, or in a list of them, that is one of the old names.
void rename_files(JsonValue& layers, const std::map<std::string, std::string>& new_names);

/// Copies all that `effect` names into another folder, and keeps `file`, which is its JSON, naming
/// the same things. Returns the files that it wrote.
std::vector<Path> carry_files(JsonValue& file, const Effect& effect, const Path& to);

}  // namespace cantrip

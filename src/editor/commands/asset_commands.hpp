// How a user gives an effect textures, models and other effects. A file from outside its folder is
// copied in, and the user is told.
#pragma once

#include "editor/studio.hpp"

namespace cantrip {

const PackageFolder& folder_of_effect(const Studio& studio, std::string_view id);

/// The first field of the selected layer that would show a file of that kind. Null if none would.
const Field* field_for(const Studio& studio, AssetKind kind);

/// Takes a built-in name, a file of the effect's folder, the path of any other, or nothing.
void set_typed_asset(Studio& studio, const std::string& path, const std::string& typed);

/// Shows the effect with that name, in place of the last that was tried. It is no edit.
void try_on_asset(Studio& studio, const std::string& path, const std::string& name);

void ask_for_asset_file(Studio& studio, const std::string& path);

/// Gives a picture, an atlas or a model to the selected layer, or to a new one if that has no use
/// for it. Out of the editor, it makes a new effect of it.
void use_art_file(Studio& studio, AssetKind kind, const Path& file);

/// Adds a layer that includes another effect.
void ask_to_include(Studio& studio);

/// Has the selected include play another.
void ask_to_change_include(Studio& studio);

/// The text of some layers, with the files that they name brought to the selected effect.
std::string with_files_adopted(Studio& studio, const std::string& clipboard);

}  // namespace cantrip

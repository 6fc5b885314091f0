#pragma once

#include "core/files.hpp"
#include "editor/keymap.hpp"
#include "scene/scene.hpp"

/// `cantrip.keys/1`: the keys that a user has chosen.
namespace cantrip {

struct KeyFile {
  std::optional<Path> path;  ///< Where changes are saved. It need not exist yet.
  std::vector<KeyChoice> choices;
};

/// Throws bad input with all that is wrong with the file alone.
KeyFile read_key_file(const Path& path, Report& report);

/// keys.json in the user's configuration folder. It has no choices if it is not there.
KeyFile read_usual_key_file(Report& report);

std::string key_file_text(std::span<const KeyChoice> choices);

/// The window's keys and those of the scene's abilities and offers. Clashes are warnings.
Keymap keymap_for(const Scene& scene, std::vector<KeyChoice> choices, Report& report);

/// Throws bad input if the file is malformed, or if one of its keys clashes in this scene.
void check_key_file(const Path& path, const Scene& scene, Report& report);

}  // namespace cantrip

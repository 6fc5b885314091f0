#pragma once

#include "editor/studio.hpp"

namespace cantrip {

/// The user's presets: load, save, duplicate, rename, delete, import, export and reset.
void show_presets(Studio& studio, std::string_view chosen = {});

/// Asks for a name, saves the present values under it, and goes on to `then`.
void save_preset_as(Studio& studio, std::string_view suggestion, Studio::Command then);

}  // namespace cantrip

// Opening, saving and quitting. Those that may have to ask something go on to `then` when they
// are done, and not at all if the user cancels.
#pragma once

#include "editor/studio.hpp"

namespace cantrip {

/// Any file that the window can use.
void open_file(Studio& studio, const Path& path);
void ask_to_open(Studio& studio);

/// The effects that were last opened or saved and are still there, the newest first.
std::vector<Path> recent_effects(const Studio& studio);

void save_effect(Studio& studio, const std::string& id, const Studio::Command& then = {});
void save_effect_as(Studio& studio, const std::string& id, const Studio::Command& then = {});

/// Goes back to its file, which can be undone.
void revert_effect(Studio& studio);

void save_action(Studio& studio, const Studio::Command& then = {});
void save_action_as(Studio& studio, const Studio::Command& then = {});

void save_scenario(Studio& studio, const Studio::Command& then = {});
void save_scenario_as(Studio& studio, const Studio::Command& then = {});

// These are of the scenario, the action or the effect, whichever is being worked on.
bool is_selection_unsaved(const Studio& studio);
void save_selection(Studio& studio);
void save_selection_as(Studio& studio);
void revert_selection(Studio& studio);

void save_take_as(Studio& studio, const Studio::Command& then = {});

/// Asks first, if there is unsaved work.
void ask_to_quit(Studio& studio);

/// For when there is nobody to ask. Unsaved work is offered back at the next start.
void quit_and_keep_aside(Studio& studio);

}  // namespace cantrip

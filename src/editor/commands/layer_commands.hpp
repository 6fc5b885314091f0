// What a user can do to the selected layer. With none selected, those that need one do nothing.
#pragma once

#include "editor/studio.hpp"

namespace cantrip {

/// Adds it last, and selects it.
void add_new_layer(Studio& studio, const JsonValue& layer);

/// Shows the effect with a layer added, in place of the last that was tried. It is no edit.
void try_on_layer(Studio& studio, const std::optional<JsonValue>& layer);

void duplicate_selected_layer(Studio& studio);
void delete_selected_layer(Studio& studio);
void copy_selected_layer(Studio& studio);
void paste_clipboard_layers(Studio& studio);
void move_selected_layer(Studio& studio, std::size_t place);
void reroll_selected_layer(Studio& studio);
void set_selected_leader(Studio& studio, const std::string& beat);

void rename_selected_layer(Studio& studio, const std::string& id);
void ask_to_rename_layer(Studio& studio);

// These take a layer of the selected effect.
void toggle_mute(Studio& studio, const std::string& layer);
void toggle_solo(Studio& studio, const std::string& layer);

/// A number of a few digits, which is not `old`.
uint fresh_seed(uint old);

}  // namespace cantrip

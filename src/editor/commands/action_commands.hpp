// What a user can do to the scene's action. A part is a step, a cue or a marker.
#pragma once

#include "author/moments.hpp"
#include "editor/studio.hpp"

namespace cantrip {

/// From a cue's effect to that cue, and from any other effect to the action as a whole.
void return_to_action(Studio& studio);

/// Goes on to the layers of the selected cue's effect. The action plays on.
void open_cue_effect(Studio& studio);

bool plays_effect(const Studio& studio, std::string_view id);

/// Adds a cue at a paused playhead, or else at the start. `effect` is as the file is to name it.
void add_cue_of(Studio& studio, const std::string& effect);

/// These ask which.
void choose_new_cue(Studio& studio);
void choose_cue_effect(Studio& studio);
void choose_cue_anchor(Studio& studio);

void duplicate_selected_part(Studio& studio);
void delete_selected_part(Studio& studio);
void rename_selected_part(Studio& studio, const std::string& name);
void ask_to_rename_part(Studio& studio);

/// With nothing, the file leaves it out.
void set_action_value(Studio& studio, const ActionSite& site,
                      const std::optional<JsonValue>& value);

/// Takes the place of the cue that has its id.
void retime_cue(Studio& studio, const JsonValue& cue);

void bind_selected_cue(Studio& studio, CueEdge edge, const JsonValue& moment);

/// In place of its end: a duration of its present length, or else its effect's own.
void unbind_selected_end(Studio& studio, bool keeps_length);

void set_selected_clip(Studio& studio, int clip);

/// In the clip that plays at that time.
void ask_for_clip_marker(Studio& studio, Ticks time);

void move_selected_marker(Studio& studio, double seconds);
void use_models_marker(Studio& studio);

}  // namespace cantrip

// What a user can do to the playhead and to the take.
#pragma once

#include "editor/studio.hpp"

namespace cantrip {

void toggle_play(Studio& studio);

/// It pauses.
void step_frames(Studio& studio, int frames);

/// To the start of the loop, else of the cast that is being worked on, and from there to 0.
void rewind_playhead(Studio& studio);

/// Plays the selected effect's cast on a loop, and first casts it if the take has none. For a cue
/// or any other part of an action, it is all of the action that loops.
void start_recasting(Studio& studio);
void toggle_recasting(Studio& studio);

/// While recasting, keeps the loop on the cast as its length changes.
void fit_loop_to_cast(Studio& studio);

/// Call it when the user has cast something. That is what they are working on now.
void select_newest_cast(Studio& studio);

/// The part of a cast that is worth watching.
TimeSpan life_of_cast(const CastTimes& times);

/// The same of the scene's action, with its cues' tails.
TimeSpan life_of_action(Studio& studio);

/// The loop, or else the life of the cast or the action that is being worked on, or else the next
/// few seconds.
TimeSpan span_of_interest(Studio& studio);

void toggle_loop(Studio& studio);
void set_own_loop(Studio& studio, TimeSpan span);
void loop_from_playhead(Studio& studio);
void loop_to_playhead(Studio& studio);

void toggle_performance(Studio& studio);
void reroll_scene(Studio& studio);
void clear_take(Studio& studio);

/// In the action's clip if that is being worked on, and otherwise in the take.
void ask_for_marker(Studio& studio);

// These name an event of the take by its `order`.
void move_event(Studio& studio, std::uint64_t event, Ticks time);
void delete_event(Studio& studio, std::uint64_t event);

/// Whether the take made a cast. The effect that the command line named is cast without it.
bool is_in_take(Studio& studio, uint cast);

// These take its hold and its dismissal along.
void move_cast(Studio& studio, uint cast, Ticks time);
void delete_cast(Studio& studio, uint cast);

}  // namespace cantrip

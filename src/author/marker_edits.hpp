// Changes to the markers of an action's file. `action` was read from `file`. A marker of the
// model's own is never changed there: the file takes over its name.
#pragma once

#include "author/action_site.hpp"

namespace cantrip {

/// Of all the clips that the steps play, in the order of the steps and then of time.
std::vector<ClipMoment> markers_of(const JsonValue& file, const Action& action);

/// The same marker at its nearest time. Nothing if its clip has none of that name.
std::optional<ClipMoment> find_marker(const JsonValue& file, const Action& action,
                                      const ClipMoment& marker);

bool is_in_recipe(const JsonValue& file, const Action& action, const ClipMoment& marker);
bool is_in_model(const Action& action, const ClipMoment& marker);

/// Where in its clip a step is, `time` after the start of a pass.
double seconds_in_clip(const ActionStep& step, Ticks time);

/// The moment of a clip that plays at a time. Throws bad input if a step with no clip does.
ClipMoment clip_moment_at(const Action& action, Ticks time);

/// A name that the clip has already gets another time.
void add_marker(JsonValue& file, const Action& action, const ClipMoment& marker);

void move_marker(JsonValue& file, const Action& action, const ClipMoment& marker, double seconds);

/// With all of its times. The cues that are bound to it stay so.
void rename_marker(JsonValue& file, const Action& action, const ClipMoment& marker,
                   const std::string& name);

/// The cues that are bound to it stay where they are, at an offset from its step.
void remove_marker(JsonValue& file, const Action& action, const ClipMoment& marker);

/// Gives a name back to the model.
void drop_override(JsonValue& file, const Action& action, const ClipMoment& marker);

/// Has a moment that names a marker count from the start of that marker's pass.
void unbind_from_marker(JsonValue& moment, const ActionStep& step);

/// Adds its step to each moment that names only a marker, so that another step can have one too.
/// With a name, only to those of that marker.
void name_steps_of_markers(JsonValue& file, const Action& action, std::string_view name = {});

}  // namespace cantrip

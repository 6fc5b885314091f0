// Changes to the cues and the steps of an action's file, from which `action` was read. Each throws
// bad input if it makes no sense. Whether the file is sound afterward is for its reader to say.
#pragma once

#include "action/action_plan.hpp"
#include "author/action_site.hpp"

namespace cantrip {

/// `effect` is an id or a path. The cue starts at `time`. Returns its id, which gets a number if it
/// is taken.
std::string add_cue(JsonValue& file, const Action& action, std::string_view id,
                    std::string_view effect, Ticks time);

/// The copy of a step or a cue stands after it. Returns its id.
std::string duplicate_part(JsonValue& file, const Action& action, const ActionPart& part);

/// Whatever is bound to that step or cue stays so.
void rename_part(JsonValue& file, const ActionPart& part, std::string_view id);

/// The cues that follow it stay where they are.
void remove_cue(JsonValue& file, const Action& action, const ActionPlan& plan, std::string_view id);

/// Refused while a cue is bound to it.
void remove_step(JsonValue& file, const Action& action, std::string_view id);

/// It drops the values that the cue gave to the params of its old effect.
void set_cue_effect(JsonValue& cue, std::string_view effect);

/// The step plays all of it. A cue on a marker that the clip lacks keeps its time in the step.
void set_step_clip(JsonValue& file, const Action& action, std::string_view step, int clip);

/// The path that an action in `folder` means by a name. Nothing if that is an effect's id.
std::optional<Path> path_meant_by(std::string_view name, const Path& folder);

/// What an action in `folder` calls a file. With no folder, that is its whole path.
std::string name_from(const Path& folder, const Path& file);

/// Keeps the relative paths of a file that goes to another folder on the same files.
void move_paths(JsonValue& file, const Path& from, const Path& to);

}  // namespace cantrip

// What the casts of a scene tell its sound cues. The source of each event is its effect's id.
#pragma once

#include "fx/effect.hpp"
#include "scenario/scene_event.hpp"

namespace cantrip {

struct SceneState;

/// Those of every cast, and the beats of its layers. They have the names that a trace gives them.
std::vector<SceneEventKind> cast_event_kinds(std::span<const Effect> effects);

/// Adds those after one time, up to the one that the scene was last brought to.
void tell_of_casts(const SceneState& scene, Ticks after, const Placement& ears,
                   std::vector<SceneEvent>& events);

}  // namespace cantrip

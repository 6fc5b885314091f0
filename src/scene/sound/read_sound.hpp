#pragma once

#include "scenario/entity.hpp"
#include "scene/sound/sound_plans.hpp"

namespace cantrip {

// The keys that are not fields.
void read_bed(const EntityNode& node, BedPlan& bed);
void read_sound_cue(const EntityNode& node, SoundCuePlan& cue);

}  // namespace cantrip

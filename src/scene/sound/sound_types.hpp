#pragma once

#include "scenario/entity.hpp"

namespace cantrip {

/// `sound.master`, `sound.bed` and `sound.cue`.
std::vector<EntityType> sound_types();

}  // namespace cantrip

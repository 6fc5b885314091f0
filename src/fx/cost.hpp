// Works out from an effect's file the most that one cast of it can cost.
#pragma once

#include "fx/play.hpp"

namespace cantrip {

/// An ability's nearest, farthest and typical casts. Another effect has only the last.
std::vector<CastGeometry> costed_casts(const EffectData& effect);

/// Of one play of the layer that was last entered, with all that it includes.
Cost cost_of_play(Play& play, const EffectLayer& layer);

Cost worst_cost(const EffectData& effect);

}  // namespace cantrip

#pragma once

#include <vector>

#include "audio/voice.hpp"
#include "fx/effect.hpp"

namespace cantrip {

/// Who hears an effect, and over what stretch of time.
struct Earshot {
  Placement ears;  ///< As a camera's.

  /// How far the effect's clock has gone in this block, which ends now.
  Ticks step = audio::ticks_per_block;
};

/// From -1 for a place on the left to 1 for one on the right.
float pan_toward(const Placement& ears, dvec3 place);

/// Adds a voice for each play of an instance's `sound` layers that is heard in the block.
void hear_effect(const Effect& effect, const EffectInstance& instance, Ticks now,
                 const EffectHost& host, const Earshot& earshot, std::vector<audio::Voice>& out);

}  // namespace cantrip

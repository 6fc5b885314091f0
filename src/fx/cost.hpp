// Works out from an effect's file the most that one cast of it can cost.
#pragma once

#include "fx/play.hpp"

namespace cantrip {

/// What something costs, and from when until when.
struct CostLoad {
  Ticks start = 0;
  Ticks end = 0;
  Cost cost;
};

/// The most that is alive at once. Loads that are never alive together do not add up.
Cost peak_load(std::vector<CostLoad> loads);

/// The higher of each count.
Cost higher_of(const Cost& left, const Cost& right);

/// An ability's typical, nearest and farthest casts.
inline constexpr std::size_t main_casts = 3;

/// Those, and then casts all over its range if a formula may make one of them cost more. Another
/// effect has only the typical cast.
std::vector<CastGeometry> costed_casts(const EffectData& effect);

/// Of one play of the layer that was last entered, with all that it includes.
Cost cost_of_play(Play& play, const EffectLayer& layer);

/// Without the textures, which are the same for every cast.
Cost cost_of_cast(const EffectData& effect, const CastGeometry& cast);

/// The longest that anything goes on after a dismissal, whenever that comes.
Ticks longest_wind_down(const Play& whole);

/// How long a cast lives, or if it is endless how long it may go on after a dismissal.
Ticks longest_life(const Play& whole);

/// Of a cast that has one roll of the dice, and is not dismissed. It proves nothing, but it is all
/// that the format holds some files to.
Cost cost_of_one_roll(const EffectData& effect, const CastGeometry& cast);

/// With each sheet once.
std::uint64_t texture_bytes_of(std::span<const PackageAsset* const> assets);

/// The highest of each count among the costs of some casts, with the effect's textures.
Cost worst_cost(const EffectData& effect, std::span<const Cost> of_casts);
Cost worst_cost(const EffectData& effect);

}  // namespace cantrip

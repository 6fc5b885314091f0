#pragma once

#include "assets/model.hpp"

namespace cantrip {

/// The moment in each of the figure's cast clips when the right hand lets the spell go, in seconds.
inline constexpr float figure_release_time = 0.3F;

/// The speed over the ground, in metres a second, at which the figure's walk does not slide.
inline constexpr float figure_walk_speed = 0.9F;

/// The default caster: a hooded, robed, skinned figure about 1.8 m tall, standing on y = 0.
///
/// `Idle`, `Walk` and `Ride` loop in place. `Cast_Thrust`, `Cast_Raise` and `Cast_Sweep` play once,
/// from the idle stance and back to it, and have a `release` marker. Spells leave from `handslot.r`
/// and `handslot.l`, just off the palms of `hand.r` and `hand.l`.
Model make_hooded_figure();

}  // namespace cantrip

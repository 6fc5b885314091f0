// What the figure wears, from the top down. There is no body under it. Lengths are in metres, in
// the bind pose of skeleton.hpp.
#pragma once

#include "assets/figure/surface.hpp"

namespace cantrip::figure {

/// A deep cowl with a rolled rim and a drooping tail, and the scarf that it sits in.
void add_hood(Outfit& outfit);

/// A dark mask with two lit eyes, far back in the hood.
void add_mask(Outfit& outfit);

/// Two tiers of shoulder cape, and their clasp.
void add_mantle(Outfit& outfit);

/// The lined, embroidered cloak.
void add_cloak(Outfit& outfit);

/// The under-robe and its tabard.
void add_robe(Outfit& outfit);

/// The sash, the belt, and the tome that hangs from it.
void add_belt(Outfit& outfit);

/// Three pointed plates, sewn to the mantle.
void add_shoulder_plates(Outfit& outfit, Side side);

/// A lined bell sleeve.
void add_sleeve(Outfit& outfit, Side side);

/// A glove and its bracer.
void add_hand(Outfit& outfit, Side side);

void add_boot(Outfit& outfit, Side side);

// What one garment needs of another that it lies on. An `angle` is as `around` takes it.

/// The mantle's profile, from the collar at a `drop` of 0 to the lowest hem at 1.
vec3 mantle_point(float angle, float drop, float swell);

/// The mantle lies on the cloak behind, and rides up with each arm.
Influence mantle_influence(float angle, vec3 position);

Influence cloak_influence(float angle, float y);
Influence skirt_influence(float angle, float y);

}  // namespace cantrip::figure

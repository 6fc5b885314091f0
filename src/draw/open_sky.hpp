#pragma once

#include "draw/frame.hpp"
#include "draw/open_sky.shared.h"

namespace cantrip {

inline constexpr float sun_angular_radius = 0.004675F;

/// With the constants of Hillaire 2020.
Atmosphere earth_atmosphere();

/// The share of the light of a sun or a moon that reaches an altitude. It is 0 once that has set.
vec3 light_through_air(const Atmosphere& air, float altitude, float rise, float angular_radius);

/// Adds the record, and sets the frame's Lighting to the key light and the fog at the camera.
void add_open_sky(const OpenSky& sky, Frame& frame);

}  // namespace cantrip

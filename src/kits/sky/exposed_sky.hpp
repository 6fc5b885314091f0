// From a preset to the light of a frame. Exposure is worked out from where the sun and the moon
// stand, as an incident meter would read it, and never from a picture.
#pragma once

#include "draw/open_sky.hpp"
#include "kits/sky/light_preset.hpp"

namespace cantrip {

/// Where a sky is seen from.
struct SkyOutlook {
  dvec3 eye{0.0};                 ///< In the world's own frame, whose y is above sea level.
  quat world_turn = no_rotation;  ///< From that frame to the scene's.
  vec3 forward{0.0F};             ///< The camera's, in the scene.
  double valley_floor = 0.0;      ///< The level of the mist.
  double seconds = 0.0;
};

/// The unit vector of a compass bearing and an elevation, in degrees.
vec3 compass_direction(float azimuth, float elevation);

/// The planet's air with a preset's haze and ground.
Atmosphere hazy_air(Atmosphere air, const LightPreset& preset);

OpenSky exposed_sky(const Atmosphere& planet, const LightPreset& preset, const SkyOutlook& outlook);

}  // namespace cantrip

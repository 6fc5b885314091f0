#ifndef CANTRIP_RENDER_LIGHTING_DAYLIGHT_SHARED_H
#define CANTRIP_RENDER_LIGHTING_DAYLIGHT_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

/// The light that a day's sky gives, without its sun. It is simple enough to sum by hand.
struct SkyDome {
  vec3 zenith;
  float blur;  ///< The roughness that a mip of the reflections stands for.
  vec3 horizon;
  float padding;
  vec3 ground;  ///< What the sunlit floor throws back up.
};

/// Daylight (draw/frame.hpp).
struct DaylightConstants {
  vec3 hill_color;
  float hill_height;  ///< As the sine of an elevation.
  vec3 origin;        ///< The local position of the world's origin.
  float clouds;
};

CANTRIP_SHARED_END

#endif

// The air of a round planet, as in Hillaire, "A Scalable and Production Ready Sky and Atmosphere
// Rendering Technique" (EGSR 2020). Lengths here are in kilometres.
//
// A ray is given by the altitude that it starts at and its "rise", the cosine of its angle from the
// zenith there. Sums are arranged round altitudes, since a float steps by half a metre at a radius.
#ifndef CANTRIP_DRAW_ATMOSPHERE_SHARED_H
#define CANTRIP_DRAW_ATMOSPHERE_SHARED_H

#include "core/shared.h"

#ifdef __cplusplus
namespace cantrip {
using glm::abs;
using glm::clamp;
using glm::exp;
using glm::max;
using glm::min;
using glm::sqrt;
}  // namespace cantrip
#endif

CANTRIP_SHARED_BEGIN

/// Coefficients are for each kilometre, where that part of the air is densest.
struct Atmosphere {
  vec3 rayleigh;
  float rayleigh_height;  ///< It thins by e over this much height.
  vec3 ozone;             ///< Absorbs, in a layer whose density is a tent.
  float ozone_peak;
  vec3 ground_albedo;
  float ozone_half_width;
  float mie_scattering;
  float mie_absorption;
  float mie_height;
  float mie_anisotropy;
  float radius;     ///< Of the ground.
  float thickness;  ///< From there to the top of the air.
  vec2 padding;
};

/// What the air does at one altitude.
struct AirSample {
  vec3 rayleigh;
  float mie;
  vec3 extinction;
};

CANTRIP_SHARED_FUNCTION AirSample air_at(Atmosphere air, float altitude) {
  const float aerosol = exp(-altitude / air.mie_height);
  const float ozone = max(1.0F - abs(altitude - air.ozone_peak) / air.ozone_half_width, 0.0F);
  AirSample here;
  here.rayleigh = air.rayleigh * exp(-altitude / air.rayleigh_height);
  here.mie = air.mie_scattering * aerosol;
  here.extinction = here.rayleigh + air.ozone * ozone + (here.mie + air.mie_absorption * aerosol);
  return here;
}

/// The square of the distance to the horizon.
CANTRIP_SHARED_FUNCTION float horizon_squared(Atmosphere air, float altitude) {
  return altitude * (2.0F * air.radius + altitude);
}

CANTRIP_SHARED_FUNCTION float horizon_rise(Atmosphere air, float altitude) {
  return -sqrt(horizon_squared(air, altitude)) / (air.radius + altitude);
}

/// Land below sea level has the air of sea level.
CANTRIP_SHARED_FUNCTION float altitude_along(Atmosphere air, float altitude, float rise,
                                             float range) {
  const float gained = range * (2.0F * (air.radius + altitude) * rise + range);
  const float squared = max(horizon_squared(air, altitude) + gained, 0.0F);
  return squared / (sqrt(air.radius * air.radius + squared) + air.radius);
}

/// Where a ray is within `top` of the ground: from x to y. They are equal if it never is.
CANTRIP_SHARED_FUNCTION vec2 span_below(Atmosphere air, float top, float altitude, float rise) {
  const float lowest = -(air.radius + altitude) * rise;
  const float room = (top - altitude) * (2.0F * air.radius + top + altitude);
  const float half_chord = sqrt(max(lowest * lowest + room, 0.0F));
  return max(vec2(lowest - half_chord, lowest + half_chord), 0.0F);
}

/// Cuts a span of a ray into steps that are shortest at its lowest point, where the air is densest.
/// A step's distance from there goes as the square of a number that runs evenly.
struct AirSteps {
  float lowest;
  float first;
  float stride;
};

CANTRIP_SHARED_FUNCTION AirSteps air_steps(Atmosphere air, float altitude, float rise, vec2 span,
                                           int count) {
  AirSteps steps;
  steps.lowest = clamp(-(air.radius + altitude) * rise, span.x, span.y);
  steps.first = -sqrt(steps.lowest - span.x);
  steps.stride = (sqrt(span.y - steps.lowest) - steps.first) / float(count);
  return steps;
}

/// The range of a step's middle in x, and its length in y.
CANTRIP_SHARED_FUNCTION vec2 air_step(AirSteps steps, int index) {
  const float from = steps.first + steps.stride * float(index);
  const float to = from + steps.stride;
  const vec2 ends = vec2(from * abs(from), to * abs(to));
  return vec2(steps.lowest + 0.5F * (ends.x + ends.y), ends.y - ends.x);
}

/// The share of light that crosses all the air on a ray, if the ground is not in the way.
CANTRIP_SHARED_FUNCTION vec3 transmittance_to_space(Atmosphere air, float altitude, float rise) {
  const int count = 32;
  const AirSteps steps =
      air_steps(air, altitude, rise, span_below(air, air.thickness, altitude, rise), count);
  vec3 depth = vec3(0.0F);
  for (int index = 0; index < count; ++index) {
    // Gauss's rule of two points.
    const vec2 piece = air_step(steps, index);
    const float aside = 0.288675F * piece.y;
    depth += (air_at(air, altitude_along(air, altitude, rise, piece.x - aside)).extinction +
              air_at(air, altitude_along(air, altitude, rise, piece.x + aside)).extinction) *
             (0.5F * piece.y);
  }
  return exp(-depth);
}

/// How much of a disc with this angular radius stands above the horizon.
CANTRIP_SHARED_FUNCTION float share_risen(float rise, float horizon, float radius) {
  const float share = clamp(0.5F + 0.5F * (rise - horizon) / radius, 0.0F, 1.0F);
  return share * share * (3.0F - 2.0F * share);
}

CANTRIP_SHARED_END

#endif

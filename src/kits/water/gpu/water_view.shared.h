#ifndef CANTRIP_KITS_WATER_GPU_WATER_VIEW_SHARED_H
#define CANTRIP_KITS_WATER_GPU_WATER_VIEW_SHARED_H

#include "core/shared.h"

#ifdef __cplusplus
#define CANTRIP_WATER_BEGIN namespace cantrip::water {
#else
#define CANTRIP_WATER_BEGIN
#endif

CANTRIP_WATER_BEGIN

/// One land's water in one frame.
struct WaterView {
  vec3 absorption;  ///< For each metre that light goes through clear water.
  float ripples;
  vec3 deep_color;
  float silt;
  vec3 silt_color;
  float foam;

  float refraction;
  float glitter;
  float caustics;
  float seconds;  ///< The water's own.

  // These are of running water.
  float rain;      ///< In millimetres an hour.
  float datum;     ///< The height that the solver's bed is given from.
  float map_half;  ///< Half the side of the map, in metres.
  float film;      ///< Water that is thinner than this only wets the ground.
};

/// What the depth view or the speed view shows.
struct WaterPlot {
  uint shows_speed;
  float top_decade;  ///< The power of ten of the highest label.
  vec2 unused;
};

const int wave_layers = 3;

/// A layer holds waves that fit its tile up to this many times.
const int wave_modes = 32;

/// One land's waves in one frame.
struct WaveView {
  /// From the longest waves to the shortest. xy is a tile's +X over its side, z is the mean
  /// wavelength, and w the mean square of the slope.
  vec4 layers[wave_layers];

  vec2 wind;  ///< Its velocity.
  float height;
  float sea_level;

  float surf;        ///< The height of the breakers.
  float surf_count;  ///< How many have come in so far.
  float whitecaps;   ///< How readily a crest breaks, from 0.
  float inland;
};

/// The push constants of the kernels that sum one layer.
struct WaveBand {
  vec2 wind;  ///< Of length 1, in the tile's axes.
  float side;
  float lowest;  ///< Wavenumbers under this belong to the layer before.

  float peak;      ///< The wavenumber at the peak of the whole spectrum.
  float variance;  ///< Of the height, over the whole spectrum.
  float cycle;     ///< How far the time is through `period`, from 0 to 1.
  float period;    ///< In seconds, after which all waves repeat.

  float sharpness;  ///< The steepness that sharpens a crest, for each metre of amplitude.
  float deviation;  ///< Of this layer's height.
  uint seed;
};

CANTRIP_SHARED_END

#endif

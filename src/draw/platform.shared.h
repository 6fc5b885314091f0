// What a mark of the platform style keeps in its `own` rows.
#ifndef CANTRIP_DRAW_PLATFORM_SHARED_H
#define CANTRIP_DRAW_PLATFORM_SHARED_H

#include "draw/mark.shared.h"

CANTRIP_SHARED_BEGIN

/// The shimmer of the grain repeats after this many changes.
const float platform_shimmer_period = 256.0F;

/// Counts are whole numbers, and places and lengths are shares of the radius.
struct PlatformPattern {
  float rings;
  float ticks;
  float star_points;
  float runes;
  float band_radius;
  float band_width;
  float band_heat;
  float border;
  float grain;
  float shimmer_phase;
  float wave_heat;
  float wave_phase;  ///< From 0 at the band to 1 at the rim.
  float dashes;
  float wear;
  float halo;
  float padding;
};

#ifndef __cplusplus
PlatformPattern platform_pattern(Mark mark) {
  return PlatformPattern(mark.own[0].x, mark.own[0].y, mark.own[0].z, mark.own[0].w,  //
                         mark.own[1].x, mark.own[1].y, mark.own[1].z, mark.own[1].w,  //
                         mark.own[2].x, mark.own[2].y, mark.own[2].z, mark.own[2].w,  //
                         mark.own[3].x, mark.own[3].y, mark.own[3].z, mark.own[3].w);
}
#endif

CANTRIP_SHARED_END

#endif

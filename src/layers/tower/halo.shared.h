#ifndef CANTRIP_LAYERS_TOWER_HALO_SHARED_H
#define CANTRIP_LAYERS_TOWER_HALO_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

/// A glow round the silhouette of whatever stands in an upright cylinder.
struct TowerHalo {
  vec3 foot;
  float radius;
  vec3 light;
  float height;
  vec4 width;  ///< In x, in metres.
};

CANTRIP_SHARED_END

#endif

// What a curtain layer puts in a draw list.
#ifndef CANTRIP_LAYERS_CURTAIN_CURTAIN_SHARED_H
#define CANTRIP_LAYERS_CURTAIN_CURTAIN_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

/// The look of one sheet, which all of its panels share.
struct CurtainLook {
  vec3 core_color;  ///< Premultiplied.
  float alpha;
  vec3 edge_color;
  float erosion;
  float phase;  ///< Wrapped to one loop of the pattern.
  float churn;
  float softness;
  uint variant;
  uvec3 padding;
  uint is_spray;
};

/// An upright edge, which two neighbouring panels share.
struct CurtainPost {
  vec3 foot;
  float u;  ///< In repeats of the pattern.
  vec3 top;
  float opacity;
};

struct CurtainPanel {
  CurtainPost start;
  CurtainPost end;
  CurtainLook look;
};

CANTRIP_SHARED_END

#endif

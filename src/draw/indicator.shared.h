#ifndef CANTRIP_DRAW_INDICATOR_SHARED_H
#define CANTRIP_DRAW_INDICATOR_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

/// A sheet that an aiming pattern is drawn on. The pattern is measured in metres from `origin`,
/// with its +X along `across` and its +Y along `along`.
struct Indicator {
  vec3 origin;
  float depth;  ///< How far to either side of the sheet it reaches.
  vec3 across;
  float opacity;
  vec3 along;
  float clock;  ///< Seconds since it was armed.
  vec2 low;     ///< The pattern lies between these corners.
  vec2 high;
  vec4 underlay;  ///< Dark paint under the light.
  vec4 glow[4];   ///< Light, from the dim wash to the bright edge.

  // What the ability is aimed at, and what it will put there (fx/cast.hpp).
  float to_target;
  float radius;
  float width;
  float height;
  float lobes;
  float lobe_depth;
  float segments;
  float courses;
  float range;
  float min_range;

  float reveal;   ///< How much of it has been drawn since it was armed, from 0 to 1.
  float refused;  ///< 1 inside the minimum range, and otherwise 0.

  vec2 incline;  ///< The gradient of the hillside that it is projected onto, if any.
  vec2 padding;
};

const uint max_stroke_points = 128U;

/// The way that a stroke would go, in its indicator's pattern.
struct StrokePath {
  vec2 start;  ///< Where the pointer went down.
  vec2 tip;
  float lead;   ///< Metres from the caster to the start.
  float drawn;  ///< Metres from there to the tip.
  float head_length;
  uint count;
  vec4 points[max_stroke_points];  ///< Up to the head: a place, and in z the metres to it.
};

#ifdef __cplusplus

/// An indicator that is projected down onto the ground. The type of its style is its pattern.
template <typename Style>
struct OnGround {
  Indicator indicator;
  Style style;
};

/// One that stands in the air: a ghost of what will be built.
template <typename Style>
struct InAir {
  Indicator indicator;
  Style style;
};

#endif

CANTRIP_SHARED_END

#endif

// What an arcs layer puts in a draw list: a smooth guide for each arc that is alight. The kernel
// makes the kinks, the forks and the glow.
#ifndef CANTRIP_LAYERS_ARCS_ARC_SHARED_H
#define CANTRIP_LAYERS_ARCS_ARC_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

/// A point that a guide passes through.
struct ArcKnot {
  vec3 position;
  float ground;  ///< The height that the arc stays above here.
};

struct Arc {
  vec3 core_color;
  float width;
  vec3 edge_color;
  float extent;  ///< The length of the guide.
  vec3 glow_color;
  float glow_size;
  uint first_knot;
  uint knot_count;  ///< At least 2.
  uint segments;    ///< Of the trunk.
  uint key;
  uint forks;
  uint fork_segments;
  float fork_length;  ///< In metres.
  float fork_angle;
  float fork_strength;
  float jaggedness;
  float wander;
  float writhe;  ///< The angle that its bends have turned through since it struck.
  float head;    ///< How far along the guide it has come, from 0 to 1.
  float trail;   ///< The share of the guide behind the head that is still alight.
  float taper;
  float flare;
  uvec3 padding;
  uint lands;  ///< Whether its tip is held to the guide's end.
};

const uint segments_per_glow = 6U;

/// A piece is a segment of the trunk or of a fork, or a pair of glows. One more has the flares.
CANTRIP_SHARED_FUNCTION uint glow_pieces(Arc arc) {
  return arc.segments / segments_per_glow + 1U;
}

CANTRIP_SHARED_FUNCTION uint arc_pieces(Arc arc) {
  return arc.segments + arc.forks * arc.fork_segments + glow_pieces(arc) + 1U;
}

CANTRIP_SHARED_END

#endif

#ifndef CANTRIP_KITS_FLOW_LOG_SHARED_H
#define CANTRIP_KITS_FLOW_LOG_SHARED_H

#include "kits/flow/flow.shared.h"

CANTRIP_FLOW_BEGIN

/// One piece of debris. Places are x and z in its world's frame.
struct Log {
  vec2 place;
  vec2 velocity;

  float yaw;  ///< Of the way from its butt to its top, from +X toward +Z.
  float spin;
  float age;     ///< Since it last started. It stands still if `life` is 0.
  float afloat;  ///< The share of its weight that the water bears. 0 once it has left the map.

  vec2 home;  ///< The centre of the disc that it starts in.
  float scatter;
  float life;

  float span;   ///< Its length.
  float girth;  ///< Its radius, half way along.
  uint seed;
  uint births;  ///< At 0 it has no place yet, and its first ride gives it one.

  vec3 color;
  float roll;  ///< About its length.

  float whim;    ///< How far it is along its own wandering, which repeats after `whim_period`.
  float tumble;  ///< From 0 in calm water to 1 in rapids.
  float soak;    ///< From 0 when dry to 1.
  float gone;    ///< From 0 on the map to 1, some time after it has left.
};

const uint whim_period = 256U;

/// The depth that a log floats in, for each metre of its radius.
const float log_draught = 1.1F;

CANTRIP_SHARED_END

#endif

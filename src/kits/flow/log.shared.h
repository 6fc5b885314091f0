#ifndef CANTRIP_KITS_FLOW_LOG_SHARED_H
#define CANTRIP_KITS_FLOW_LOG_SHARED_H

#include "kits/flow/flow.shared.h"

CANTRIP_FLOW_BEGIN

/// One piece of debris. Places are x and z in its world's frame.
struct Log {
  vec2 place;
  vec2 velocity;

  float yaw;  ///< Of its length, from +X toward +Z.
  float spin;
  float age;
  float afloat;  ///< The share of its weight that the water bears.

  vec2 home;  ///< The centre of the disc that it starts in.
  float scatter;
  float life;

  float span;   ///< Its length.
  float girth;  ///< Its radius.
  uint seed;
  uint births;

  vec3 color;
  float roll;
};

CANTRIP_SHARED_END

#endif

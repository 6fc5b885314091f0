#ifndef CANTRIP_KITS_FLOW_GPU_RAINFALL_SHARED_H
#define CANTRIP_KITS_FLOW_GPU_RAINFALL_SHARED_H

#include "kits/flow/flow.shared.h"

CANTRIP_FLOW_BEGIN

/// How many drops are round the camera in rain of so many millimetres an hour. It rises with the
/// rate, and levels off in a cloudburst.
CANTRIP_SHARED_FUNCTION float rain_drops(float rate) {
  return 12000.0F * rate / (rate + 70.0F);
}

CANTRIP_SHARED_END

#endif

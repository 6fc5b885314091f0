#ifndef CANTRIP_RENDER_POST_GRADE_SHARED_H
#define CANTRIP_RENDER_POST_GRADE_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

/// Post (draw/frame.hpp), as the last pass needs it.
struct GradeConstants {
  vec3 exposure;  ///< With the white balance in it.
  float bloom;
  vec3 flash;
  float haze;
  vec3 lift;
  float contrast;
  vec3 gain;
  float saturation;
  float vignette;
  float aberration;
  float grain;
  uint grain_seed;
};

CANTRIP_SHARED_END

#endif

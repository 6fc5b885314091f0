// What the kit's painters tell their kernels.
#ifndef CANTRIP_KITS_FLOW_GPU_SHOWN_SHARED_H
#define CANTRIP_KITS_FLOW_GPU_SHOWN_SHARED_H

#include "kits/flow/flow.shared.h"

CANTRIP_FLOW_BEGIN

/// The push constants of every kernel that puts something on one world's water.
struct ShownTerms {
  float cell;  ///< In metres.
  float datum;
  float seconds;       ///< As ShownFlow::seconds.
  float period;        ///< After which that starts again.
  float rain;          ///< In millimetres an hour.
  float pixel_spread;  ///< The width of a pixel of the picture, for each metre of depth.
  uint first;          ///< Where it starts to write.
  uint threads;
};

/// The rows of 16 bytes that each log has in the buffer of poses.
const int log_pose_rows = 6;

/// Levels of detail, from the finest.
const int log_grades = 3;

/// A log takes the first grade whose length, in pixels, it reaches, and that has room for it.
const vec3 least_log_pixels = vec3(110.0F, 20.0F, 0.5F);

/// How many limbs, which are branches or roots, a log of each grade can have.
const uvec3 log_limbs = uvec3(11U, 6U, 1U);

/// A square of the map, with a row and a column of this many sites that may throw spray.
const uint spray_side = 8U;

/// Water throws none unless its depth, up to a metre, times its speed cubed is more than this.
const float least_spray_churn = 12.0F;

struct SprayPatch {
  vec2 corner;
  float spacing;  ///< Of its sites.
  float reach;    ///< From the eye. Its spray has faded out by there.
};

/// How many threads work on one ToolBurst. Each has two places in the list of primitives.
const uint burst_threads = 16U;

/// A splash's blow is this many bursts.
const uint bursts_in_a_blow = 24U;

/// Nothing that a tool throws lasts for more of its beats.
const float burst_beats = 2.4F;

/// What a tool threw at one moment.
struct ToolBurst {
  vec2 place;
  float radius;
  float vigour;  ///< 1 at the tool's usual rate.
  float age;     ///< In the tool's beats, which are longer for a larger one.
  uint kind;     ///< A ToolKind.
  uint key;
  uint part;  ///< Which of a blow's it is. For other tools, it counts up as they act.
};

CANTRIP_SHARED_END

#endif

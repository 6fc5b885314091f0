#ifndef CANTRIP_KITS_FLOW_GPU_STEP_SHARED_H
#define CANTRIP_KITS_FLOW_GPU_STEP_SHARED_H

#include "kits/flow/flow.shared.h"

CANTRIP_FLOW_BEGIN

/// The share of a cell that a wave may cross in one step. Two dimensions are stable up to a half.
const float wave_courant = 0.42F;

/// The same for the water itself. Up to a quarter, no cell can be asked for more than it holds.
const float water_courant = 0.23F;

/// The push constants of every kernel of a step.
struct StepTerms {
  int side;  ///< Of the map, in cells.
  float min_depth;
  float sea_level;  ///< That the edges hold.
  uint stamp;       ///< No other step has it.

  float span;          ///< The step's seconds for each metre of a cell's width.
  float most_outflow;  ///< The speed at which a face would drain a quarter of its cell.
  float drag;          ///< The step's seconds, times g, times the square of Manning's n.
  float net_rain;      ///< In metres.

  uint takes_all_tiles;
  uint deposit_count;
};

/// What is known of a tile of one state without looking at its cells.
struct TileNote {
  uint stamp;  ///< Of the step that last changed it. Tiles with the same stamp hold the same.
  uint wet;    ///< Bits for where it has water (tiles.glsl).
};

/// What the kernels of a step tell each other, and then the CPU.
struct StepTally {
  uvec3 groups;  ///< For an indirect dispatch with a group for each listed tile.
  uint listed;

  /// The bits of a float. The next step is stable if this speed crosses no more than a cell in it.
  uint urgency;
};

/// Groups are dispatched in rows of this many, since a device may allow only 65,535 in one.
const uint groups_in_a_row = 8U;

/// What flow_sound.comp finds in a tile.
struct TileSounding {
  float depth;       ///< The sum over its cells.
  float depth_rest;  ///< What that has rounded off.
  float wet_cells;
  float fastest;
  float churn;
};

CANTRIP_SHARED_END

#endif

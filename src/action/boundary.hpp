#pragma once

#include <string_view>

namespace cantrip {

/// What can happen at an instant. Those of one actor at one instant come in this order, except that
/// nothing stops before it has started, and nothing retires before it has stopped.
enum class Boundary {
  retirement,  ///< Nothing is left of an effect or an action, and its handle is stale.
  layer_stop,
  cue_end,  ///< An effect's emission has ended. Its tail drains.
  step_exit,
  marker,
  cue_start,
  layer_start,
  impact,  ///< An ability's front has reached its target.
  beat,
  step_enter,
  motion_end,  ///< The last pose stays, and the rig is free.
};

/// "layerStop" and so on. It is a whole C string.
std::string_view name_of(Boundary kind);

}  // namespace cantrip

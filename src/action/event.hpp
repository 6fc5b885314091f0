#pragma once

#include <functional>
#include <optional>
#include <string>

#include "action/boundary.hpp"
#include "action/handles.hpp"
#include "core/math.hpp"
#include "core/time.hpp"

namespace cantrip {

/// A boundary that has been reached. What does not apply to its kind is empty.
struct ActionEvent {
  Ticks time = 0;  ///< Exact, on the scheduler's clock.
  Boundary kind = Boundary::marker;
  ActorHandle actor;
  ActionHandle action;  ///< Null for an effect that was spawned by itself.
  EffectHandle effect;  ///< Null for the action's own boundaries, and for a cue that never played.
  std::uint64_t tag = 0;  ///< The game's own, from when the action or the effect was started.

  std::string name;  ///< A marker's or a beat's.
  std::string step;  ///< Of a step's boundary or a marker,
  int pass = 0;      ///< with which of its repeats that is, from 1.
  std::string cue;
  std::string layer;

  Status reason = Status::ok;     ///< Of a retirement.
  std::optional<dvec3> position;  ///< Of a cue's start or end, an impact or a beat.
  float strength = 1.0F;          ///< Of a beat.
};

using ActionListener = std::function<void(const ActionEvent&)>;

/// The boundaries that take work to find, and so are found only if they are wanted.
struct Interest {
  bool layers = true;
  bool beats = true;
};

}  // namespace cantrip

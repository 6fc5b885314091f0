#pragma once

#include <cstdint>

#include "action/status.hpp"

namespace cantrip {

/// Names one thing of one scheduler. Once that is gone the handle is stale, and names nothing.
template <typename Thing>
struct Handle {
  std::uint32_t index = 0;
  std::uint32_t generation = 0;  ///< 0 in a null handle.

  /// Whether it was ever given out.
  explicit operator bool() const { return generation != 0; }
  auto operator<=>(const Handle&) const = default;
};

struct LiveActor;
struct LiveAction;
struct LiveEffect;

using ActorHandle = Handle<LiveActor>;
using ActionHandle = Handle<LiveAction>;
using EffectHandle = Handle<LiveEffect>;

/// A new handle, or a null one and the reason.
template <typename AnyHandle>
struct Made {
  AnyHandle handle;
  Status status = Status::ok;

  explicit operator bool() const { return status == Status::ok; }
};

}  // namespace cantrip

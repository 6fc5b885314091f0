#pragma once

#include "scenario/worlds.hpp"
#include "scene/keys.hpp"
#include "scene/tool_event.hpp"

namespace cantrip {

/// What the viewer has done with the worlds' tools, and when they were reset.
class ToolLog {
 public:
  // These throw bad input, and change nothing, if no world has what the event names.
  void play(Ticks time, const ToolEvent& event, const Worlds& worlds);

  /// Gives the worlds that it has reset.
  std::vector<const World*> play(Ticks time, const ResetEvent& event, const Worlds& worlds);

  /// Sets `hold` and `resets` in each world's moment.
  void seek(Ticks time, Worlds& worlds) const;

  bool has_reset_at(Ticks time) const {
    return std::ranges::binary_search(resets_, time, {}, &Reset::time);
  }

  /// The first time after this at which anything was done, if there is one.
  std::optional<Ticks> next_after(Ticks time) const;

 private:
  struct Hand {
    const World* world = nullptr;
    std::size_t tool = 0;
    std::optional<dvec2> at;
  };

  struct Reset {
    Ticks time = 0;
    const World* world = nullptr;
  };

  Keys<Hand> hands_;
  std::vector<Reset> resets_;  ///< In order of time.
};

}  // namespace cantrip

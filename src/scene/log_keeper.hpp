#pragma once

#include "scenario/links.hpp"
#include "scenario/worlds.hpp"
#include "scene/timeline.hpp"

namespace cantrip {

/// Fills the ParameterLogs that the worlds have asked for. An edited parameter's comes from the
/// timeline. A linked one's has to be sampled, by bringing the scene to each tick of the grid.
class LogKeeper {
 public:
  LogKeeper() = default;
  LogKeeper(Worlds& worlds, const SceneScope& scope, const Links& links);

  /// Samples what the logs need at `time`. It goes on from the last call if it can, and otherwise
  /// starts two spans back, so that a link which reads another's log has settled by the first span.
  void sample_up_to(Ticks time, const std::function<void(Ticks)>& bring_scene_to);

  /// To be called when something is done at `time`.
  void forget_from(Ticks time);

  void fill(Ticks time, const Timeline& timeline);

 private:
  struct Kept {
    ParameterLog* log = nullptr;
    const Parameter* parameter = nullptr;
    bool is_linked = false;
    std::vector<ParameterLog::Entry> samples;  ///< Only those that differ from the one before.
  };

  std::vector<Kept> kept_;
  Ticks linked_span_ = 0;

  // The ticks that have been sampled, by number.
  Ticks first_ = 0;
  Ticks end_ = 0;
};

}  // namespace cantrip

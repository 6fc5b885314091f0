#pragma once

#include "action/scheduler/world_clock.hpp"
#include "scenario/links.hpp"
#include "scene/timeline.hpp"
#include "scene/tool_log.hpp"

namespace cantrip {

/// Leads the parts that integrate through all that has happened to them (WorldPart::note). It stops
/// at each edit of what they follow and at each use of a tool. If a link sets anything that they
/// follow, it also stops at each tick of the grid.
class Chronicler {
 public:
  Chronicler(Worlds& worlds, const Timeline& timeline, const ToolLog& tools)
      : worlds_(worlds), timeline_(timeline), tools_(tools) {}

  /// Finds what the worlds follow, and starts again.
  void bind(const SceneScope& scope, const Links& links);

  /// It goes on from the last call.
  void note_up_to(Ticks time, const std::function<void(Ticks)>& bring_scene_to);

  /// To be called when something has been done at `time`.
  void forget_from(Ticks time);

 private:
  Ticks stop_after(Ticks time) const;

  Worlds& worlds_;
  const Timeline& timeline_;
  const ToolLog& tools_;
  std::vector<const Parameter*> followed_;
  bool is_linked_ = false;
  Ticks next_ = never;
};

}  // namespace cantrip

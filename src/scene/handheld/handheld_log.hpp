#pragma once

#include <algorithm>

#include "scenario/scene_event.hpp"

namespace cantrip {

inline constexpr std::string_view handheld_source = "handheld";

/// What the handheld and the signs have to tell of, in order of time.
class HandheldLog {
 public:
  void add(Ticks time, std::string name, std::vector<SceneEvent::Detail> fields) {
    events_.insert(after(time),
                   {time, std::string(handheld_source), std::move(name), std::move(fields)});
  }

  void tell(Ticks since, Ticks until, std::vector<SceneEvent>& events) const {
    events.insert(events.end(), after(since), after(std::max(since, until)));
  }

  void clear() { events_.clear(); }

 private:
  std::vector<SceneEvent>::const_iterator after(Ticks time) const {
    return std::ranges::upper_bound(events_, time, {}, &SceneEvent::time);
  }

  std::vector<SceneEvent> events_;
};

}  // namespace cantrip

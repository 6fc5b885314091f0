#include "scene/chronicler.hpp"

namespace cantrip {

void Chronicler::bind(const SceneScope& scope, const Links& links) {
  followed_.clear();
  is_linked_ = false;
  for (const World& world : worlds_.all()) {
    for (const std::string& path : world.followed) {
      followed_.push_back(&find_parameter(scope.parameters(), path));
      is_linked_ = is_linked_ || links.sets(*followed_.back());
    }
  }
  next_ = never;
  forget_from(0);
}

void Chronicler::note_up_to(Ticks time, const std::function<void(Ticks)>& bring_scene_to) {
  for (; next_ <= time; next_ = stop_after(next_)) {
    bring_scene_to(next_);
    for (const World& world : worlds_.all()) {
      std::ranges::for_each(world.parts, &WorldPart::note);
    }
  }
}

void Chronicler::forget_from(Ticks time) {
  if (followed_.empty()) {
    return;
  }
  next_ = std::min(next_, time > 0 ? stop_after(time - 1) : 0);
  for (const World& world : worlds_.all()) {
    for (const auto& part : world.parts) {
      part->forget_from(time);
    }
  }
}

Ticks Chronicler::stop_after(Ticks time) const {
  constexpr Ticks tick = ticks_per_second / history_rate;
  Ticks stop = is_linked_ ? (time / tick + 1) * tick : never;
  stop = std::min(stop, tools_.next_after(time).value_or(never));
  for (const Parameter* parameter : followed_) {
    stop = std::min(stop, timeline_.next_edit(*parameter, time).value_or(never));
  }
  return stop;
}

}  // namespace cantrip

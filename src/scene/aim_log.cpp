#include "scene/aim_log.hpp"

namespace cantrip {

void AimLog::arm(Ticks time, uint ability, dvec3 point, std::vector<dvec2> stroke) {
  const Arming* last = keys_.at(time);
  const bool is_showing = last != nullptr && last->ability == ability && !last->released;
  keys_.put(time, {.ability = ability,
                   .point = point,
                   .armed = is_showing ? last->armed : time,
                   .stroke = std::move(stroke)});
}

void AimLog::disarm(Ticks time) {
  const Arming* last = keys_.at(time);
  if (last != nullptr && !last->released) {
    keys_.put(time, {last->ability, last->point, last->armed, time, last->stroke});
  }
}

std::optional<Aim> AimLog::at(Ticks time) const {
  const Arming* arming = keys_.at(time);
  if (arming == nullptr) {
    return std::nullopt;
  }
  Aim aim{arming->ability, arming->point, to_seconds(time - arming->armed)};
  aim.stroke = arming->stroke;
  if (arming->released) {
    aim.since_released = to_seconds(time - *arming->released);
  }
  return aim;
}

}  // namespace cantrip

#include "action/recipe/step.hpp"

#include <tuple>

#include "action/recipe/limits.hpp"
#include "schema/value.hpp"

namespace cantrip {

Fields fields(Tag<StepSettings> /*tag*/) {
  using T = StepSettings;
  return {
      field(&T::from, "from", "Where in the clip it starts")
          .seconds(0, longest_action)
          .slider(0, 3),
      field(&T::to, "to", "Where in the clip it stops. If it is left out, at the clip's end")
          .seconds(0, longest_action)
          .slider(0, 3),
      field(&T::rate, "rate", "How many times faster than the clip it plays")
          .range(0.01, 100)
          .slider(0.1, 3),
      field(&T::repeat, "repeat", "How many times it plays").range(1, 10'000).slider(1, 8),
      field(&T::hold, "hold", "Time for which its last pose then stays")
          .seconds(0, longest_action)
          .slider(0, 2),
      field(&T::blend_in, "blendIn", "Time to take over from the pose before it")
          .seconds(0, longest_action)
          .slider(0, 0.5),
      field(&T::root_motion, "rootMotion",
            "A clip's travel over the ground is refused, taken out, or kept")
          .choices({"none", "inPlace", "keep"}),
  };
}

vec3 RootPath::at(double seconds) const {
  if (points.empty()) {
    return vec3(0.0F);
  }
  const auto pieces = static_cast<double>(points.size() - 1);
  const double place =
      to > from ? std::clamp((seconds - from) / (to - from), 0.0, 1.0) * pieces : 0.0;
  const double piece = std::min(std::floor(place), pieces - 1.0);
  const auto index = static_cast<std::size_t>(piece);
  return glm::mix(points[index], points[index + 1], static_cast<float>(place - piece));
}

void lay_out_step(ActionStep& step, Ticks start, std::span<const ClipMarker> markers) {
  // A clip's duration is a float, so a marker on its last frame may miss that by a rounding.
  constexpr double rounding = 1e-6;

  const double from = as_written(step.settings.from);
  const double to = as_written(step.settings.to);
  const double rate = as_written(step.settings.rate);
  step.start = start;
  step.pass_length = to_ticks((to - from) / rate);
  step.end = step.pass_start(step.settings.repeat) + to_ticks(as_written(step.settings.hold));
  for (const ClipMarker& marker : markers) {
    if (marker.time >= from - rounding && marker.time <= to + rounding) {
      const double time = marker.time < to - rounding ? std::max(marker.time, from) : to;
      step.markers.push_back({marker.name, to_ticks((time - from) / rate)});
    }
  }
  const auto order = [](const StepMarker& marker) { return std::tie(marker.time, marker.name); };
  std::ranges::sort(step.markers, {}, order);
  step.markers.erase(std::ranges::unique(step.markers, {}, order).begin(), step.markers.end());
}

}  // namespace cantrip

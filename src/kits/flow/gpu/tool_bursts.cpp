#include "kits/flow/gpu/tool_bursts.hpp"

#include "core/hash.shared.h"

namespace cantrip::flow {
namespace {

constexpr int bursts_to_a_beat = 40;
constexpr double longest_beat = 1.0;

/// In seconds. It goes with the time that a thing takes to fall by the tool's radius.
double beat_of(const Tool& tool) {
  return std::clamp(0.7 * std::sqrt(tool.radius / gravity), 0.25, longest_beat);
}

/// From the speed at which it moves the water or the ground, over that of such a fall.
float vigour_of(const Tool& tool) {
  constexpr std::array usual_speeds{0.05F, 1.3F, 0.8F, 0.8F, 0.12F};
  const bool is_volume = tool.kind == ToolKind::pour || tool.kind == ToolKind::drain;
  const float speed = is_volume ? tool.rate / (pi * tool.radius * tool.radius) : tool.rate;
  const float usual = usual_speeds.at(static_cast<int>(tool.kind)) * std::sqrt(tool.radius);
  return std::clamp(std::sqrt(speed / usual), 0.3F, 1.6F);
}

/// Bursts are born at even times from the press, so they do not depend on when frames are drawn.
void list_stretch(const Course& course, const Forcing& forcing, Ticks from, Ticks to,
                  std::vector<ToolBurst>& bursts) {
  const Tool& tool = course.start->plan.tools[*forcing.tool];
  const bool strikes = tool.kind == ToolKind::splash;
  const double beat = beat_of(tool);
  const Ticks period = to_ticks(strikes ? splash_period : beat / bursts_to_a_beat);
  from = std::max({from, forcing.pressed, course.time - to_ticks(burst_beats * beat)});
  for (Ticks count = (from - forcing.pressed + period - 1) / period;
       forcing.pressed + count * period < to; ++count) {
    const Ticks born = forcing.pressed + count * period;
    for (uint part = 0; part < (strikes ? bursts_in_a_blow : 1); ++part) {
      bursts.push_back({.place = forcing.tool_at,
                        .radius = tool.radius,
                        .vigour = vigour_of(tool),
                        .age = static_cast<float>(to_seconds(course.time - born) / beat),
                        .kind = static_cast<uint>(tool.kind),
                        .key = hash(static_cast<uint>(born)),
                        .part = strikes ? part : static_cast<uint>(count)});
    }
  }
}

}  // namespace

void list_tool_bursts(const Course& course, std::vector<ToolBurst>& bursts) {
  const Ticks oldest = std::max<Ticks>(course.time - to_ticks(burst_beats * longest_beat), 0);
  course.visit_between(oldest, course.time, [&](const Stretch& stretch, Ticks from, Ticks to) {
    if (stretch.forcing.tool && course.start->grid.covers(stretch.forcing.tool_at)) {
      list_stretch(course, stretch.forcing, from, to, bursts);
    }
  });
}

}  // namespace cantrip::flow

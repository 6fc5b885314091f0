#include "editor/timeline/time_axis.hpp"

#include <array>

namespace cantrip {
namespace {

constexpr Ticks narrowest_view = ticks_per_second / 10;
constexpr Ticks widest_view = ticks_per_second * 60 * 60 * 24;

}  // namespace

float TimeAxis::x_of(Ticks time) const {
  const double share = (to_seconds(time) - to_seconds(view.from)) / to_seconds(view.length());
  return left + width * static_cast<float>(std::clamp(share, -0.5, 1.5));
}

Ticks TimeAxis::ticks_in(float pixels) const {
  return to_ticks(to_seconds(view.length()) * pixels / width);
}

Ticks TimeAxis::time_at(float x) const {
  return std::max<Ticks>(view.from + ticks_in(x - left), 0) / Playhead::step * Playhead::step;
}

void TimeAxis::zoom(float x, double factor) {
  const Ticks pivot = view.from + ticks_in(x - left);
  const Ticks length =
      std::clamp(to_ticks(to_seconds(view.length()) * factor), narrowest_view, widest_view);
  view = {0, length};
  pan(pivot - ticks_in(x - left));
}

void TimeAxis::pan(Ticks by) {
  by = std::max(by, -view.length() / 50 - view.from);
  view = {view.from + by, view.to + by};
}

void TimeAxis::fit(TimeSpan span) {
  const Ticks length = std::clamp(span.length(), narrowest_view, widest_view);
  view = {span.from - length / 50, span.from + length + length / 12};
}

double TimeAxis::label_step(float least_pixels) const {
  constexpr std::array steps{0.01, 0.02, 0.05, 0.1,   0.2,   0.5,   1.0,    2.0,    5.0,
                             10.0, 30.0, 60.0, 120.0, 300.0, 600.0, 1800.0, 3600.0, 21600.0};
  const auto step = std::ranges::lower_bound(steps, to_seconds(ticks_in(least_pixels)));
  return step != steps.end() ? *step : steps.back();
}

}  // namespace cantrip

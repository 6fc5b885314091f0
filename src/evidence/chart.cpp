#include "evidence/chart.hpp"

#include <algorithm>
#include <cmath>

namespace cantrip {
namespace {

/// One, two or five times a power of ten, of which about `count` make up the span.
double round_step(double span, double count) {
  const double rough = span / count;
  const double power = std::pow(10.0, std::floor(std::log10(rough)));
  for (const double multiple : {1.0, 2.0, 5.0}) {
    if (multiple * power >= rough) {
      return multiple * power;
    }
  }
  return 10.0 * power;
}

/// Marks are placed in percentages, and lines are stretched, so that text keeps its size at any
/// width.
Html chart_axes(double seconds, double top, double step, std::string_view unit) {
  Html marks;
  for (int index = 0; index * step < top + 0.5 * step; ++index) {
    marks += html(R"(<line class="grid" x2="100%" y1="{0:.2f}%" y2="{0:.2f}%"/>)"
                  R"(<text x="-8" y="{0:.2f}%" dy="4" text-anchor="end">{1:g}{2}</text>)",
                  100.0 * (1.0 - index * step / top), index * step, unit);
  }
  const double tick = round_step(seconds, 6.0);
  for (int index = 0; index * tick <= seconds; ++index) {
    marks += html(R"(<text x="{:.2f}%" y="100%" dy="20" text-anchor="middle">{:g} s</text>)",
                  100.0 * index * tick / seconds, index * tick);
  }
  return marks;
}

}  // namespace

Html chart_figure(const TimeChart& chart) {
  double highest = std::max(chart.limit.value_or(0.0) * 1.1, 0.01);
  std::size_t frames = 2;
  for (const ChartLine& line : chart.lines) {
    frames = std::max(frames, line.values.size());
    for (const double value : line.values) {
      highest = std::max(highest, value);
    }
  }
  const double step = round_step(highest, 5.0);
  const double top = std::ceil(highest / step) * step;

  Html marks = chart_axes(static_cast<double>(frames - 1) / chart.fps, top, step, chart.unit);
  if (chart.limit) {
    marks += html(R"(<line class="limit" x2="100%" y1="{0:.2f}%" y2="{0:.2f}%"/>)"
                  R"(<text class="limit" x="100%" y="{0:.2f}%" dy="-6" text-anchor="end">)"
                  "limit</text>",
                  100.0 * (1.0 - *chart.limit / top));
  }
  Html lines;
  Html legend;
  for (std::size_t index = 0; index < chart.lines.size(); ++index) {
    const ChartLine& line = chart.lines[index];
    Html points;
    for (std::size_t frame = 0; frame < line.values.size(); ++frame) {
      points += html("{},{:.1f} ", frame, 1000.0 * (1.0 - line.values[frame] / top));
    }
    // The first is drawn last, so that it lies on top.
    lines = html(R"(<polyline class="series s{}" points="{}"/>{})", index, points, lines);
    legend += html(R"(<li><svg width="28" height="8" aria-hidden="true">)"
                   R"(<path class="series s{}" d="M0 4H28"/></svg>{}</li>)",
                   index, line.name);
  }
  return html(R"(<figure class="chart"><figcaption>{0}</figcaption>)"
              R"(<svg class="plot" role="img" aria-label="{0}">{1})"
              R"(<svg viewBox="0 0 {2} 1000" preserveAspectRatio="none">{3}</svg></svg>)"
              R"(<ul class="legend">{4}</ul></figure>)",
              chart.title, marks, frames - 1, lines, legend);
}

}  // namespace cantrip

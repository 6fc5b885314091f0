#pragma once

#include <optional>
#include <vector>

#include "evidence/html.hpp"

namespace cantrip {

struct ChartLine {
  std::string_view name;
  std::vector<double> values;  ///< One for each frame, from time 0.
};

struct TimeChart {
  std::string_view title;
  std::string_view unit;  ///< Follows each number on the upright axis.
  double fps = 30.0;
  std::vector<ChartLine> lines;
  std::optional<double> limit;
};

/// A figure with an inline SVG and a legend. Its lines differ in their dashes too.
Html chart_figure(const TimeChart& chart);

}  // namespace cantrip

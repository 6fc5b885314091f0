// What a comparison came to, as JSON and as a table.
#include <fmt/core.h>

#include "bench/bench_report.hpp"
#include "bench/compare.hpp"

namespace cantrip {
namespace {

std::string_view quality_word(Quality quality) {
  constexpr std::array<std::string_view, 4> words{"low", "medium", "high", "ultra"};
  return words.at(static_cast<std::size_t>(quality));
}

std::string_view label_of(SpeedScope scope) {
  constexpr std::array<std::string_view, 3> labels{"CPU", "software-rendered", "GPU"};
  return labels.at(static_cast<std::size_t>(scope));
}

void write_speed_series(JsonWriter& out, const SpeedSeries& series) {
  out.begin_object().member("median_ms", rounded(series.median));
  out.member("spread", rounded(series.spread())).key("runs_ms").begin_array();
  for (const double run : series.runs) {
    out.value(rounded(run));
  }
  out.end_array().end_object();
}

void write_speed_line(JsonWriter& out, const SpeedLine& line) {
  out.begin_object().member("stage", name_of(line.stage)).member("scope", name_of(line.scope));
  out.member("samples", line.samples);
  if (line.baseline) {
    write_speed_series(out.key("baseline"), *line.baseline);
  }
  write_speed_series(out.key("candidate"), line.candidate);
  if (const std::optional<double> change = line.change()) {
    out.member("change", rounded(*change));
  }
  out.member("flagged", line.is_flagged()).end_object();
}

std::string series_cells(const SpeedSeries& series) {
  return fmt::format("{:>11.3f}{:>7.0f}%", series.median, 100.0 * series.spread());
}

std::string speed_row(const SpeedLine& line) {
  const std::string stage(name_of(line.stage));
  std::string row = fmt::format("{:<9}{:<18}", stage, label_of(line.scope));
  row += (line.baseline ? series_cells(*line.baseline) : "") + series_cells(line.candidate);
  if (const std::optional<double> change = line.change()) {
    row += fmt::format("{:>+8.1f}%", 100.0 * *change);
  }
  return row + (line.is_flagged() ? "  SLOWER\n" : "\n");
}

std::string speed_verdict(const SpeedReport& report) {
  const auto flagged = std::ranges::count_if(report.lines, &SpeedLine::is_flagged);
  const double percent = 100.0 * tolerated_slowdown;
  return flagged == 0 ? fmt::format("No median is more than {:g}% worse.\n", percent)
                      : fmt::format("{} of {} medians {} more than {:g}% worse.\n", flagged,
                                    report.lines.size(), flagged == 1 ? "is" : "are", percent);
}

}  // namespace

std::string_view name_of(SpeedStage stage) {
  constexpr std::array<std::string_view, 3> names{"loading", "steady", "peak"};
  return names.at(static_cast<std::size_t>(stage));
}

std::string_view name_of(SpeedScope scope) {
  constexpr std::array<std::string_view, 3> names{"cpu", "software", "gpu"};
  return names.at(static_cast<std::size_t>(scope));
}

double SpeedSeries::spread() const {
  if (runs.empty() || median <= 0.0) {
    return 0.0;
  }
  const auto [fastest, slowest] = std::ranges::minmax(runs);
  return (slowest - fastest) / median;
}

std::optional<double> SpeedLine::change() const {
  if (!baseline || baseline->median <= 0.0) {
    return std::nullopt;
  }
  return candidate.median / baseline->median - 1.0;
}

void write_speed_report(JsonWriter& out, const SpeedReport& report) {
  const SpeedOptions& options = report.options;
  out.begin_object().member("device", report.device.name).member("driver", report.device.driver);
  if (report.baseline) {
    out.member("baseline", *report.baseline);
  }
  out.member("candidate", report.candidate);
  out.member("width", options.picture.size.x).member("height", options.picture.size.y);
  out.member("quality", quality_word(options.picture.quality));
  out.member("runs", options.runs).member("concurrency", options.concurrency);
  out.member("tolerance", tolerated_slowdown).member("flagged", report.is_flagged());
  out.key("results").begin_array();
  for (const SpeedLine& line : report.lines) {
    write_speed_line(out, line);
  }
  out.end_array().end_object();
}

std::string speed_table(const SpeedReport& report) {
  const SpeedOptions& options = report.options;
  std::string text = report.baseline ? fmt::format("baseline   {}\n", *report.baseline) : "";
  text += fmt::format("candidate  {}\n{} ({})\n", report.candidate, report.device.name,
                      report.device.driver);
  text += fmt::format("{}x{} at {} quality, {} at once in the peak; medians of {} runs, in ms\n\n",
                      options.picture.size.x, options.picture.size.y,
                      quality_word(options.picture.quality), options.concurrency, options.runs);

  const auto headings = [](std::string_view side) {
    return fmt::format("{:>11}{:>8}", side, "spread");
  };
  text += fmt::format("{:<9}{:<18}", "stage", "time");
  text += report.baseline ? headings("baseline") + headings("candidate") + "   change\n"
                          : headings("candidate") + "\n";
  for (const SpeedLine& line : report.lines) {
    text += speed_row(line);
  }
  if (report.device.is_software()) {
    text += "\nSoftware-rendered times are summed over the processor's cores. No GPU was timed.";
  }
  return text + "\n" + (report.baseline ? speed_verdict(report) : "");
}

}  // namespace cantrip

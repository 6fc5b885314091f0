#include "bench/bench_report.hpp"

#include <utility>

#include <fmt/core.h>

#include "schema/json_writer.hpp"

namespace cantrip {
namespace {

void write_first_casts(JsonWriter& out, std::span<const FirstCast> casts) {
  out.key("first_casts").begin_array();
  for (const FirstCast& cast : casts) {
    out.begin_object().member("ability", cast.ability);
    out.member("first_mean_ms", rounded(cast.first.mean_ms));
    out.member("later_mean_ms", rounded(cast.later.mean_ms));
    out.member("first_slowest_ms", rounded(cast.first.slowest_ms));
    out.member("later_slowest_ms", rounded(cast.later.slowest_ms)).end_object();
  }
  out.end_array();
}

std::string first_cast_rows(std::span<const FirstCast> casts) {
  std::string text =
      fmt::format("  {:<18}{:>12}{:>8}{:>8}{:>18}{:>8}{:>8}\n", "frames of", "mean: first", "later",
                  "ratio", "slowest: first", "later", "ratio");
  for (const auto& [ability, first, later] : casts) {
    text += fmt::format("  {:<18}{:>12.2f}{:>8.2f}{:>8.2f}{:>18.2f}{:>8.2f}{:>8.2f}\n", ability,
                        first.mean_ms, later.mean_ms, first.mean_ms / later.mean_ms,
                        first.slowest_ms, later.slowest_ms, first.slowest_ms / later.slowest_ms);
  }
  return text;
}

/// The seeks that stand for a comparison, by the names that they are reported under.
std::array<std::pair<std::string_view, Seek>, 3> notable_seeks(const SeekComparison& comparison) {
  return {{{"median", comparison.median},
           {"worst", comparison.worst},
           {"most_added", comparison.most_added}}};
}

void write_comparison(JsonWriter& out, const SeekComparison& comparison) {
  out.begin_object();
  for (const auto& [name, seek] : notable_seeks(comparison)) {
    out.key(name).begin_object().member("ratio", rounded(seek.ratio()));
    out.member("seek_ms", rounded(seek.seek_ms)).member("played_ms", rounded(seek.played_ms));
    out.member("from", rounded(to_seconds(seek.from))).member("to", rounded(to_seconds(seek.to)));
    out.end_object();
  }
  out.end_object();
}

void write_seeks(JsonWriter& out, const SeekCosts& costs) {
  out.key("seeks").begin_object().member("events", costs.events).member("count", costs.count);
  write_comparison(out.key("frame"), costs.frame);
  write_comparison(out.key("cpu"), costs.cpu);
  out.member("revise_ms", rounded(costs.revise_ms)).end_object();
}

std::string seek_rows(const SeekCosts& costs) {
  std::string text = fmt::format("  {:<20}{:>8}{:>10}{:>10}{:>10}{:>10}\n",
                                 fmt::format("of {} seeks", costs.count), "ratio", "seek", "played",
                                 "from (s)", "to (s)");
  for (const auto& [part, comparison] : {std::pair{"frame", costs.frame}, {"cpu", costs.cpu}}) {
    for (const auto& [name, seek] : notable_seeks(comparison)) {
      text += fmt::format("  {:<7}{:<13}{:>8.2f}{:>10.3f}{:>10.3f}{:>10.2f}{:>10.2f}\n", part, name,
                          seek.ratio(), seek.seek_ms, seek.played_ms, to_seconds(seek.from),
                          to_seconds(seek.to));
    }
  }
  return text + fmt::format("  deciding all {} events again takes {:.1f} ms\n", costs.events,
                            costs.revise_ms);
}

void write_water(JsonWriter& out, const WaterSpeed& speed) {
  out.member("cell_steps_per_s", std::round(speed.cell_steps_per_second));
  out.member("cells", speed.cells).member("wet", speed.wet).member("steps", speed.steps_a_frame);
  out.member("copy_bytes_per_s", std::round(speed.copy_bandwidth));
  out.member("bandwidth_share", rounded(speed.bandwidth_share));
}

std::string water_rows(const WaterSpeed& speed) {
  return fmt::format(
      "  {:.4g} million cell-steps a second, {} steps to a frame, {:.0f}% wet\n"
      "  that needs {:.0f}% of the {:.4g} GB/s that a copy reads and writes\n",
      1e-6 * speed.cell_steps_per_second, speed.steps_a_frame, 100.0 * speed.wet,
      100.0 * speed.bandwidth_share, 1e-9 * speed.copy_bandwidth);
}

void write_cpu_timing(JsonWriter& out, const CpuTiming& timing) {
  out.member("frame_ms", rounded(timing.frame_ms)).member("cpu_ms", rounded(timing.cpu_ms));
  out.member("frames", timing.frames).member("allocations", timing.allocations);
}

void write_cpu_result(JsonWriter& out, const std::string& name, const CpuResult& result) {
  const CpuTiming& own = result.timings.front();
  out.begin_object().member("name", name).member("workload", own.name);
  write_cpu_timing(out, own);
  for (const CpuCount& count : result.counts) {
    out.member(count.name, count.value);
  }
  out.key("baselines").begin_array();
  for (const CpuTiming& other : std::span(result.timings).subspan(1)) {
    out.begin_object().member("name", other.name);
    write_cpu_timing(out, other);
    out.member("ratio", rounded(other.cpu_ms / own.cpu_ms)).end_object();
  }
  out.end_array().key("passes").begin_array().end_array().end_object();
}

std::string cpu_rows(const std::string& name, const CpuResult& result) {
  std::string text = fmt::format("\n{} on one core", name);
  std::string_view separator = ": ";
  for (const CpuCount& count : result.counts) {
    text += fmt::format("{}{} {}", std::exchange(separator, ", "), count.value, count.name);
  }
  text += fmt::format("\n  {:<28}{:>10}{:>10}{:>10}\n", "workload", "frame", "cpu", "ratio");
  for (const CpuTiming& timing : result.timings) {
    text += fmt::format("  {:<28}{:>10.3f}{:>10.3f}{:>10.2f}\n", timing.name, timing.frame_ms,
                        timing.cpu_ms, timing.cpu_ms / result.timings.front().cpu_ms);
  }
  return text;
}

void write_result(JsonWriter& out, const BenchResult& result) {
  if (result.cpu) {
    write_cpu_result(out, result.name, *result.cpu);
    return;
  }
  const Timing& timing = result.timing;
  out.begin_object().member("name", result.name);
  out.member("frame_ms", rounded(timing.frame_ms));
  out.member("gpu_ms", rounded(timing.gpu_ms));
  out.member("cpu_ms", rounded(timing.cpu_ms));
  out.member("submit_ms", rounded(timing.submit_ms));
  out.member("effects_ms", rounded(timing.effects_ms));
  if (timing.interval_ms) {
    out.member("interval_ms", rounded(*timing.interval_ms));
  }
  out.member("width", result.size.x).member("height", result.size.y);
  out.member("frames", timing.frames);
  out.member("draws", timing.draws).member("dispatches", timing.dispatches);
  if (timing.allocations) {
    out.member("allocations", *timing.allocations);
  }
  if (result.particles) {
    out.member("particles", result.particles->alive);
    out.member("particles_in_view", result.particles->in_view);
    out.member("mean_size_px", rounded(result.particles->mean_pixels));
  }
  if (!result.first_casts.empty()) {
    write_first_casts(out, result.first_casts);
  }
  if (result.water) {
    write_water(out, *result.water);
  }
  if (result.seeks) {
    write_seeks(out, *result.seeks);
  }
  out.key("passes").begin_array();
  for (const gpu::PassTime& pass : timing.passes) {
    out.begin_object().member("name", pass.name);
    out.member("gpu_ms", rounded(pass.milliseconds)).end_object();
  }
  out.end_array().end_object();
}

std::string summary_row(const BenchResult& result) {
  if (result.cpu) {
    const CpuTiming& own = result.cpu->timings.front();
    return fmt::format("{:<30}{:>10.3f}{:>10}{:>10}{:>10.3f}{:>13}{:>8}\n", result.name,
                       own.frame_ms, "-", "-", own.cpu_ms, own.allocations, own.frames);
  }
  const Timing& timing = result.timing;
  return fmt::format("{:<30}{:>10.3f}{:>10.3f}{:>10.3f}{:>10.3f}{:>13}{:>8}\n", result.name,
                     timing.frame_ms, timing.gpu_ms, timing.effects_ms, timing.cpu_ms,
                     timing.allocations ? std::to_string(*timing.allocations) : "-", timing.frames);
}

std::string details_of(const BenchResult& result) {
  if (result.cpu) {
    return cpu_rows(result.name, *result.cpu);
  }
  if (result.seeks || !result.first_casts.empty()) {
    return fmt::format(
        "\n{} at {}x{}\n{}", result.name, result.size.x, result.size.y,
        result.seeks ? seek_rows(*result.seeks) : first_cast_rows(result.first_casts));
  }
  std::string text =
      fmt::format("\n{} at {}x{}: {} draws, {} dispatches\n", result.name, result.size.x,
                  result.size.y, result.timing.draws, result.timing.dispatches);
  if (result.water) {
    text += water_rows(*result.water);
  } else if (const auto& interval = result.timing.interval_ms) {
    text += fmt::format("  a frame every {:.3f} ms, with the CPU and the GPU side by side\n",
                        *interval);
  }
  if (const auto& particles = result.particles) {
    text += fmt::format("  {} particles alive; {} in view, {:.1f} px across on average\n",
                        particles->alive, particles->in_view, particles->mean_pixels);
  }
  for (const gpu::PassTime& pass : result.timing.passes) {
    text += fmt::format("  {:<28}{:>10.3f}\n", pass.name, pass.milliseconds);
  }
  return text;
}

}  // namespace

double rounded(double value) {
  return std::round(value * 1e4) / 1e4;
}

std::string bench_json(const gpu::DeviceInfo& device, std::span<const BenchResult> results) {
  JsonWriter out(4);
  out.begin_object().member("device", device.name).member("driver", device.driver);
  out.key("results").begin_array();
  for (const BenchResult& result : results) {
    write_result(out, result);
  }
  return out.end_array().end_object().text() + "\n";
}

std::string bench_table(const gpu::DeviceInfo& device, std::span<const BenchResult> results) {
  std::string text =
      fmt::format("{} ({}), medians in milliseconds\n\n", device.name, device.driver);
  text += fmt::format("{:<30}{:>10}{:>10}{:>10}{:>10}{:>13}{:>8}\n", "benchmark", "frame", "gpu",
                      "effects", "cpu", "allocations", "frames");
  for (const BenchResult& result : results) {
    text += summary_row(result);
  }
  for (const BenchResult& result : results) {
    text += details_of(result);
  }
  return text;
}

}  // namespace cantrip

// The speed of an effect or an action, alone or against another (docs/performance.md).
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "bench/run_benchmark.hpp"
#include "schema/json_writer.hpp"

namespace cantrip {

enum class SpeedStage { loading, steady, peak };

/// What a time is the time of. A software device's drawing is never called the GPU's.
enum class SpeedScope {
  cpu,       ///< Processor time of the thread that reads, evaluates and records.
  software,  ///< Processor time of a software device's threads, summed over the cores.
  gpu,       ///< By the GPU's own timestamps.
};

/// "loading", "software" and so on, as in JSON.
std::string_view name_of(SpeedStage stage);
std::string_view name_of(SpeedScope scope);

/// Of what a device draws.
SpeedScope scope_of(const gpu::DeviceInfo& device);

/// A candidate's median that is more than this much above its baseline's is flagged.
inline constexpr double tolerated_slowdown = 0.10;

inline constexpr uint fewest_speed_runs = 5;
inline constexpr uint most_speed_runs = 1000;
inline constexpr uint most_concurrency = 256;

struct SpeedOptions {
  BenchOptions picture;
  uint runs = fewest_speed_runs;
  uint concurrency = 8;  ///< How many play at once in the peak.
};

/// Milliseconds: of one loading, or of one frame.
struct SpeedSeries {
  std::vector<double> runs;
  double median = 0.0;

  /// From the fastest run to the slowest, as a share of the median.
  double spread() const;
};

struct SpeedLine {
  SpeedStage stage = SpeedStage::loading;
  SpeedScope scope = SpeedScope::cpu;
  SpeedSeries candidate;
  std::optional<SpeedSeries> baseline;
  uint samples = 0;            ///< The loadings or frames behind each run's figure.
  double negligible_ms = 0.0;  ///< No smaller rise than this is flagged.

  /// How much slower the candidate is: 0.1 is 10%. Nothing without a baseline that took time.
  std::optional<double> change() const;

  bool is_flagged() const {
    return baseline && candidate.median > baseline->median * (1.0 + tolerated_slowdown) &&
           candidate.median > baseline->median + negligible_ms;
  }
};

struct SpeedReport {
  std::vector<SpeedLine> lines;  ///< For each stage, the CPU's and then the device's.
  gpu::DeviceInfo device;
  SpeedOptions options;
  std::string candidate;  ///< Its WHAT.
  std::optional<std::string> baseline;

  bool is_flagged() const { return std::ranges::any_of(lines, &SpeedLine::is_flagged); }
};

/// The runs of the two take turns. With no baseline, the candidate is timed alone. `on_run` is
/// told of each run as it starts, from 0. No other thread of the program should be at work.
SpeedReport measure_speed(gpu::Device& device, const std::optional<SceneSetup>& baseline,
                          const SceneSetup& candidate, const SpeedOptions& options,
                          const std::function<void(uint run)>& on_run = {});

/// One object.
void write_speed_report(JsonWriter& out, const SpeedReport& report);

/// A row for each line, and a verdict.
std::string speed_table(const SpeedReport& report);

}  // namespace cantrip

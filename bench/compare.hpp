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
enum class SpeedScope { cpu, software, gpu };

/// A candidate's median that is more than this much above its baseline's is flagged.
inline constexpr double tolerated_slowdown = 0.10;

inline constexpr uint fewest_speed_runs = 5;

struct SpeedOptions {
  BenchOptions picture;
  uint runs = fewest_speed_runs;
  uint concurrency = 8;  ///< How many play at once in the peak.
};

/// Milliseconds: of one loading, or of one frame.
struct SpeedSeries {
  std::vector<double> runs;
  double median = 0.0;
};

struct SpeedLine {
  SpeedStage stage = SpeedStage::loading;
  SpeedScope scope = SpeedScope::cpu;
  SpeedSeries candidate;
  std::optional<SpeedSeries> baseline;

  bool is_flagged() const {
    return baseline && candidate.median > baseline->median * (1.0 + tolerated_slowdown);
  }
};

struct SpeedReport {
  std::vector<SpeedLine> lines;
};

/// The runs of the two take turns. With no baseline, the candidate is timed alone.
SpeedReport measure_speed(gpu::Device& device, const std::optional<SceneSetup>& baseline,
                          const SceneSetup& candidate, const SpeedOptions& options,
                          const std::function<void(uint run)>& on_run = {});

/// One object.
void write_speed_report(JsonWriter& out, const SpeedReport& report);

}  // namespace cantrip

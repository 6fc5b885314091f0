#pragma once

#include <span>
#include <string>

#include "bench/run_benchmark.hpp"

namespace cantrip {

/// To a tenth of a microsecond: the digits after that are noise.
double rounded(double value);

/// {device, driver, results: [{name, frame_ms, gpu_ms, cpu_ms, ...}]}
std::string bench_json(const gpu::DeviceInfo& device, std::span<const BenchResult> results);

/// A row for each benchmark, and then the passes of each.
std::string bench_table(const gpu::DeviceInfo& device, std::span<const BenchResult> results);

}  // namespace cantrip

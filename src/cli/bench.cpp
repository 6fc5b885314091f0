#include <fmt/core.h>

#include "bench/bench_report.hpp"
#include "cli/commands.hpp"
#include "cli/messages.hpp"
#include "cli/option_values.hpp"
#include "cli/scene_options.hpp"

namespace cantrip {
namespace {

std::string list_of_benchmarks() {
  std::string text = "Benchmarks:\n";
  for (const Benchmark& benchmark : all_benchmarks()) {
    text += fmt::format("  {:<30}{}\n", benchmark.name, benchmark.about);
  }
  return text;
}

class BenchCommand : public Command {
 public:
  Usage usage() override {
    return {
        .name = "bench",
        .summary = "Time fixed workloads, with the GPU's time for each pass",
        .options = {{"NAME", "", &names_, "The benchmarks to run; all unless told"},
                    {"--json", "", &json_, "Print JSON instead of a table"},
                    {"--size", "WxH", &size_, "Of the picture; 1920x1080 unless told"},
                    {"--quality", "Q", &quality_, "low, medium, high (unless told) or ultra"},
                    {"--set", "PATH=VALUE", &sets_, "Changes a parameter, to see what it costs"},
                    {"--gpu", "N", &gpu_, "The device, by its number in `cantrip doctor`"}},
        .notes = list_of_benchmarks()};
  }

  int run() override {
    std::vector<Benchmark> benchmarks = benchmarks_named(names_);
    for (Benchmark& benchmark : benchmarks) {
      for (const std::string& text : sets_) {
        benchmark.scene.sets.push_back(parse_assignment("--set", text));
      }
    }
    BenchOptions options;
    if (size_) {
      options.size = parse_size("--size", *size_);
    }
    if (quality_) {
      options.quality = parse_quality("--quality", *quality_);
    }
    gpu::DeviceOptions device_options;
    if (gpu_) {
      device_options.index = parse_whole_number("--gpu", *gpu_);
    }

    const auto on_start = [&](std::size_t index) {
      print_note(fmt::format("timing {} ({} of {})", benchmarks[index].name, index + 1,
                             benchmarks.size()));
    };
    const auto report = json_ ? bench_json : bench_table;
    if (std::ranges::all_of(benchmarks, &Benchmark::cpu)) {
      const gpu::DeviceInfo processor{.name = "CPU", .driver = "no GPU"};
      fmt::print("{}", report(processor, run_benchmarks(benchmarks, on_start)));
      return 0;
    }
    gpu::Device device(device_options);
    announce_device(device);
    fmt::print("{}", report(device.info(), run_benchmarks(device, benchmarks, options, on_start)));
    return 0;
  }

 private:
  std::vector<std::string> names_;
  std::vector<std::string> sets_;
  bool json_ = false;
  std::optional<std::string> size_;
  std::optional<std::string> quality_;
  std::optional<std::string> gpu_;
};

}  // namespace

std::unique_ptr<Command> bench_command() {
  return std::make_unique<BenchCommand>();
}

}  // namespace cantrip

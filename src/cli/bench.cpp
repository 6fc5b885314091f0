#include <fmt/core.h>

#include "bench/bench_report.hpp"
#include "bench/compare.hpp"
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

/// A software device would take minutes over the usual picture.
constexpr BenchOptions software_comparison{.size = {640, 360}, .quality = Quality::low};

constexpr std::string_view comparison_notes =
    "--compare takes two shipped ids, sealed bundles, or effect, action or scenario files. It\n"
    "times their loading, steady play and peak in turns, and exits 1 if a median of the second is\n"
    "more than 10% worse. On a software device it draws at 640x360 and low quality unless told.\n\n"
    "  cantrip bench --compare old/nova.effect.json nova.effect.json\n\n";

uint parse_count(std::string_view option, const std::string& text, uint least, uint most) {
  const uint count = parse_whole_number(option, text);
  if (count < least || count > most) {
    throw bad_option(option, text, fmt::format("from {} to {}", least, most), "8");
  }
  return count;
}

class BenchCommand : public Command {
 public:
  Usage usage() override {
    return {
        .name = "bench",
        .summary = "Time fixed workloads, with the GPU's time for each pass",
        .options = {{"NAME", "", &names_, "The benchmarks to run; all unless told"},
                    {"--compare", "", &compares_,
                     "Time two effects or actions instead: BASELINE CANDIDATE"},
                    {"--runs", "N", &runs_, "Of a comparison; 5 unless told, and no fewer"},
                    {"--concurrency", "N", &concurrency_,
                     "How many play at once in its peak; 8 unless told"},
                    {"--json", "", &json_, "Print JSON instead of a table"},
                    {"--size", "WxH", &size_, "Of the picture; 1920x1080 unless told"},
                    {"--quality", "Q", &quality_, "low, medium, high (unless told) or ultra"},
                    {"--set", "PATH=VALUE", &sets_, "Changes a parameter, to see what it costs"},
                    {"--variant", "NAME", &variants_,
                     "An accessible variant, such as reducedFlash (repeatable)"},
                    {"--gpu", "N", &gpu_, "The device, by its number in `cantrip doctor`"}},
        .notes = std::string(comparison_notes) + list_of_benchmarks()};
  }

  int run() override { return compares_ ? compare() : run_named(); }

 private:
  std::vector<Assignment> assignments() const {
    std::vector<Assignment> all;
    all.reserve(variants_.size() + sets_.size());
    for (const std::string& text : variants_) {
      all.push_back(choice_of(parse_variant("--variant", text)));
    }
    for (const std::string& text : sets_) {
      all.push_back(parse_assignment("--set", text));
    }
    return all;
  }

  BenchOptions picture_or(const BenchOptions& usual) const {
    return {.size = size_ ? parse_size("--size", *size_) : usual.size,
            .quality = quality_ ? parse_quality("--quality", *quality_) : usual.quality};
  }

  gpu::DeviceOptions device_options() const {
    return {.index = gpu_ ? std::optional(parse_whole_number("--gpu", *gpu_)) : std::nullopt};
  }

  /// It is loaded once here, so that its faults are told before a device is needed.
  SceneSetup checked_setup(const std::string& what) const {
    SceneSetup setup{.what = what, .sets = assignments()};
    Report report;
    const Scene scene(setup, report);
    print_warnings(report.warnings);
    return setup;
  }

  int compare() const {
    if (names_.size() != 2) {
      throw bad_input({.id = "cli.usage",
                       .place = "--compare",
                       .cause = fmt::format("takes two names, not {}", names_.size()),
                       .remedy = "write 'cantrip bench --compare BASELINE CANDIDATE'"});
    }
    SpeedOptions options{.picture = picture_or({})};
    if (runs_) {
      options.runs = parse_count("--runs", *runs_, fewest_speed_runs, most_speed_runs);
    }
    if (concurrency_) {
      options.concurrency = parse_count("--concurrency", *concurrency_, 1, most_concurrency);
    }
    const SceneSetup baseline = checked_setup(names_[0]);
    const SceneSetup candidate = checked_setup(names_[1]);

    gpu::Device device(device_options());
    announce_device(device);
    if (device.info().is_software()) {
      options.picture = picture_or(software_comparison);
    }
    const SpeedReport report = measure_speed(device, baseline, candidate, options, [&](uint run) {
      print_note(fmt::format("run {} of {}", run + 1, options.runs));
    });
    if (json_) {
      JsonWriter out(3);
      write_speed_report(out, report);
      fmt::print("{}\n", out.text());
    } else {
      fmt::print("{}", speed_table(report));
    }
    return report.is_flagged() ? 1 : 0;
  }

  int run_named() const {
    if (runs_ || concurrency_) {
      throw bad_input({.id = "cli.usage",
                       .place = runs_ ? "--runs" : "--concurrency",
                       .cause = "is only for a comparison",
                       .remedy = "leave it out, or add --compare BASELINE CANDIDATE"});
    }
    std::vector<Benchmark> benchmarks = benchmarks_named(names_);
    for (Benchmark& benchmark : benchmarks) {
      std::ranges::copy(assignments(), std::back_inserter(benchmark.scene.sets));
    }
    const BenchOptions options = picture_or({});
    const gpu::DeviceOptions chosen = device_options();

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
    gpu::Device device(chosen);
    announce_device(device);
    fmt::print("{}", report(device.info(), run_benchmarks(device, benchmarks, options, on_start)));
    return 0;
  }

  std::vector<std::string> names_;
  std::vector<std::string> sets_;
  std::vector<std::string> variants_;
  bool json_ = false;
  bool compares_ = false;
  std::optional<std::string> runs_;
  std::optional<std::string> concurrency_;
  std::optional<std::string> size_;
  std::optional<std::string> quality_;
  std::optional<std::string> gpu_;
};

}  // namespace

std::unique_ptr<Command> bench_command() {
  return std::make_unique<BenchCommand>();
}

}  // namespace cantrip

#include "bench/benchmark.hpp"

#include <fmt/core.h>

#include "core/embedded.hpp"
#include "core/text.hpp"
#include "scenario/limits.hpp"
#include "scene/scenario.hpp"
#include "schema/json.hpp"

namespace cantrip {

std::span<const EmbeddedFile> embedded_bench_files();

namespace {

constexpr std::string_view list_file = "benchmarks.json";
constexpr int most_take_casts = 100'000;

const Benchmark& find_benchmark(std::span<const Benchmark> known, const std::string& name) {
  std::vector<std::string> names;
  for (const Benchmark& benchmark : known) {
    if (benchmark.name == name) {
      return benchmark;
    }
    names.push_back(benchmark.name);
  }
  throw bad_input({.id = "bench.unknown-name",
                   .cause = fmt::format("there is no benchmark '{}'", name),
                   .remedy = suggest_name(name, names)});
}

dvec3 read_bench_point(const JsonNode& node) {
  const std::vector<double> parts = node.numbers(3).value_or(std::vector<double>(3));
  return {parts[0], parts[1], parts[2]};
}

void read_bench_scene(const JsonNode& node, Benchmark& benchmark) {
  benchmark.scene.what = node.require("what").string().value_or("");
  benchmark.from = to_ticks(node.require("from").number(0.0, max_seconds).value_or(0.0));
  benchmark.to = to_ticks(node.require("to").number(0.0, max_seconds).value_or(0.0));
  if (const JsonNode eye = node["eye"]) {
    benchmark.scene.camera = Shot{read_bench_point(eye), read_bench_point(node.require("target"))};
  }
  for (const JsonNode& cast : node["casts"].items()) {
    const std::vector<double> at = cast["at"].numbers(2).value_or(std::vector{0.0, 0.0});
    benchmark.scene.casts.push_back(
        {.id = cast.require("cast").string().value_or(""),
         .time = to_ticks(cast.require("t").number(0.0, max_seconds).value_or(0.0)),
         .at = {at[0], at[1]}});
  }
  benchmark.scene.view = node["view"].string();
  benchmark.compares_casts = node["comparesCasts"].boolean().value_or(false);
  if (const JsonNode take = node["seeksIn"]) {
    benchmark.sought_take = {
        .casts = static_cast<uint>(take.require("casts").integer(1, most_take_casts).value_or(1)),
        .length = benchmark.to,
        .seed = static_cast<uint>(take["seed"].integer(0, UINT32_MAX).value_or(0))};
  }
  for (const EmbeddedFile& file : embedded_bench_files()) {
    if (file.name == fmt::format("effects/{}.effect.json", benchmark.scene.what)) {
      benchmark.scene.embedded_effects.push_back(file);
      benchmark.scene.embedded_folder = PackageFolder(embedded_bench_files(), "effects");
    } else if (file.name == fmt::format("scenarios/{}.scenario.json", benchmark.scene.what)) {
      Report report;
      benchmark.scene.scenario =
          read_scenario({std::string(file.name), std::string(file.bytes)}, report);
      benchmark.scene.what.clear();
    }
  }
}

Benchmark read_benchmark(const JsonNode& node, std::span<const Benchmark> earlier) {
  Benchmark benchmark;
  if (const auto model = node["like"].string()) {
    benchmark = find_benchmark(earlier, *model);
  } else if (node["calibrates"].boolean().value_or(false)) {
    benchmark.calibrates = true;
  } else if (const auto side = node["waterSide"].integer(2, limits::grid_side)) {
    benchmark.water_side = static_cast<uint>(*side);
  } else if (!node["cpu"] || node["what"]) {
    read_bench_scene(node, benchmark);
  }
  if (const auto runner = node["cpu"].string()) {
    benchmark.cpu = cpu_runner_named(*runner);
  }
  benchmark.name = node.require("name").string().value_or("");
  benchmark.about = node.require("about").string().value_or("");
  if (node["raster"].boolean().value_or(false)) {
    benchmark.effects_path = EffectsPath::raster;
  }
  for (const JsonNode& value : node["set"].members()) {
    benchmark.scene.sets.push_back({std::string(value.key()), value.string().value_or("")});
  }
  return benchmark;
}

}  // namespace

std::vector<Benchmark> all_benchmarks() {
  const EmbeddedFile& file =
      *std::ranges::find(embedded_bench_files(), list_file, &EmbeddedFile::name);
  Report report;
  const JsonDocument document(file.bytes, std::string(file.name), report);
  std::vector<Benchmark> benchmarks;
  for (const JsonNode& node : document.root().require("benchmarks").items()) {
    benchmarks.push_back(read_benchmark(node, benchmarks));
  }
  document.finish();
  return benchmarks;
}

std::vector<Benchmark> benchmarks_named(std::span<const std::string> names) {
  const std::vector<Benchmark> known = all_benchmarks();
  std::vector<Benchmark> chosen;
  for (const std::string& name : names) {
    chosen.push_back(find_benchmark(known, name));
  }
  return names.empty() ? known : chosen;
}

}  // namespace cantrip

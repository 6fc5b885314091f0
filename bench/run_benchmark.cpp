#include "bench/run_benchmark.hpp"

#include "bench/shaders.hpp"
#include "kits/features.hpp"
#include "layers/particles/records.hpp"
#include "render/renderer.hpp"
#include "render/view.hpp"
#include "scene/scene.hpp"

namespace cantrip {
namespace {

constexpr std::size_t least_yardstick_frames = 5;
constexpr uvec2 calibration_size{1920, 1080};

FrameRecorder calibration_recorder(gpu::Device& device) {
  return [kernel = device.compute(shaders::calibrate_comp),
          screen = make_screen(device, calibration_size)](gpu::FrameGraph& graph, uint /*number*/) {
    graph.pass("calibrate");
    graph.dispatch(kernel, calibration_size, {graph.import(screen)});
  };
}

BenchResult run_scene(gpu::Device& device, const Benchmark& benchmark, const BenchOptions& options,
                      Yardstick* yardstick) {
  Report report;
  Scene scene(benchmark.scene, report);
  scene.lend(solvers_on([&device]() -> gpu::Device& { return device; }));
  Renderer renderer(device, {.quality = options.quality,
                             .features = scene_features(),
                             .effects_path = benchmark.effects_path});
  const FrameDrawer draw = screen_drawer(device, renderer, options.size);
  if (benchmark.compares_casts) {
    const FirstCasts casts = time_first_casts(device, scene, benchmark.to - benchmark.from, draw);
    return {benchmark.name, options.size, casts.timing, std::nullopt, casts.abilities};
  }
  if (benchmark.sought_take) {
    const Seeks seeks = time_seeks(device, scene, *benchmark.sought_take, benchmark.from, draw);
    return {
        .name = benchmark.name, .size = options.size, .timing = seeks.timing, .seeks = seeks.costs};
  }

  Frame frame;
  scene.evaluate(benchmark.from, frame);
  const ParticleCensus census = take_census(frame, options.size);
  const auto record = [&](gpu::FrameGraph& graph, uint number) {
    scene.evaluate(benchmark.from + number * bench_frame_ticks, frame);
    draw(graph, frame);
  };
  const auto cycle = static_cast<uint>((benchmark.to - benchmark.from) / bench_frame_ticks);
  return {benchmark.name, options.size, time_frames(device, cycle, record, yardstick), census};
}

BenchResult run_water(gpu::Device& device, const Benchmark& benchmark) {
  const WaterSpeed speed = time_water(device, benchmark.water_side);
  return {.name = benchmark.name,
          .size = uvec2(benchmark.water_side),
          .timing = speed.timing,
          .water = speed};
}

BenchResult run_on_cpu(const Benchmark& benchmark) {
  return {.name = benchmark.name, .cpu = benchmark.cpu(benchmark)};
}

}  // namespace

ParticleCensus take_census(const Frame& frame, uvec2 size) {
  const View view = make_view(frame, size);
  const double pixels_per_unit = 0.5 * size.y / view.tan_half_height;
  std::vector<Particle> particles;
  evaluate_particles(frame.list, particles);

  ParticleCensus census{.alive = frame.list.counts.particles};
  double total_pixels = 0.0;
  for (const Particle& particle : particles) {
    const vec4 clip = view.clip_from_local * vec4(particle.position, 1.0F);
    if (std::max({std::abs(clip.x), std::abs(clip.y), clip.z}) <= clip.w) {
      ++census.in_view;
      total_pixels += particle.size * pixels_per_unit / clip.w;
    }
  }
  census.mean_pixels = total_pixels / std::max<double>(census.in_view, 1.0);
  return census;
}

std::vector<BenchResult> run_benchmarks(gpu::Device& device, std::span<const Benchmark> benchmarks,
                                        const BenchOptions& options,
                                        const BenchProgress& on_start) {
  const bool calibrates = std::ranges::any_of(benchmarks, &Benchmark::calibrates);
  Yardstick yardstick;
  Timing calibration;
  if (calibrates) {
    yardstick.record = calibration_recorder(device);
    calibration = time_frames(device, bench_frame_rate, yardstick.record);
  }

  std::vector<BenchResult> results;
  for (const Benchmark& benchmark : benchmarks) {
    on_start(results.size());
    if (benchmark.cpu != nullptr) {
      results.push_back(run_on_cpu(benchmark));
    } else if (benchmark.water_side > 0) {
      results.push_back(run_water(device, benchmark));
    } else if (benchmark.calibrates) {
      results.push_back({benchmark.name, calibration_size, calibration});
    } else {
      results.push_back(run_scene(device, benchmark, options, calibrates ? &yardstick : nullptr));
    }
  }
  for (std::size_t index = 0; index < results.size(); ++index) {
    if (benchmarks[index].calibrates && yardstick.samples.size() >= least_yardstick_frames) {
      results[index].timing = steady_timing(yardstick.samples);
    }
  }
  return results;
}

std::vector<BenchResult> run_benchmarks(std::span<const Benchmark> benchmarks,
                                        const BenchProgress& on_start) {
  std::vector<BenchResult> results;
  for (const Benchmark& benchmark : benchmarks) {
    on_start(results.size());
    results.push_back(run_on_cpu(benchmark));
  }
  return results;
}

}  // namespace cantrip

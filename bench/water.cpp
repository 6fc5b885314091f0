#include "bench/water.hpp"

#include <bit>

#include "bench/shaders.hpp"
#include "kits/flow/gpu/device_solver.hpp"

namespace cantrip {
namespace {

/// The foam is moved once in this many.
constexpr uint timed_steps = 4;

/// A sea with a rolling bed, whose surface is heaped up all over so that every cell is on the move.
std::shared_ptr<const flow::Start> rough_sea(uint side) {
  auto start = std::make_shared<flow::Start>();
  start->grid = {static_cast<int>(side), 1.0};
  start->plan.sim.edges = flow::MapEdges::wall;
  start->lead_in.forcing = flow::forcing_of({});
  start->cells.resize(start->grid.count());
  for (std::size_t index = 0; index < start->cells.size(); ++index) {
    const vec2 place = start->grid.place_of(start->grid.cell_of(index));
    const float bed = 2.0F + std::sin(0.05F * place.x) + std::cos(0.07F * place.y);
    const float surface = 8.0F + 2.0F * std::sin(0.11F * place.x) * std::sin(0.13F * place.y);
    start->cells[index] = {.depth = surface - bed, .bed = bed};
  }
  return start;
}

/// The buffers are several times the size of any cache.
double copy_bandwidth_once(gpu::Device& device) {
  constexpr uint row = 1U << 16U;
  const std::size_t size =
      std::bit_floor(std::min(device.info().max_buffer_binding, std::size_t{1} << 29U));
  const std::vector<std::byte> bytes(size, std::byte{1});
  const gpu::StaticBuffer source = device.buffer(bytes);
  const gpu::StaticBuffer target = device.buffer(bytes);
  const gpu::Pipeline kernel = device.compute(shaders::copy_comp);
  const Timing timing =
      time_frames(device, timed_steps, [&](gpu::FrameGraph& graph, uint /*number*/) {
        graph.pass("copy");
        graph.dispatch(kernel, uvec2(row, size / sizeof(vec4) / row),
                       {graph.import(source), graph.import(target)});
      });
  return 2.0 * static_cast<double>(size) / (1e-3 * timing.gpu_ms);
}

/// On an H200, about one pair of buffers in four copies at less than half the speed of the others.
double copy_bandwidth(gpu::Device& device) {
  const int tries = device.info().is_software() ? 1 : 4;
  double best = 0.0;
  for (int attempt = 0; attempt < tries; ++attempt) {
    best = std::max(best, copy_bandwidth_once(device));
  }
  return best;
}

}  // namespace

WaterSpeed time_water(gpu::Device& device, uint side) {
  WaterSpeed speed{.steps_a_frame = timed_steps, .copy_bandwidth = copy_bandwidth(device)};
  const std::shared_ptr<const flow::Start> start = rough_sea(side);
  flow::DeviceSolver solver(device);
  flow::FlowRun& run = solver.run_of(*start);
  flow::Course course{start.get(), {&start->lead_in, 1}, 0};
  speed.timing = time_frames(device, timed_steps, [&](gpu::FrameGraph& /*graph*/, uint /*number*/) {
    for (uint step = 0; step < timed_steps; ++step) {
      course.time += run.reach(course).next_step;
      run.reach(course);
    }
  });
  speed.cells = static_cast<double>(start->grid.count());
  speed.wet = solver.soundings(course).wet;
  speed.cell_steps_per_second = speed.cells * timed_steps / (1e-3 * speed.timing.frame_ms);
  speed.bandwidth_share =
      speed.cell_steps_per_second * flow::Stepper::bytes_moved / speed.copy_bandwidth;
  return speed;
}

}  // namespace cantrip

#include "kits/flow/gpu/device_solver.hpp"

#include "kits/flow/gpu/shaders.hpp"

namespace cantrip {
namespace flow {
namespace {

double volume_in(std::span<const TileSounding> tiles, const Grid& grid) {
  double depth = 0.0;
  for (const TileSounding& tile : tiles) {
    depth += double{tile.depth} + tile.depth_rest;
  }
  return depth * grid.cell_area();
}

void sum_up(std::span<const TileSounding> tiles, const Grid& grid, Soundings& out) {
  out.volume = volume_in(tiles, grid);
  out.fastest = std::ranges::max(tiles, {}, &TileSounding::fastest).fastest;
  out.wet = 0.0;
  out.churn.clear();
  for (const TileSounding& tile : tiles) {
    out.wet += tile.wet_cells;
    out.churn.push_back(tile.churn);
  }
  out.wet /= static_cast<double>(grid.count());
}

}  // namespace

DeviceSolver::DeviceSolver(gpu::Device& device)
    : device_(device),
      sound_(device.compute(shaders::flow_sound_comp)),
      peek_(device.compute(shaders::flow_peek_comp)) {}

DeviceSolver::Work& DeviceSolver::work_on(const Start& start) {
  works_.remove_if([](const Work& work) { return work.start.expired(); });
  const auto found =
      std::ranges::find(works_, &start, [](const Work& work) { return work.start.lock().get(); });
  return found != works_.end() ? *found : works_.emplace_back(device_, start);
}

void DeviceSolver::run_graph() {
  device_.run_aside(graph_);
  graph_.clear();
}

gpu::Readback DeviceSolver::record_soundings(const WaterState& water, const StepTerms& terms) {
  const uint across = divide_up(terms.side, tile_side);
  const gpu::Buffer tiles = graph_.buffer(sizeof(TileSounding) * across * across);
  graph_.pass("flow soundings");
  graph_.dispatch(sound_, uvec2(across),
                  {gpu::nearest(graph_.import(water.cells)),
                   gpu::nearest(graph_.import(water.remainders)), tiles},
                  terms);
  return graph_.read_back(tiles);
}

const Soundings& DeviceSolver::soundings(const Course& course) {
  Work& work = work_on(*course.start);
  const Checkpoint& last = work.run.reach(course);
  Soundings& found = work.soundings;
  if (const StateKey key{last.time, last.digest}; work.sounded != key) {
    const gpu::Readback tiles = record_soundings(last.water, work.run.terms());
    const gpu::Readback riders = last.riders.logs.size > 0
                                     ? graph_.read_back(graph_.import(last.riders.logs))
                                     : gpu::Readback{};
    run_graph();
    sum_up(device_.aside_result<TileSounding>(tiles), course.start->grid, found);
    found.afloat = static_cast<uint>(std::ranges::count_if(
        device_.aside_result<Log>(riders), [](const Log& log) { return log.afloat >= 1.0F; }));
    found.time = last.time;
    found.steps = last.steps;
    work.sounded = key;
  }
  return found;
}

Cell DeviceSolver::cell(const Course& course, ivec2 at) {
  Work& work = work_on(*course.start);
  const Checkpoint& last = work.run.reach(course);
  if (const std::pair key{StateKey{last.time, last.digest}, at / tile_side}; work.peeked != key) {
    const gpu::Buffer copies = graph_.buffer(sizeof(work.tile));
    graph_.pass("flow soundings");
    graph_.dispatch(peek_, uvec2(tile_side),
                    {gpu::nearest(graph_.import(last.water.cells)), copies}, key.second);
    const gpu::Readback tile = graph_.read_back(copies);
    run_graph();
    std::ranges::copy(device_.aside_result<Cell>(tile), work.tile.begin());
    work.peeked = key;
  }
  return work.tile.at(at.y % tile_side * tile_side + at.x % tile_side);
}

double DeviceSolver::volume(const Course& course) {
  Work& work = work_on(*course.start);
  if (const StateKey key{course.time, course.digest_at(course.time)}; work.weighed != key) {
    const gpu::Readback tiles =
        record_soundings(work.run.record_water(graph_, course), work.run.terms());
    run_graph();
    work.volume = volume_in(device_.aside_result<TileSounding>(tiles), course.start->grid);
    work.weighed = key;
  }
  return work.volume;
}

std::span<const Cell> DeviceSolver::cells(const Course& course) {
  const WaterState water = run_of(*course.start).record_water(graph_, course);
  const gpu::Readback all = graph_.read_back(graph_.import(water.cells));
  run_graph();
  return device_.aside_result<Cell>(all);
}

std::span<const Log> DeviceSolver::logs(const Course& course) {
  if (course.start->logs.empty()) {
    return {};
  }
  const Riders riders = run_of(*course.start).record_all(graph_, course).riders;
  const gpu::Readback all = graph_.read_back(graph_.import(riders.logs));
  run_graph();
  return device_.aside_result<Log>(all);
}

}  // namespace flow

Solver& flow_solver(gpu::Device& device) {
  return device.kept<flow::DeviceSolver>();
}

}  // namespace cantrip

#include "kits/flow/gpu/flow_run.hpp"

namespace cantrip::flow {
namespace {

/// In this many steps the water moves less than a cell.
constexpr std::int64_t steps_to_a_ride = 4;

constexpr gpu::Chore solving{.unit = "seconds solved", .shortest_shown = 15.0};

}  // namespace

FlowRun::FlowRun(gpu::Device& device, const Start& start)
    : device_(device),
      watcher_(device.kept<gpu::SolveWatcher>()),
      stepper_(device, start),
      carrier_(device, start),
      checkpoints_(start.grid) {
  const Course lead_in{&start, {&start.lead_in, 1}, 0};
  const Ticks first = start.lead_in.since;

  // A step of no length finds the wet tiles, and how long the first real one may be.
  Checkpoint reached{stepper_.upload(start), carrier_.upload(start), first, first};
  reached = step(reached, lead_in, first);
  while (reached.time < 0) {
    watcher_.tell(solving, to_seconds(reached.time - first), to_seconds(-first));
    reached = step(reached, lead_in, std::min<Ticks>(reached.time + reached.next_step, 0));
  }
  reached.steps = 0;
  checkpoints_.begin(std::move(reached));
}

Checkpoint FlowRun::step(const Checkpoint& from, const Course& course, Ticks until) {
  graph_.clear();
  const Stepper::Step taken = stepper_.record(graph_, from.water, course, from.time, until);
  Checkpoint to{.water = taken.state,
                .riders = from.riders,
                .time = until,
                .ridden = from.ridden,
                .steps = from.steps + 1,
                .digest = course.digest_at(until)};
  if (to.steps % steps_to_a_ride == 0 || until == 0) {
    to.riders = carrier_.record(graph_, from.riders, graph_.import(to.water.cells), course,
                                from.ridden, until);
    to.ridden = until;
  }
  const gpu::Readback tally = graph_.read_back(taken.tally);
  device_.run_aside(graph_);
  to.next_step = stepper_.stable_step(device_.aside_result<StepTally>(tally).front());
  graph_.clear();
  return to;
}

const Checkpoint& FlowRun::reach(const Course& course) {
  const Checkpoint* latest = &checkpoints_.latest_on(course);
  const Ticks first = latest->time;
  const double total = to_seconds(course.time - first);
  while (latest->time + latest->next_step <= course.time) {
    watcher_.tell(solving, to_seconds(latest->time - first), total);
    checkpoints_.offer(step(*latest, course, latest->time + latest->next_step), course);
    latest = &checkpoints_.latest_on(course);
  }
  watcher_.tell(solving, total, total);
  return *latest;
}

WaterState FlowRun::record_water(gpu::FrameGraph& graph, const Course& course) {
  const Checkpoint& last = reach(course);
  return last.time == course.time
             ? last.water
             : stepper_.record(graph, last.water, course, last.time, course.time).state;
}

FlowRun::Instant FlowRun::record_all(gpu::FrameGraph& graph, const Course& course) {
  const WaterState water = record_water(graph, course);
  const Checkpoint& last = reach(course);
  if (last.ridden == course.time) {
    return {water, last.riders};
  }
  return {water, carrier_.record(graph, last.riders, graph.import(water.cells), course, last.ridden,
                                 course.time)};
}

}  // namespace cantrip::flow

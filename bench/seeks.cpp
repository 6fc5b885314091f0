#include "bench/seeks.hpp"

#include "core/dice.hpp"

namespace cantrip {
namespace {

struct SeekEffort {
  uint moments = 0;
  uint tries = 0;
};

constexpr SeekEffort gpu_seek_effort{.moments = 36, .tries = 7};
constexpr SeekEffort software_seek_effort{.moments = 3, .tries = 3};

constexpr uint run_up_frames = 3;
constexpr uint revise_tries = 3;
constexpr Ticks scrub_ticks = ticks_per_second / 2;

/// One way of coming to a moment.
struct Approach {
  std::vector<Ticks> before;  ///< The frames that are drawn first, and not timed.
  Ticks to = 0;
  std::vector<FrameSample> samples;

  double median_of(double FrameSample::* figure) const {
    std::vector<double> values(samples.size());
    std::ranges::transform(samples, values.begin(), std::mem_fn(figure));
    return median(std::move(values));
  }
};

/// The first is by playing, and the others are seeks.
using Approaches = std::array<Approach, 4>;

Approaches approaches_to(Ticks to, Ticks end) {
  Approach played{.to = to};
  for (uint frames = run_up_frames; frames > 0; --frames) {
    played.before.push_back(std::max<Ticks>(to - frames * bench_frame_ticks, 0));
  }
  return {played, Approach{{0}, to}, Approach{{end}, to}, Approach{{to + scrub_ticks}, to}};
}

/// One moment in each equal part of the span, so that the far ends are among them.
std::vector<Approaches> seeded_moments(const TakeRecipe& take, Ticks earliest, uint count) {
  std::vector<Approaches> moments;
  for (uint part = 0; part < count; ++part) {
    const double share = (part + double{Dice{take.seed}.roll(part)}) / count;
    const Ticks to = earliest + to_ticks(to_seconds(take.length - earliest) * share);
    moments.push_back(approaches_to(to, take.length));
  }
  return moments;
}

std::vector<Seek> seeks_by(std::span<const Approaches> moments, double FrameSample::* figure) {
  std::vector<Seek> seeks;
  for (const Approaches& ways : moments) {
    for (const Approach& way : std::span(ways).subspan(1)) {
      seeks.push_back({.from = way.before.back(),
                       .to = way.to,
                       .seek_ms = way.median_of(figure),
                       .played_ms = ways.front().median_of(figure)});
    }
  }
  return seeks;
}

double time_revision(Scene& scene, const std::vector<std::string>& events) {
  std::vector<double> times(revise_tries);
  std::ranges::generate(times, [&] {
    return milliseconds_of([&] { scene.revise({.seed = scene.seed(), .events = events}); });
  });
  return median(times);
}

}  // namespace

SeekComparison compare_seeks(std::vector<Seek> seeks) {
  std::ranges::sort(seeks, {}, &Seek::ratio);
  return {.median = seeks[seeks.size() / 2],
          .worst = seeks.back(),
          .most_added = std::ranges::max(seeks, {}, &Seek::added_ms)};
}

Seeks time_seeks(gpu::Device& device, Scene& scene, const TakeRecipe& take, Ticks earliest,
                 const FrameDrawer& draw) {
  const std::vector<std::string> events = play_long_take(scene, take);
  const SeekEffort effort = device.info().is_software() ? software_seek_effort : gpu_seek_effort;
  std::vector<Approaches> moments = seeded_moments(take, earliest, effort.moments);

  gpu::FrameGraph graph;
  Frame frame;
  const auto run_at = [&](Ticks time) {
    const auto record = [&](gpu::FrameGraph& empty, uint /*number*/) {
      scene.evaluate(time, frame);
      draw(empty, frame);
    };
    return run_frame(device, graph, record, 0);
  };

  // All the other moments come between two visits to one, so nothing of it is still remembered.
  for (uint round = 0; round < effort.tries * std::tuple_size_v<Approaches>; ++round) {
    for (Approaches& ways : moments) {
      Approach& way = ways[round % ways.size()];
      std::ranges::for_each(way.before, run_at);
      way.samples.push_back(run_at(way.to));
    }
  }

  std::vector<FrameSample> played;
  for (const Approaches& ways : moments) {
    std::ranges::copy(ways.front().samples, std::back_inserter(played));
  }
  const std::vector<Seek> whole_frames = seeks_by(moments, &FrameSample::frame_ms);
  Seeks result{.costs = {.events = events.size(),
                         .count = whole_frames.size(),
                         .frame = compare_seeks(whole_frames),
                         .cpu = compare_seeks(seeks_by(moments, &FrameSample::cpu_ms)),
                         .revise_ms = time_revision(scene, events)},
               .timing = steady_timing(played)};
  result.timing.allocations.reset();  // So soon after a seek, a frame is not a steady one.
  return result;
}

}  // namespace cantrip

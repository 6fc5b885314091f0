#include "bench/turns.hpp"

#include "bench/timing.hpp"

namespace cantrip {
namespace {

constexpr double longest_stretch = 4.0;

/// On the wall, less what is plainly time spent waiting for a core.
double unhindered_milliseconds_of(const std::function<void()>& work) {
  const double before = process_milliseconds();
  const double wall = milliseconds_of(work);
  return std::min(wall, process_milliseconds() - before);
}

double median_part(std::span<const TurnTime> turns, double TurnTime::* part) {
  std::vector<double> values(turns.size());
  std::ranges::transform(turns, values.begin(), [&](const TurnTime& turn) { return turn.*part; });
  return median(std::move(values));
}

}  // namespace

void warm_up(Contest& contest, double run_ms, uint wanted_repeats, uint most_repeats) {
  // A first turn may compile pipelines, so only the later ones say how long one takes.
  std::vector<double> times;
  for (uint turn = 0; turn <= contest.moments; ++turn) {
    for (uint side = 0; side < contest.sides; ++side) {
      const double time =
          unhindered_milliseconds_of([&] { contest.take_turn(side, turn % contest.moments); });
      if (turn > 0) {
        times.push_back(time);
      }
    }
  }
  const double fitting = run_ms / (median(std::move(times)) * contest.moments);
  const double stretched = std::min<double>(wanted_repeats, longest_stretch * fitting);
  contest.repeats =
      static_cast<uint>(std::clamp<double>(std::max(fitting, stretched), 1.0, most_repeats));
}

std::vector<TurnTime> time_run(const Contest& contest, uint run) {
  std::vector<TurnTime> figures(contest.sides);
  uint round = run * contest.moments * contest.repeats;
  for (uint moment = 0; moment < contest.moments; ++moment) {
    std::vector<std::vector<TurnTime>> turns(contest.sides);
    for (uint repeat = 0; repeat < contest.repeats; ++repeat, ++round) {
      for (uint place = 0; place < contest.sides; ++place) {
        const uint side = round % 2 == 0 ? place : contest.sides - 1 - place;
        turns[side].push_back(contest.take_turn(side, moment));
      }
    }
    for (uint side = 0; side < contest.sides; ++side) {
      figures[side].cpu += median_part(turns[side], &TurnTime::cpu) / contest.moments;
      figures[side].device += median_part(turns[side], &TurnTime::device) / contest.moments;
    }
  }
  return figures;
}

}  // namespace cantrip

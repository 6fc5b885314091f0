#include "bench/compare.hpp"

#include <deque>

#include <fmt/core.h>

#include "bench/peak.hpp"
#include "bench/subject.hpp"
#include "bench/turns.hpp"
#include "fx/package/asset_cache.hpp"
#include "layers/features.hpp"
#include "render/renderer.hpp"

namespace cantrip {
namespace {

constexpr std::array speed_stages{SpeedStage::loading, SpeedStage::steady, SpeedStage::peak};

/// On the wall, for one side in one stage. A lone candidate has no small difference to resolve.
constexpr double compared_run_ms = 600.0;
constexpr double lone_run_ms = 100.0;

constexpr uint gpu_steady_moments = 24;
constexpr uint software_steady_moments = 6;
constexpr uint fewest_lone_turns = 1;
constexpr uint fewest_compared_turns = 5;
constexpr uint most_turns_of_a_run = 240;

/// A loading's frame is there for its uploads, so its picture is next to nothing.
constexpr uvec2 loading_size{32, 18};

/// After these a renderer has let go of the textures of the last loading.
constexpr uint frames_to_forget = 5;

/// One of the two that are compared.
struct Contender {
  Contender(const SceneSetup& setup, const SpeedOptions& options)
      : scene(setup, report),
        life(life_of(scene)),
        peak(scene, options.concurrency,
             static_cast<float>(options.picture.size.x) /
                 static_cast<float>(options.picture.size.y)) {}

  Report report;
  Scene scene;
  Ticks life;
  Peak peak;
};

/// Takes the turns of every stage, with one renderer for both sides.
class Stopwatch {
 public:
  Stopwatch(gpu::Device& device, std::deque<Contender>& sides, const BenchOptions& picture)
      : device_(device),
        sides_(sides),
        renderer_(device, {.quality = picture.quality, .features = layer_features()}),
        draw_(screen_drawer(device, renderer_, picture.size)),
        draw_small_(screen_drawer(device, renderer_, loading_size)),
        life_(std::ranges::max_element(sides, {}, &Contender::life)->life) {}

  Contest contest_of(SpeedStage stage) {
    const auto count = static_cast<uint>(sides_.size());
    if (stage == SpeedStage::loading) {
      return {.sides = count, .take_turn = [this](uint side, uint) { return load(sides_[side]); }};
    }
    if (stage == SpeedStage::peak) {
      return {.sides = count, .take_turn = [this](uint side, uint) { return peak(sides_[side]); }};
    }
    const uint moments =
        device_.info().is_software() ? software_steady_moments : gpu_steady_moments;
    const auto take_turn = [this, moments](uint side, uint moment) {
      return play(sides_[side], moment_of(life_, moment, moments));
    };
    return {.sides = count, .moments = moments, .take_turn = take_turn};
  }

  /// Has the renderer take in what the stage before has made it drop.
  void settle(SpeedStage stage) {
    if (stage == SpeedStage::steady) {
      for (Contender& side : sides_) {
        play(side, 0);
      }
    }
  }

 private:
  TurnTime timed(const FrameDrawer& draw, const std::function<void()>& fill) {
    const auto record = [&](gpu::FrameGraph& graph, uint /*number*/) {
      fill();
      draw(graph, frame_);
    };
    const FrameSample sample = run_frame(device_, graph_, record, 0);
    return {sample.thread_ms,
            device_.info().is_software() ? sample.other_threads_ms : sample.stats.gpu_milliseconds};
  }

  TurnTime load(const Contender& side) {
    const Frame empty;
    for (uint number = 0; number < frames_to_forget; ++number) {
      graph_.clear();
      renderer_.draw(graph_, empty, loading_size);
    }
    forget_loaded_assets();
    std::optional<FreshSubject> subject;
    return timed(draw_small_, [&] { subject.emplace(side.scene).announce(frame_); });
  }

  // The frame before is evaluated first, so that what is timed is a step of play and not a seek.

  TurnTime play(Contender& side, Ticks time) {
    side.scene.evaluate(std::max<Ticks>(time - bench_frame_ticks, 0), frame_);
    return timed(draw_, [&] { side.scene.evaluate(time, frame_); });
  }

  TurnTime peak(Contender& side) {
    side.peak.gather();
    side.peak.draw(frame_);
    return timed(draw_, [&] {
      side.peak.advance();
      side.peak.draw(frame_);
    });
  }

  gpu::Device& device_;
  std::deque<Contender>& sides_;
  Renderer renderer_;
  FrameDrawer draw_;
  FrameDrawer draw_small_;
  Ticks life_;  ///< The longer one's, so that both are timed at the same moments.
  gpu::FrameGraph graph_;
  Frame frame_;
};

void check_speed_options(const SpeedOptions& options) {
  const auto check = [](const char* name, uint value, uint least, uint most) {
    if (value < least || value > most) {
      throw bad_input({.id = "bench.bad-count",
                       .place = name,
                       .cause = fmt::format("{} is out of range", value),
                       .remedy = fmt::format("give from {} to {}", least, most)});
    }
  };
  check("runs", options.runs, fewest_speed_runs, most_speed_runs);
  check("concurrency", options.concurrency, 1, most_concurrency);
}

Contest warmed_contest(Stopwatch& stopwatch, SpeedStage stage) {
  Contest contest = stopwatch.contest_of(stage);
  const bool is_alone = contest.sides == 1;
  const uint fewest_turns = is_alone ? fewest_lone_turns : fewest_compared_turns;
  warm_up(contest, is_alone ? lone_run_ms : compared_run_ms,
          std::max(fewest_turns / contest.moments, 1U), most_turns_of_a_run / contest.moments);
  return contest;
}

/// `runs` holds every side's figures, of which the candidate's come last.
SpeedLine line_of(SpeedStage stage, SpeedScope scope, const Contest& contest,
                  std::span<const std::vector<TurnTime>> runs) {
  const auto series_of = [&](uint side) {
    SpeedSeries series;
    for (const std::vector<TurnTime>& run : runs) {
      series.runs.push_back(scope == SpeedScope::cpu ? run[side].cpu : run[side].device);
    }
    series.median = median(series.runs);
    return series;
  };
  return {.stage = stage,
          .scope = scope,
          .candidate = series_of(contest.sides - 1),
          .baseline = contest.sides > 1 ? std::optional(series_of(0)) : std::nullopt,
          .samples = contest.moments * contest.repeats};
}

}  // namespace

SpeedScope scope_of(const gpu::DeviceInfo& device) {
  return device.is_software() ? SpeedScope::software : SpeedScope::gpu;
}

SpeedReport measure_speed(gpu::Device& device, const std::optional<SceneSetup>& baseline,
                          const SceneSetup& candidate, const SpeedOptions& options,
                          const std::function<void(uint run)>& on_run) {
  check_speed_options(options);
  SpeedReport report{.device = device.info(), .options = options, .candidate = candidate.what};
  std::deque<Contender> sides;
  if (baseline) {
    report.baseline = baseline->what;
    sides.emplace_back(*baseline, options);
  }
  sides.emplace_back(candidate, options);

  Stopwatch stopwatch(device, sides, options.picture);
  std::array<Contest, speed_stages.size()> contests;
  std::ranges::transform(speed_stages, contests.begin(),
                         [&](SpeedStage stage) { return warmed_contest(stopwatch, stage); });

  std::array<std::vector<std::vector<TurnTime>>, speed_stages.size()> runs;
  for (uint run = 0; run < options.runs; ++run) {
    if (on_run) {
      on_run(run);
    }
    for (std::size_t index = 0; index < speed_stages.size(); ++index) {
      stopwatch.settle(speed_stages[index]);
      runs[index].push_back(time_run(contests[index], run));
    }
  }
  for (std::size_t index = 0; index < speed_stages.size(); ++index) {
    for (const SpeedScope scope : {SpeedScope::cpu, scope_of(device.info())}) {
      report.lines.push_back(line_of(speed_stages[index], scope, contests[index], runs[index]));
    }
  }
  return report;
}

}  // namespace cantrip

#include "bench/compare.hpp"

#include <deque>

#include <fmt/core.h>

#include "bench/peak.hpp"
#include "bench/subject.hpp"
#include "bench/turns.hpp"
#include "fx/package/asset_cache.hpp"
#include "kits/features.hpp"
#include "render/renderer.hpp"

namespace cantrip {
namespace {

/// For one side's run. A lone candidate has no small difference to resolve.
constexpr double compared_run_ms = 400.0;
constexpr double lone_run_ms = 40.0;

constexpr uint wanted_frames = 4;
constexpr uint wanted_loadings = 12;
constexpr uint most_turns_of_a_run = 480;

constexpr uint steady_moments = 24;
constexpr uint software_steady_moments = 6;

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

/// What is timed in one kind of turn, and the figures of its runs so far.
struct Heat {
  SpeedStage stage = SpeedStage::loading;
  std::vector<SpeedScope> scopes;
  uint wanted_turns = wanted_frames;
  Contest contest;
  std::vector<std::vector<TurnTime>> runs;
};

/// Takes the turns of every stage, with one renderer for both sides.
class Stopwatch {
 public:
  Stopwatch(gpu::Device& device, std::deque<Contender>& sides, const BenchOptions& picture)
      : device_(device),
        sides_(sides),
        renderer_(device, {.quality = picture.quality, .features = scene_features()}),
        draw_(screen_drawer(device, renderer_, picture.size)),
        draw_small_(screen_drawer(device, renderer_, loading_size)),
        life_(std::ranges::max_element(sides, {}, &Contender::life)->life) {}

  /// A frame's CPU time is small and noisy, and a slow device would allow only a few samples of it.
  /// So it has heats of its own, whose frames are recorded and not drawn.
  std::vector<Heat> heats() {
    const SpeedScope drawn = scope_of(device_.info());
    return {loading_heat(), steady_heat(SpeedScope::cpu), steady_heat(drawn),
            peak_heat(SpeedScope::cpu), peak_heat(drawn)};
  }

  /// Has the renderer take back the textures and meshes that the loadings drove out.
  void settle() {
    for (Contender& side : sides_) {
      side.scene.evaluate(0, frame_);
      timed(draw_small_, [] {});
    }
  }

 private:
  uint side_count() const { return static_cast<uint>(sides_.size()); }

  Heat loading_heat() {
    const auto take_turn = [this](uint side, uint /*moment*/) {
      const Frame empty;
      for (uint number = 0; number < frames_to_forget; ++number) {
        graph_.clear();
        renderer_.draw(graph_, empty, loading_size);
      }
      forget_loaded_assets();
      std::optional<FreshSubject> subject;
      return timed(draw_small_, [&] { subject.emplace(sides_[side].scene).announce(frame_); });
    };
    return {.stage = SpeedStage::loading,
            .scopes = {SpeedScope::cpu, scope_of(device_.info())},
            .wanted_turns = wanted_loadings,
            .contest = {.sides = side_count(), .take_turn = take_turn}};
  }

  // The frame before is evaluated first, so that what is timed is a step of play and not a seek.

  Heat steady_heat(SpeedScope scope) {
    const uint moments = scope == SpeedScope::software ? software_steady_moments : steady_moments;
    const auto take_turn = [this, scope, moments](uint side, uint moment) {
      Scene& scene = sides_[side].scene;
      const Ticks time = moment_of(life_, moment, moments);
      scene.evaluate(std::max<Ticks>(time - bench_frame_ticks, 0), frame_);
      return frame_in(scope, [&] { scene.evaluate(time, frame_); });
    };
    return {.stage = SpeedStage::steady,
            .scopes = {scope},
            .contest = {.sides = side_count(), .moments = moments, .take_turn = take_turn}};
  }

  Heat peak_heat(SpeedScope scope) {
    const auto take_turn = [this, scope](uint side, uint /*moment*/) {
      Peak& peak = sides_[side].peak;
      peak.gather();
      peak.draw(frame_);
      return frame_in(scope, [&] {
        peak.advance();
        peak.draw(frame_);
      });
    };
    return {.stage = SpeedStage::peak,
            .scopes = {scope},
            .contest = {.sides = side_count(), .take_turn = take_turn}};
  }

  TurnTime frame_in(SpeedScope scope, const std::function<void()>& fill) {
    if (scope != SpeedScope::cpu) {
      return timed(draw_, fill);
    }
    const double start_ms = thread_milliseconds();
    graph_.clear();
    fill();
    draw_(graph_, frame_);
    return {.cpu = thread_milliseconds() - start_ms};
  }

  TurnTime timed(const FrameDrawer& draw, const std::function<void()>& fill) {
    const auto record = [&](gpu::FrameGraph& graph, uint /*number*/) {
      fill();
      draw(graph, frame_);
    };
    const FrameSample sample = run_frame(device_, graph_, record, 0);
    return {sample.thread_ms,
            device_.info().is_software() ? sample.other_threads_ms : sample.stats.gpu_milliseconds};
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

void warm_heat(Heat& heat) {
  Contest& contest = heat.contest;
  const bool is_alone = contest.sides == 1;
  const uint wanted_repeats = is_alone ? 1 : heat.wanted_turns / contest.moments;
  warm_up(contest, is_alone ? lone_run_ms : compared_run_ms, wanted_repeats,
          most_turns_of_a_run / contest.moments);
}

/// The candidate is the last side.
SpeedLine line_of(const Heat& heat, SpeedScope scope) {
  const Contest& contest = heat.contest;
  const auto series_of = [&](uint side) {
    SpeedSeries series;
    for (const std::vector<TurnTime>& run : heat.runs) {
      series.runs.push_back(scope == SpeedScope::cpu ? run[side].cpu : run[side].device);
    }
    series.median = median(series.runs);
    return series;
  };
  // The device's part of a loading can be a sliver of the whole, and then varies severalfold.
  constexpr double negligible_share = 0.01;
  const bool is_an_upload = heat.stage == SpeedStage::loading && scope != SpeedScope::cpu;
  const double reading_ms = heat.runs.front().front().cpu;
  return {.stage = heat.stage,
          .scope = scope,
          .candidate = series_of(contest.sides - 1),
          .baseline = contest.sides > 1 ? std::optional(series_of(0)) : std::nullopt,
          .samples = contest.moments * contest.repeats,
          .negligible_ms = is_an_upload ? negligible_share * reading_ms : 0.0};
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
  std::vector<Heat> heats = stopwatch.heats();
  const auto for_each_heat = [&](const auto& work) {
    for (Heat& heat : heats) {
      work(heat);
      if (heat.stage == SpeedStage::loading) {
        stopwatch.settle();
      }
    }
  };
  for_each_heat(warm_heat);
  for (uint run = 0; run < options.runs; ++run) {
    if (on_run) {
      on_run(run);
    }
    for_each_heat([&](Heat& heat) { heat.runs.push_back(time_run(heat.contest, run)); });
  }
  for (const Heat& heat : heats) {
    for (const SpeedScope scope : heat.scopes) {
      report.lines.push_back(line_of(heat, scope));
    }
  }
  return report;
}

}  // namespace cantrip

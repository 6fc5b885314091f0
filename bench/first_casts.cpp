#include "bench/first_casts.hpp"

#include "scene/rehearsal.hpp"

namespace cantrip {
namespace {

constexpr uint cast_rounds = 4;
constexpr uint idle_frames = 10;
constexpr uint frames_of_a_cast = 150;
constexpr uint software_frames_of_a_cast = 6;

/// Longer than any cooldown.
constexpr Ticks between_casts = 1000 * ticks_per_second;

CastTime time_of_cast(std::span<const FrameSample> samples) {
  CastTime time;
  for (const FrameSample& sample : samples) {
    time.mean_ms += sample.frame_ms / static_cast<double>(samples.size());
    time.slowest_ms = std::max(time.slowest_ms, sample.frame_ms);
  }
  return time;
}

FirstCast compare_casts(const std::string& ability, std::span<const CastTime> times) {
  std::vector<double> means;
  std::vector<double> slowest;
  for (const CastTime& time : times.subspan(1)) {
    means.push_back(time.mean_ms);
    slowest.push_back(time.slowest_ms);
  }
  return {ability, times.front(), {median(means), median(slowest)}};
}

/// Plays a scene on, one stretch of frames after another.
class CastPlayer {
 public:
  CastPlayer(gpu::Device& device, Scene& scene, const FrameDrawer& draw)
      : device_(device), scene_(scene), draw_(draw) {
    rehearse(scene_, frame_);
    run_frame(device_, graph_, [&](gpu::FrameGraph& graph, uint) { draw_(graph, frame_); }, 0);
  }

  /// Clears the stage, shows it empty for a moment, and casts. The casting is timed too.
  std::vector<FrameSample> play(uint ability, Ticks length) {
    start_ += between_casts;
    scene_.clear(start_ - 1);
    for (uint number = 0; number < idle_frames; ++number) {
      run([&] { scene_.evaluate(start_ - 1, frame_); });
    }

    const uint frames = device_.info().is_software() ? software_frames_of_a_cast : frames_of_a_cast;
    std::vector<FrameSample> samples;
    samples.reserve(frames);
    for (uint number = 0; number < frames; ++number) {
      samples.push_back(run([&] {
        if (number == 0) {
          cast(ability);
        }
        scene_.evaluate(start_ + length * (number + 1) / frames, frame_);
      }));
    }
    return samples;
  }

 private:
  /// Ahead and back by turns, so that a caster who rides stays near the middle.
  void cast(uint ability) {
    const dvec3 from = scene_.standing_place();
    const double ahead = from.z > 1.0 ? -default_cast_point.y : default_cast_point.y;
    if (const auto refusal = scene_.cast(start_, ability, from + dvec3(0.0, 0.0, ahead))) {
      throw bad_input(*refusal);
    }
  }

  FrameSample run(const std::function<void()>& fill) {
    const auto record = [&](gpu::FrameGraph& graph, uint /*number*/) {
      fill();
      draw_(graph, frame_);
    };
    return run_frame(device_, graph_, record, 0);
  }

  gpu::Device& device_;
  Scene& scene_;
  const FrameDrawer& draw_;
  gpu::FrameGraph graph_;
  Frame frame_;
  Ticks start_ = 0;
};

}  // namespace

FirstCasts time_first_casts(gpu::Device& device, Scene& scene, Ticks length,
                            const FrameDrawer& draw) {
  CastPlayer player(device, scene, draw);
  std::vector<std::vector<CastTime>> times(scene.abilities().size());
  std::vector<FrameSample> last_round;
  for (uint round = 0; round < cast_rounds; ++round) {
    last_round.clear();
    for (uint ability = 0; ability < times.size(); ++ability) {
      const std::vector<FrameSample> samples = player.play(ability, length);
      times[ability].push_back(time_of_cast(samples));
      last_round.insert(last_round.end(), samples.begin(), samples.end());
    }
  }

  FirstCasts result{.timing = steady_timing(last_round)};
  result.timing.allocations.reset();  // A frame that casts is not a steady one.
  for (uint ability = 0; ability < times.size(); ++ability) {
    result.abilities.push_back(compare_casts(scene.abilities()[ability]->id(), times[ability]));
  }
  return result;
}

}  // namespace cantrip

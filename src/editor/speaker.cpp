#include "editor/speaker.hpp"

#include <chrono>
#include <utility>

#include "audio/sound_queue.hpp"
#include "platform/sound_device.hpp"
#include "scene/scene.hpp"
#include "scene/sound/live_sound.hpp"

namespace cantrip {
namespace {

/// The share of real time that sound may take. Any more, and each slow frame would ask for more
/// sound than the last, which would make the next one slower still.
constexpr double sound_time_share = 0.5;

/// The most time, in seconds, that it can save up for a busy moment.
constexpr double most_sound_credit = 0.1;

}  // namespace

struct Speaker::Line {
  LiveSound sound;
  double credit = most_sound_credit;
  std::chrono::steady_clock::time_point last_call = std::chrono::steady_clock::now();
  audio::SoundQueue queue;
  SoundDevice device{audio::sample_rate, [this](std::span<vec2> out) { queue.pull(out); }};

  /// Since the last call.
  double lap_seconds() {
    const auto now = std::chrono::steady_clock::now();
    return std::chrono::duration<double>(now - std::exchange(last_call, now)).count();
  }
};

Speaker::Speaker() : line_(std::make_unique<Line>()) {
  if (!line_->device.is_open()) {
    notice_ = "There is no sound device, so nothing will be heard (" + line_->device.fault() + ")";
    line_.reset();
  }
}

Speaker::~Speaker() = default;

std::optional<std::string> Speaker::take_notice() {
  return std::exchange(notice_, std::nullopt);
}

void Speaker::follow(Scene& scene, const Playhead& playhead) {
  if (!line_) {
    return;
  }
  Line& line = *line_;
  line.credit = std::min(line.credit + sound_time_share * line.lap_seconds(), most_sound_credit);
  const bool plays = !playhead.is_paused && line.credit > 0.0;
  line.queue.push(line.sound.advance(scene, playhead.time(), plays ? playhead.speed : 0.0));
  line.credit -= (1.0 - sound_time_share) * line.lap_seconds();
  scene.seek(playhead.time());
}

}  // namespace cantrip

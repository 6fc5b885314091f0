#include "editor/workspace/flash_screening.hpp"

#include <chrono>

namespace cantrip {
namespace {

constexpr Ticks shortest_screening = 2 * ticks_per_second;
constexpr Ticks longest_screening = 60 * ticks_per_second;
constexpr float longest_screened_side = 320.0F;
constexpr std::chrono::milliseconds screening_slice{20};

uvec2 screened_size(vec2 viewport_size) {
  constexpr float least_side = 16.0F;
  const float scale = longest_screened_side / std::max({viewport_size.x, viewport_size.y, 1.0F});
  return glm::max(glm::round(viewport_size * std::min(scale, 1.0F)), least_side);
}

}  // namespace

void FlashScreening::start(TimeSpan seen) {
  close();
  const Ticks from = std::max<Ticks>(seen.from / ticks_per_second - 1, 0) * ticks_per_second;
  span_ = {from, std::clamp(seen.to, from + shortest_screening, from + longest_screening)};
  report_ = {.standard = standard, .fps = frames_a_second};
  is_running_ = true;
}

void FlashScreening::close() {
  span_.reset();
  basis_.reset();
  analyser_.reset();
  report_ = {};
  is_running_ = false;
}

void FlashScreening::work(uvec2 viewport_size, uvec2 window_size) {
  viewport_size_ = viewport_size;
  is_running_ = is_running_ && !is_stale();
  if (!is_running_) {
    analyser_.reset();
    return;
  }
  const uvec2 size = screened_size(viewport_size);
  if (!analyser_) {
    basis_ = {session_.revision(), viewport_size};
    analyser_.emplace(report_.standard, size, report_.fps);
  }
  const auto deadline = std::chrono::steady_clock::now() + screening_slice;
  std::size_t done = report_.samples.size();
  while (is_running_ && std::chrono::steady_clock::now() < deadline) {
    session_.evaluate(time_of_frame(done), frame_);
    widen_lens(frame_.settings.camera, viewport_size, window_size);
    analyser_->add(viewport_.photograph(frame_, size));
    is_running_ = ++done < frame_count();
  }
  report_ = analyser_->report();
}

std::size_t FlashScreening::frame_count() const {
  return static_cast<std::size_t>(std::ceil(to_seconds(span().length()) * report_.fps));
}

float FlashScreening::share_done() const {
  return static_cast<float>(report_.samples.size()) / static_cast<float>(frame_count());
}

Ticks FlashScreening::time_of_frame(std::size_t frame) const {
  return span().from + to_ticks(static_cast<double>(frame) / report_.fps);
}

TimeSpan FlashScreening::span_of(const FlashFailure& failure) const {
  return {span().from + to_ticks(failure.from), span().from + to_ticks(failure.to)};
}

}  // namespace cantrip

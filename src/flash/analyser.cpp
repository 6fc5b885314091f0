#include "flash/analyser.hpp"

#include <algorithm>
#include <optional>

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "flash/area.hpp"
#include "flash/judge.hpp"
#include "flash/transitions.hpp"

namespace cantrip {
namespace {

// WCAG's estimate of 10 degrees, and the screens that a picture is taken to be shown on.
constexpr dvec2 ten_degrees{341.0, 256.0};
constexpr dvec2 smallest_screen{1024.0, 768.0};
constexpr dvec2 largest_screen{1920.0, 1080.0};

constexpr std::size_t most_flash_pixels = std::size_t{8192} * 4320;
constexpr double highest_flash_rate = 1000.0;

void check_flash_rate(double fps) {
  if (!(fps > 0.0 && fps <= highest_flash_rate)) {
    throw bad_input({.id = "flash.bad-rate",
                     .cause = fmt::format("{:g} frames a second cannot be analysed", fps),
                     .remedy = fmt::format("give a rate of up to {}", highest_flash_rate)});
  }
}

}  // namespace

void check_flash_size(uvec2 size) {
  const std::size_t pixels = std::size_t{size.x} * size.y;
  if (pixels == 0 || pixels > most_flash_pixels || std::max(size.x, size.y) > limits::image_side) {
    throw bad_input({.id = "flash.bad-size",
                     .cause = fmt::format("frames of {}x{} cannot be analysed", size.x, size.y),
                     .remedy = "use a size from 1x1 to 8192x4320"});
  }
}

std::string_view title_of(FlashStandard standard) {
  return standard == FlashStandard::wcag ? "WCAG 2.3.1" : "ITU-R BT.1702";
}

uvec2 flash_field(FlashStandard standard, uvec2 size) {
  if (standard == FlashStandard::bt1702) {
    return size;
  }
  const dvec2 of_smallest = dvec2(size) / smallest_screen;
  const dvec2 of_largest =
      dvec2(std::max(size.x, size.y), std::min(size.x, size.y)) / largest_screen;
  const double scale = std::min(std::max(of_smallest.x, of_smallest.y), 1.0) *
                       std::max({of_largest.x, of_largest.y, 1.0});
  return glm::max(uvec2(glm::round(ten_degrees * scale)), 1U);
}

SmallSteps small_steps_under(FlashStandard standard, double fps) {
  // At higher rates any smooth strobe is made of small steps.
  constexpr double fastest_broadcast = 30.5;
  return standard == FlashStandard::bt1702 && fps < fastest_broadcast ? SmallSteps::are_ignored
                                                                      : SmallSteps::add_up;
}

struct FlashAnalyser::State {
  State(FlashStandard standard, uvec2 size, double fps)
      : report{.standard = standard, .size = size, .fps = fps},
        judges{{{FlashKind::general, standard, size}, {FlashKind::red, standard, size}}},
        marked(size) {}

  FlashReport report;
  std::array<FlashJudge, 2> judges;
  BitPlane marked;
  SmallSteps small_steps = SmallSteps::add_up;
  std::optional<TransitionFinder> finder;
};

FlashAnalyser::FlashAnalyser(FlashStandard standard, uvec2 size, double fps)
    : FlashAnalyser(standard, size, fps, small_steps_under(standard, fps)) {}

FlashAnalyser::FlashAnalyser(FlashStandard standard, uvec2 size, double fps,
                             SmallSteps small_steps) {
  check_flash_size(size);
  check_flash_rate(fps);
  state_ = std::make_unique<State>(standard, size, fps);
  state_->small_steps = small_steps;
}

FlashAnalyser::FlashAnalyser(FlashAnalyser&&) noexcept = default;
FlashAnalyser& FlashAnalyser::operator=(FlashAnalyser&&) noexcept = default;
FlashAnalyser::~FlashAnalyser() = default;

void FlashAnalyser::add(const Bitmap& frame) {
  add(frame, static_cast<double>(state_->report.samples.size()) / state_->report.fps);
}

void FlashAnalyser::add(const Bitmap& frame, double time) {
  FlashReport& report = state_->report;
  if (frame.size != report.size) {
    throw bad_input({.id = "flash.size-changed",
                     .cause = fmt::format("a frame is {}x{}, in a clip of {}x{}", frame.size.x,
                                          frame.size.y, report.size.x, report.size.y),
                     .remedy = "give every frame the same size"});
  }
  if (!std::isfinite(time) || (!report.samples.empty() && time <= report.samples.back().time)) {
    throw bad_input({.id = "flash.bad-time",
                     .cause = fmt::format("a frame at {} s does not follow the last", time),
                     .remedy = "give the frames in order"});
  }
  std::optional<TransitionFinder>& finder = state_->finder;
  if (finder) {
    finder->advance(frame);
  } else {
    finder.emplace(frame, state_->small_steps);
  }
  FlashSample sample{.luminance = finder->mean_luminance(), .time = time};
  for (std::size_t kind = 0; kind < state_->judges.size(); ++kind) {
    const FlashRisk found = state_->judges[kind].advance(
        time, time + 1.0 / report.fps, finder->transitions()[kind], state_->marked);
    sample.risk[kind] = found.risk;
    if (found.risk > report.worst[kind].risk) {
      report.worst[kind] = found;
    }
  }
  report.samples.push_back(sample);
}

FlashReport FlashAnalyser::report() const {
  FlashReport report = state_->report;
  for (const FlashJudge& judge : state_->judges) {
    report.failures.insert(report.failures.end(), judge.failures().begin(), judge.failures().end());
  }
  std::ranges::stable_sort(report.failures, {}, &FlashFailure::from);
  report.map = small_map_of(state_->marked);
  return report;
}

}  // namespace cantrip

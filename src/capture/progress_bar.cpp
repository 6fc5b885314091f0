#include "capture/progress_bar.hpp"

#include <cmath>
#include <cstdio>

#include <fmt/core.h>

#include "capture/process.hpp"

namespace cantrip {
namespace {

constexpr std::size_t bar_width = 24;
constexpr std::size_t lines_in_a_log = 10;
constexpr double patience_seconds = 1.0;
constexpr std::string_view erase_line = "\r\x1b[K";

std::string rough_duration(double seconds) {
  const long long whole = std::llround(seconds);
  return whole < 60 ? fmt::format("{} s", whole)
                    : fmt::format("{} min {} s", whole / 60, whole % 60);
}

}  // namespace

std::string progress_line(std::size_t done, std::size_t total, double seconds,
                          std::string_view unit) {
  const std::size_t filled = done * bar_width / total;
  const double left = seconds * static_cast<double>(total - done) / static_cast<double>(done);
  return fmt::format("[{}{}] {}/{} {}, {} left", std::string(filled, '#'),
                     std::string(bar_width - filled, '.'), done, total, unit, rough_duration(left));
}

ProgressBar::ProgressBar(std::size_t total, std::string_view unit)
    : total_(total), unit_(unit), on_terminal_(stderr_is_terminal()) {}

ProgressBar::~ProgressBar() {
  if (on_terminal_ && shown_ > 0) {
    std::fwrite(erase_line.data(), 1, erase_line.size(), stderr);
  }
}

void ProgressBar::advance() {
  ++done_;
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start_;
  const bool new_tenth = done_ * lines_in_a_log / total_ > shown_ * lines_in_a_log / total_;
  if (elapsed.count() < patience_seconds || done_ == total_ || !(on_terminal_ || new_tenth)) {
    return;
  }
  shown_ = done_;
  const std::string line = progress_line(done_, total_, elapsed.count(), unit_);
  fmt::print(stderr, "{}{}{}", on_terminal_ ? erase_line : "", line, on_terminal_ ? "" : "\n");
}

}  // namespace cantrip

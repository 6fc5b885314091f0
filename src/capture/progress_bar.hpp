#pragma once

#include <chrono>
#include <cstddef>
#include <string>

namespace cantrip {

/// "[####......] 12/30 frames, 41 s left", given the seconds that the finished ones took.
std::string progress_line(std::size_t done, std::size_t total, double seconds,
                          std::string_view unit = "frames");

/// Shows on standard error how far a render has come, once it has proved to be a long one. On a
/// terminal it redraws one line. In a log it writes a line for each tenth at most.
class ProgressBar {
 public:
  /// `unit` must outlive it.
  explicit ProgressBar(std::size_t total, std::string_view unit = "frames");
  ~ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  void advance();
  std::size_t done() const { return done_; }

 private:
  std::size_t total_;
  std::string_view unit_;
  std::size_t done_ = 0;
  std::size_t shown_ = 0;
  bool on_terminal_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace cantrip

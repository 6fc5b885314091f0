#pragma once

#include "editor/session.hpp"
#include "editor/viewport.hpp"
#include "flash/analyser.hpp"

namespace cantrip {

/// Screens a part of the take for flashes, as the viewport shows it, a few frames at a time.
class FlashScreening {
 public:
  FlashScreening(Session& session, Viewport& viewport) : session_(session), viewport_(viewport) {}

  // For the next start.
  FlashStandard standard = FlashStandard::wcag;
  double frames_a_second = 30.0;

  /// Takes the second before `seen` too, which its first moments depend on, and at most a minute.
  void start(TimeSpan seen);
  void close();

  /// Call it in each frame of the editor, with the sizes in pixels. While it runs, it takes a
  /// little while, and it stops if what it shows is out of date.
  void work(uvec2 viewport_size, uvec2 window_size);

  bool is_open() const { return span_.has_value(); }
  bool is_running() const { return is_running_; }

  /// Whether the viewport would now show something other than what was screened.
  bool is_stale() const { return basis_ && basis_ != Basis{session_.revision(), viewport_size_}; }

  TimeSpan span() const { return span_.value(); }
  float share_done() const;

  /// Of the frames so far. Its times count from the start of the span.
  const FlashReport& report() const { return report_; }
  Ticks time_of_frame(std::size_t frame) const;
  TimeSpan span_of(const FlashFailure& failure) const;

 private:
  struct Basis {
    std::uint64_t revision = 0;
    uvec2 viewport_size{0};

    bool operator==(const Basis&) const = default;
  };

  std::size_t frame_count() const;

  Session& session_;
  Viewport& viewport_;
  std::optional<TimeSpan> span_;
  std::optional<Basis> basis_;  ///< From the first frame on.
  uvec2 viewport_size_{0};
  bool is_running_ = false;
  std::optional<FlashAnalyser> analyser_;
  FlashReport report_;
  Frame frame_;
};

}  // namespace cantrip

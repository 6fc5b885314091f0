#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "editor/ui/paint.hpp"

// The small cards round the edge of the viewport. Each goes where it is told, or is left out if it
// does not fit. All but the buttons draw on the current surface.
namespace cantrip {

struct Counters {
  double frame_milliseconds = 0.0;
  uint casts = 0;
  std::uint64_t particles = 0;
  std::uint64_t draws = 0;
  float render_scale = 1.0F;
  bool software_device = false;
  double pace = 1.0;  ///< The share of real time that the clock keeps.
};

/// Such as "12,500" or "1.25M".
ui::ShortText count_text(std::uint64_t count);

/// Averages frame times over a moment, so that the figure stays long enough to be read.
class FrameTimeMeter {
 public:
  void add(double seconds);
  double milliseconds() const { return milliseconds_; }

 private:
  double milliseconds_ = 0.0;
  double total_seconds_ = 0.0;
  int frames_ = 0;
};

/// At the top left of `area`. Returns the box that it took.
ui::Box draw_counters(const Counters& counters, const ui::Box& area);

struct KeyHint {
  std::string_view key;
  std::string_view meaning;
};

/// At the bottom left of `area`.
void draw_key_hints(std::span<const KeyHint> hints, const ui::Box& area);

/// At the top of `area`, as near to `centre_x` as it can be. Returns the box that it took.
ui::Box draw_paused_badge(const ui::Box& area, float centre_x);

/// At the top right of `area`, from which it is cut. Returns true if it was clicked.
bool draw_corner_button(const char* words, ui::Icon shape, std::string_view key, ui::Box& area);

/// Marks the middle of the picture.
void draw_crosshair(vec2 centre);

/// One short message at a time, which fades away.
class Toast {
 public:
  enum class Tone { fault, news, remark };

  /// A new message replaces the last. Unless it is told how long, it stays long enough to be read.
  void show(std::string message, Tone tone = Tone::fault, std::optional<double> seconds = {});
  void advance(double seconds) { seconds_left_ -= seconds; }
  void hide() { seconds_left_ = 0.0; }
  bool is_shown() const { return seconds_left_ > 0.0; }
  const std::string& message() const { return message_; }

  /// At the top centre of `area`.
  void draw(const ui::Box& area) const;

 private:
  std::string message_;
  Tone tone_ = Tone::fault;
  double seconds_left_ = 0.0;
};

}  // namespace cantrip

#pragma once

#include <utility>

#include "scene/handheld/phone.hpp"

namespace cantrip {

/// What a window does with the phone that a take does not keep: hover, the keys' row, scrolling,
/// and a rise by the window's clock. It turns input into events, and plays none of them.
///
/// The scene must have been brought to the time of each call.
class PhoneInput {
 public:
  using Outcome = std::optional<HandheldEvent>;

  explicit PhoneInput(HandheldContext& context) : context_(context) {}

  /// For a menu whose pages are other than they were.
  void forget_pages();

  Outcome move_pointer(Phone& phone, Ticks time, std::optional<PicturePoint> point);
  Outcome press(Phone& phone, Ticks time);
  Outcome release(Phone& phone, Ticks time);
  Outcome navigate(Phone& phone, Ticks time, HandheldKey key);
  void turn_wheel(float notches);

  bool has_pointer() const { return is_over_ || cursor_.is_down(); }
  std::vector<HandheldRequest> take_requests() { return std::exchange(requests_, {}); }

  /// Whether the last frame that was drawn is still as it would be.
  bool is_settled() const { return is_settled_; }
  void unsettle() { is_settled_ = false; }

  /// Moves on to the window's clock.
  void draw(Phone& phone, Ticks time, DrawList& list);

 private:
  static constexpr std::size_t home_widget = Browser::back_widget - 1;

  struct Scrolling {
    float shown = 0.0F;
    float wanted = 0.0F;
  };

  gui::ListView open_list(Phone& phone, Ticks time);
  void point_again(Phone& phone, Ticks time, const gui::ListView& list);
  Outcome slide_to(Phone& phone, Ticks time, std::size_t row, float share) const;
  Outcome tap(Phone& phone, Ticks time, std::size_t row);
  void move_focus(const gui::ListView& list, int step);

  HandheldContext& context_;
  std::optional<PicturePoint> pointer_;
  gui::Cursor cursor_;
  bool is_over_ = false;
  bool is_sliding_ = false;
  float scroll_at_press_ = 0.0F;

  std::size_t page_ = Menu::root;  ///< That was open when last asked.
  uint serial_ = 0;
  std::map<std::size_t, Scrolling> scrolling_;
  std::map<std::size_t, std::size_t> focus_;  ///< The keys' row on each page.
  bool shows_focus_ = false;

  std::optional<double> drawn_at_;
  float risen_ = 0.0F;
  bool is_settled_ = true;
  std::vector<HandheldRequest> requests_;
};

}  // namespace cantrip

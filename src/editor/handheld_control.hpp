#pragma once

#include "editor/studio.hpp"
#include "scene/handheld/handheld.hpp"

namespace cantrip {

/// The window's side of the handheld: it passes input on, offers what only a window can change, and
/// carries out what is asked.
class HandheldControl {
 public:
  HandheldControl(Studio& studio, bool has_sound_device)
      : studio_(studio), offer_{.has_sound_device = has_sound_device} {}

  bool is_out() const { return phone().is_shown(studio_.session.time()); }
  bool has_pointer() const { return phone().has_pointer(); }
  bool is_animating() const { return phone().is_animating(); }

  /// Goes up with any input that may have changed how it looks.
  std::uint64_t revision() const { return revision_; }

  void show(bool is_out);
  void move_pointer(std::optional<PicturePoint> point);
  void press();
  void release();
  void turn_wheel(float notches);
  void navigate(HandheldKey key);

  /// Lets real time pass.
  void advance(double seconds);

  /// The GPU that the user has asked for, once.
  std::optional<uint> take_wanted_gpu() { return std::exchange(wanted_gpu_, std::nullopt); }
  bool wants_another_gpu() const { return wanted_gpu_.has_value(); }

 private:
  Handheld& phone() const { return studio_.session.handheld(); }
  void operate(const Handheld::TakeEvents& events);
  void carry_out(const HandheldRequest& request);
  void list_choices();
  void make_offer();

  Studio& studio_;
  HandheldOffer offer_;
  std::vector<HandheldOffer::Choice> shipped_;
  double clock_ = 0.0;
  std::uint64_t revision_ = 0;
  std::optional<uint> wanted_gpu_;
  bool is_pressed_ = false;
  std::optional<std::tuple<std::uint64_t, Quality, uint>> offered_for_;
};

/// What a key does on the handheld, if anything.
std::optional<HandheldKey> handheld_key_for(Key key);
std::optional<HandheldKey> handheld_key_for(input::PadButton button);

}  // namespace cantrip

#pragma once

#include "scene/handheld/browser.hpp"
#include "scene/handheld/phone_shape.hpp"

namespace cantrip {

/// The handheld as a take has it: whether it is out, and where it is among the pages.
class Phone {
 public:
  explicit Phone(Menu& menu);

  bool is_shown(Ticks time) const;

  /// How far through its rise it is, from 0 to 1.
  float risen_at(Ticks time) const;

  Browser& browser() { return browser_; }
  const PhoneLayout& layout() const { return layout_; }

  /// The scene must have been brought to the time. Throws bad input if the event cannot happen.
  void play(Ticks time, const HandheldEvent& event);

  void draw(Ticks time, float risen, const BrowserMoment& moment, gui::Touch home,
            DrawList& list) const;

 private:
  struct Rise {
    bool is_shown = false;
    Ticks since = 0;
    float from = 0.0F;
  };

  void show(Ticks time, bool is_out);
  void use_row(Ticks time, const HandheldEvent& event);
  void draw_status_bar(gui::Canvas& canvas, Ticks time) const;

  HandheldContext& context_;
  PhoneLayout layout_;
  Browser browser_;
  Keys<Rise> rises_;
};

/// Where a rise has got to after some seconds.
float risen_after(float from, bool is_shown, double seconds, const PhonePose& pose);

}  // namespace cantrip

#pragma once

#include "scene/handheld/browser.hpp"
#include "scene/handheld/sign_board.hpp"
#include "scene/handheld/sign_plan.hpp"

namespace cantrip {

/// A scenario's signs. The middle of the picture is the cursor of the nearest one within reach, so
/// all that is done with them follows from the camera and the take's `use` events.
class Signs {
 public:
  /// In metres.
  static constexpr float reach = 3.6F;

  Signs(Menu& menu, Report& report);

  /// Forgets all that was done with them. The worlds must have been built.
  void restart();

  /// The scene must have been brought to the time.
  void use(Ticks time, bool is_down);

  /// The sign that the camera's cursor is on, if any.
  const Entity* pointed_at() const;

  void draw(Ticks time, Frame& frame);

  /// Whether the last frame that was drawn is still as it would be.
  bool is_settled() const { return is_settled_; }

 private:
  struct Sign {
    const Entity* entity = nullptr;
    const SignPlan* plan = nullptr;
    const World* world = nullptr;
    std::size_t page = 0;
    vec2 units{0.0F};
    std::optional<Browser> browser;
  };

  /// From a press until its release.
  struct Grip {
    std::size_t sign = 0;
    gui::Cursor cursor;  ///< As it was at the press.
    bool is_sliding = false;
  };

  /// A sign's list and cursor, after whatever drag is under way.
  struct Handling {
    gui::ListView list;
    gui::Cursor cursor;
    std::optional<float> slid_share;
  };

  Placement place_of(const Sign& sign) const;
  gui::Screen screen_of(const Sign& sign, const Placement& place, dvec3 origin) const;
  std::optional<gui::ScreenHit> hit_of(const Sign& sign, const Placement& eye) const;
  std::optional<std::size_t> aimed_sign(const Placement& eye) const;
  const Grip* grip_at(Ticks time) const;
  Handling handling_of(std::size_t index, Ticks time, const Placement& eye, bool is_aimed) const;
  void press(Ticks time, const Placement& eye);
  void release(Ticks time, const Placement& eye, Grip grip);
  void draw_screen(std::size_t index, Ticks time, const Placement& place, bool is_aimed,
                   Frame& frame);

  Menu& menu_;
  SceneState& scene_;
  std::vector<Sign> signs_;
  std::map<std::tuple<float, float, bool>, SignBoard> boards_;  ///< Made when first seen.
  Keys<std::optional<Grip>> grips_;
  bool is_settled_ = true;
};

}  // namespace cantrip

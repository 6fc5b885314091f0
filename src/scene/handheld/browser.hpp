#pragma once

#include "scene/handheld/handheld_event.hpp"
#include "scene/handheld/menu.hpp"

namespace cantrip {

struct PageStop {
  std::size_t page = 0;
  float scroll = 0.0F;
};

/// Where a screen is among the pages, and what last happened to it.
struct PageVisit {
  std::vector<PageStop> trail;  ///< From its first page to the one that is open.
  PageStop before;              ///< What was open until then.
  int direction = 0;            ///< 1 if it went deeper, and -1 if it came back.
  gui::Cursor::Widget row;      ///< That was used or shown, of the page before.
  bool is_tap = false;
  Ticks since = 0;
  uint serial = 0;  ///< 0 until anything has happened.

  const PageStop& open() const { return trail.back(); }
};

/// What is drawn of a visit beyond what the take says.
struct BrowserMoment {
  float age = 0.0F;  ///< Of the visit, in seconds.
  float scroll = 0.0F;
  float scroll_before = 0.0F;
  gui::Cursor::Widget hovered;
  gui::Cursor::Widget pressed;
  gui::Cursor::Widget focused;
  std::optional<float> slid_share;  ///< Where the knob of the pressed slider is being held.
};

/// A title bar over one of a menu's pages, and the way that a screen has come through them.
/// Its widgets are the open page's rows, and the one below.
class Browser {
 public:
  static constexpr std::size_t back_widget = std::numeric_limits<std::size_t>::max();
  static constexpr float title_height = 46.0F;

  /// Any change has been shown in full after this long.
  static constexpr float settling_seconds = gui::tap_seconds;

  Browser(Menu& menu, std::size_t first_page, const gui::Box& area);

  const PageVisit& at(Ticks time) const;
  MenuPage& page_of(const PageVisit& visit) const { return (*menu_)[visit.open().page]; }

  /// Refreshes a page to the moment that the scene was last brought to.
  gui::ListView list_of(const PageStop& stop) const;

  gui::Cursor::Widget widget_at(const PageVisit& visit, const gui::ListView& list,
                                vec2 point) const;

  // These hold from their time on, to which the scene must have been brought. They throw bad input.
  void tap(Ticks time, std::size_t row);
  void slide(Ticks time, std::size_t row, double value);
  void reveal(Ticks time, std::size_t row);
  void scroll_to(Ticks time, float scroll);
  void go_back(Ticks time, bool all_the_way);

  /// By the window's clock if there is one, from when the visit was first asked about.
  float age_of(const PageVisit& visit, Ticks time);

  /// With the take's scrolling, and no touch.
  static BrowserMoment replayed(const PageVisit& visit, float age);

  void draw(gui::Canvas& canvas, const PageVisit& visit, const BrowserMoment& moment) const;

 private:
  PageVisit next_visit(Ticks time, gui::Cursor::Widget row);
  void tell_of_tap(Ticks time, const std::string& title, const std::string& page) const;
  void draw_page(gui::Canvas& canvas, const PageStop& stop, bool has_back, gui::Touch back,
                 const gui::ListTouch& touch, std::optional<float> slid_share) const;

  Menu* menu_;
  gui::Box area_;
  PageVisit first_;
  Keys<PageVisit> visits_;
  uint serials_ = 0;
  uint noticed_ = 0;
  double noticed_at_ = 0.0;
};

/// The row of a refreshed page that a take names. Throws bad input if there is none.
std::size_t find_row(const MenuPage& page, const RowName& name);
bool has_row(const MenuPage& page, const RowName& name);

/// The shortest name that finds a row again.
RowName name_of_row(const MenuPage& page, std::size_t row);

}  // namespace cantrip

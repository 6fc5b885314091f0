#pragma once

#include "editor/ui/paint.hpp"

// The things that widgets are drawn on. Each is an ImGui window for as long as it is in scope.
namespace cantrip::ui {

/// A fixed part of the screen with no background. Drawing may spill over its edges.
class Surface {
 public:
  enum class Pointer { passes_through, stops };

  Surface(const char* name, const Box& box, Pointer pointer);
  ~Surface();
  Surface(const Surface&) = delete;
  Surface& operator=(const Surface&) = delete;

  /// Puts the current one over all that it overlaps, which otherwise is the last to be clicked.
  static void bring_to_front();
};

/// A column of any height, seen through a box. The scroll bar takes a strip of `metric::padding`.
class ScrollArea {
 public:
  ScrollArea(const char* name, const Box& box, float content_height, bool rewind);
  ~ScrollArea();
  ScrollArea(const ScrollArea&) = delete;
  ScrollArea& operator=(const ScrollArea&) = delete;

  /// The whole column, where scrolling has put it.
  const Box& content() const { return content_; }

  /// Scrolls, by the next layout, as little as will show a part of the column.
  void reveal(const Box& part) const;

 private:
  Box box_;
  Box content_;
};

/// A sheet that ImGui::OpenPopup opens beside `anchor`. Esc or a click elsewhere closes it.
class Popup {
 public:
  /// `edge` is the side on which the two are in line.
  Popup(const char* name, const Box& anchor, vec2 size, Align edge = Align::right);
  ~Popup();
  Popup(const Popup&) = delete;
  Popup& operator=(const Popup&) = delete;

  /// Whether it is open.
  explicit operator bool() const { return is_open_; }
  const Box& box() const { return box_; }

 private:
  Box box_;
  bool is_open_ = false;
};

/// A sheet that keeps input from all else.
class Modal {
 public:
  Modal(const Box& box, bool dims_the_rest);
  ~Modal();
  Modal(const Modal&) = delete;
  Modal& operator=(const Modal&) = delete;

  const Box& box() const { return box_; }

  /// Call it in a layout that has no Modal, to put away the one that the last layout had.
  static void close();

 private:
  Box box_;
  bool is_open_ = false;
};

/// A sheet beside `anchor` that lies over everything and takes no input.
class Tooltip {
 public:
  Tooltip(const Box& anchor, vec2 size, Align edge = Align::right);
  ~Tooltip();
  Tooltip(const Tooltip&) = delete;
  Tooltip& operator=(const Tooltip&) = delete;

  const Box& box() const { return box_; }

 private:
  Box box_;
};

/// Keeps the names of the widgets in its scope apart from others that are spelt the same.
class IdScope {
 public:
  explicit IdScope(std::size_t index) { ImGui::PushID(static_cast<int>(index)); }
  explicit IdScope(std::string_view name) { ImGui::PushID(name.data(), name.data() + name.size()); }
  ~IdScope() { ImGui::PopID(); }
  IdScope(const IdScope&) = delete;
  IdScope& operator=(const IdScope&) = delete;
};

}  // namespace cantrip::ui

#pragma once

#include "editor/studio.hpp"
#include "editor/ui/buttons.hpp"

namespace cantrip {

/// A question that must be answered, or given up with Esc, before anything else is done.
class Dialog {
 public:
  /// `size` is in points.
  Dialog(std::string title, vec2 size) : title_(std::move(title)), size_(size) {}
  virtual ~Dialog() = default;

  std::string fault;  ///< Why the last answer was refused.

  void draw(Studio& studio);

  /// Whether it makes edits that last only while it is open. It then stands clear of the viewport.
  virtual bool tries_things_on() const { return false; }

  /// Does a little of a long job, once a frame, for as long as it is busy.
  virtual bool is_busy() const { return false; }
  virtual void work(Studio& /*studio*/) {}

 protected:
  /// Adds its buttons to the right of `foot`, the most likely one first.
  virtual void draw_body(Studio& studio, ui::Box body, ui::ButtonRow& foot) = 0;

  static bool add_answer(ui::ButtonRow& foot, std::string_view title, bool is_likeliest,
                         bool is_enabled = true);

 private:
  std::string title_;
  vec2 size_;
};

/// A row of a list in a dialog. Its title and its note share the box.
ui::Touch draw_list_row(const ui::Box& row, std::optional<ui::Icon> shape, std::string_view title,
                        std::string_view note, bool is_chosen);

struct Answer {
  std::string title;
  Studio::Command command;
};

/// Enter gives the first answer. There is always Cancel too.
void ask(Studio& studio, std::string title, std::string question, std::vector<Answer> answers);

using TextAnswer = std::function<void(Studio&, const std::string&)>;

/// Asks for a line of text.
void prompt(Studio& studio, std::string title, std::string help, std::string_view text,
            TextAnswer accept);

}  // namespace cantrip

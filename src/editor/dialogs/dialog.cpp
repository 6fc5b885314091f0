#include "editor/dialogs/dialog.hpp"

namespace cantrip {
namespace {

using namespace ui;

constexpr float dialog_margin = 20.0F;

class Question final : public Dialog {
 public:
  Question(std::string title, std::string question, std::vector<Answer> answers)
      : Dialog(std::move(title), {answers.size() > 2 ? 540.0F : 460.0F, 180.0F}),
        question_(std::move(question)),
        answers_(std::move(answers)) {}

 private:
  void draw_body(Studio& studio, Box body, ButtonRow& foot) override {
    paragraph(body, Font::body, ink::label, question_);
    for (const Answer& answer : answers_) {
      const bool is_first = &answer == answers_.data();
      // The press that opened this is not its answer.
      const bool is_entered = is_first && was_shown_ && was_pressed(Key::enter);
      if (add_answer(foot, answer.title, is_first) || is_entered) {
        studio.conclude(answer.command);
      }
    }
    was_shown_ = true;
  }

  std::string question_;
  std::vector<Answer> answers_;
  bool was_shown_ = false;
};

class Prompt final : public Dialog {
 public:
  Prompt(std::string title, std::string help, std::string_view words, TextAnswer accept)
      : Dialog(std::move(title), {440.0F, 196.0F}),
        help_(std::move(help)),
        accept_(std::move(accept)) {
    box_.set(words);
  }

 private:
  void draw_body(Studio& studio, Box body, ButtonRow& foot) override {
    const bool entered = box_.draw(body.cut_top(px(32.0F)), "");
    body.cut_top(px(metric::gap));
    paragraph(body, Font::small, ink::muted, help_);
    if (add_answer(foot, "OK", true) || entered) {
      studio.conclude([accept = accept_, words = std::string(box_.words())](Studio& own) {
        accept(own, words);
      });
    }
  }

  std::string help_;
  TextAnswer accept_;
  TextBox box_;
};

}  // namespace

void Dialog::draw(Studio& studio) {
  const float margin = px(dialog_margin);
  const float fault_height = paragraph_size(Font::small, fault, px(size_.x) - 2.0F * margin).y;
  const Box window = whole_window().inset(px(metric::gap));
  const vec2 size = glm::min(px(size_.x, size_.y) + vec2(0.0F, fault_height), window.size());
  const Modal modal(
      tries_things_on() ? Box(window).cut_right(size.x) : Box::around(window.centre(), size),
      !tries_things_on());
  const IdScope scope(title_);
  Box rest = modal.box().inset(margin, 0.0F);
  text(rest.cut_top(px(56.0F)), Font::title, ink::text, title_);
  ButtonRow foot(rest.cut_bottom(px(60.0F)), 30.0F);
  paragraph(rest.cut_bottom(fault_height).moved(px(0.0F, 6.0F)), Font::small, ink::danger, fault);
  draw_body(studio, rest, foot);

  if (add_answer(foot, "Cancel", false) || was_pressed(Key::escape)) {
    studio.conclude([](Studio& /*studio*/) {});
  }
}

bool Dialog::add_answer(ButtonRow& foot, std::string_view title, bool is_likeliest,
                        bool is_enabled) {
  const IdScope scope(title);
  const Button look{.title = title,
                    .style = is_likeliest ? Button::Style::primary : Button::Style::framed,
                    .is_enabled = is_enabled};
  const Box box = foot.take_right(std::max(button_width(look) + px(metric::gap), px(76.0F)));
  foot.take_right(px(2.0F));
  return box.width() > 0.0F && button("answer", box, look);
}

Touch draw_list_row(const Box& row, std::optional<Icon> shape, std::string_view title,
                    std::string_view note, bool is_chosen) {
  const Touch state = touch("row", row);
  if (is_chosen || state.lit()) {
    fill(row, is_chosen ? faded(ink::accent, 0.16F) : ink::hover, metric::control_radius);
  }
  Box rest = row.inset(px(10.0F), 0.0F);
  if (shape) {
    icon(rest.cut_left(px(24.0F)).point({0.3F, 0.5F}), *shape,
         is_chosen ? ink::accent : ink::muted);
  }
  const float title_width = std::min(text_width(Font::body, title), rest.width());
  text(rest.cut_left(title_width), Font::body, is_chosen ? ink::accent : ink::text, title);
  rest.cut_left(px(metric::margin));
  if (rest.width() > px(24.0F)) {
    text(rest, Font::small, ink::muted, note, Align::right);
  }
  return state;
}

void ask(Studio& studio, std::string title, std::string question, std::vector<Answer> answers) {
  studio.dialog =
      std::make_unique<Question>(std::move(title), std::move(question), std::move(answers));
}

void prompt(Studio& studio, std::string title, std::string help, std::string_view text,
            TextAnswer accept) {
  studio.dialog =
      std::make_unique<Prompt>(std::move(title), std::move(help), text, std::move(accept));
}

}  // namespace cantrip

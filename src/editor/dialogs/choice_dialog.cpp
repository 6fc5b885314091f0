#include "editor/dialogs/choice_dialog.hpp"

#include <utility>

#include "core/text.hpp"

namespace cantrip {
namespace {

using namespace ui;

class ChoiceDialog final : public Dialog {
 public:
  explicit ChoiceDialog(ChoiceRequest request)
      : Dialog(request.title, {360.0F, 560.0F}),
        request_(std::move(request)),
        tried_(request_.present) {
    filter();
    chosen_ = request_.present.value_or(0);
  }

  bool tries_things_on() const override { return true; }

 private:
  using Choice = ChoiceRequest::Choice;

  static float height_of(const Choice& choice) { return px(choice.help.empty() ? 28.0F : 42.0F); }

  const Choice& choice_at(std::size_t row) const { return request_.choices[shown_[row]]; }

  void try_on_chosen(Studio& studio) {
    const auto wanted = shown_.empty() ? std::nullopt : std::optional(shown_[chosen_]);
    if (std::exchange(tried_, wanted) != wanted) {
      studio.later([try_on = request_.try_on, wanted](Studio& own) { try_on(own, wanted); });
    }
  }

  static Touch draw_option(const Box& row, const Choice& choice, bool is_chosen) {
    const Touch state = touch("choice", row);
    if (is_chosen) {
      fill(row, faded(ink::accent, 0.16F), metric::control_radius);
    }
    Box rest = row.inset(px(10.0F), px(choice.help.empty() ? 5.0F : 4.0F));
    icon(rest.cut_left(px(24.0F)).point({0.3F, 0.5F}), choice.shape,
         is_chosen ? ink::accent : ink::muted);
    Box title = rest.cut_top(px(18.0F));
    text(title.cut_right(text_width(Font::small, choice.note)), Font::small, ink::faint,
         choice.note);
    text(title, Font::body, is_chosen ? ink::accent : ink::text, choice.title);
    text(rest, Font::small, ink::muted, choice.help);
    return state;
  }

  void filter() {
    const std::string wanted = lower_case(query_.words());
    shown_.clear();
    for (std::size_t index = 0; index < request_.choices.size(); ++index) {
      const Choice& choice = request_.choices[index];
      const std::string words =
          fmt::format("{} {} {} {}", choice.title, choice.group, choice.note, choice.help);
      if (lower_case(words).find(wanted) != std::string::npos) {
        shown_.push_back(index);
      }
    }
    // A title that is typed out comes before one that only starts so, and that before the rest.
    std::ranges::stable_sort(shown_, {}, [&](std::size_t index) {
      const std::string title = lower_case(request_.choices[index].title);
      return title == wanted ? 0 : title.starts_with(wanted) ? 1 : 2;
    });
    filtered_by_ = query_.words();
    chosen_ = 0;
  }

  bool starts_group(std::size_t row) const {
    const std::string& group = choice_at(row).group;
    return filtered_by_.empty() && !group.empty() &&
           (row == 0 || group != choice_at(row - 1).group);
  }

  /// Returns true if one was clicked.
  bool draw_options(const Box& box, bool rewinds) {
    fill(box, ink::well, metric::control_radius);
    if (shown_.empty()) {
      text(box, Font::body, ink::faint, request_.nothing, Align::centre);
    }
    float height = 0.0F;
    for (std::size_t index = 0; index < shown_.size(); ++index) {
      height +=
          height_of(choice_at(index)) + (starts_group(index) ? px(list_heading_height) : 0.0F);
    }
    const ScrollArea area("choices", box.inset(px(4.0F)), height, rewinds);
    const bool reveals = step_choice(chosen_, shown_.size()) || std::exchange(is_new_, false);
    Box rest = area.content();
    const bool has_moved =
        ImGui::GetIO().MouseDelta.x != 0.0F || ImGui::GetIO().MouseDelta.y != 0.0F;
    bool clicked = false;
    for (std::size_t index = 0; index < shown_.size(); ++index) {
      if (starts_group(index)) {
        draw_list_heading(rest.cut_top(px(list_heading_height)), choice_at(index).group);
      }
      const IdScope scope(index);
      const Box row = rest.cut_top(height_of(choice_at(index)));
      const Touch state = draw_option(row, choice_at(index), index == chosen_);
      chosen_ = state.clicked || (state.hovered && has_moved) ? index : chosen_;
      clicked = clicked || state.clicked;
      if (reveals && index == chosen_) {
        area.reveal(row);
      }
    }
    return clicked;
  }

  void draw_body(Studio& studio, Box body, ButtonRow& foot) override {
    const bool entered = query_.draw(body.cut_top(px(32.0F)), request_.prompt);
    const bool has_changed = query_.words() != filtered_by_;
    if (has_changed) {
      filter();
    }
    body.cut_top(px(metric::gap));
    const bool clicked = draw_options(body, has_changed);
    try_on_chosen(studio);
    request_.other.style = Button::Style::framed;
    if (request_.on_other && foot.add_left("other", request_.other)) {
      studio.conclude(request_.on_other);
    }
    const bool is_answered = add_answer(foot, request_.answer, true, !shown_.empty());
    if ((is_answered || clicked || entered) && !shown_.empty()) {
      studio.conclude(
          [accept = request_.accept, index = shown_[chosen_]](Studio& own) { accept(own, index); });
    }
  }

  ChoiceRequest request_;
  std::vector<std::size_t> shown_;
  std::size_t chosen_ = 0;  ///< Among those.
  TextBox query_;
  std::string filtered_by_;
  std::optional<std::size_t> tried_;
  bool is_new_ = true;
};

}  // namespace

void choose_from(Studio& studio, ChoiceRequest request) {
  studio.workspace.finish_step();
  studio.dialog = std::make_unique<ChoiceDialog>(std::move(request));
}

void draw_list_heading(const Box& row, std::string_view title) {
  text(row.inset(px(10.0F), 0.0F).moved(px(0.0F, 3.0F)), Font::caps, ink::muted, title);
}

bool step_choice(std::size_t& choice, std::size_t count) {
  const std::size_t before = choice;
  choice += was_pressed(Key::down) && choice + 1 < count ? 1 : 0;
  choice -= was_pressed(Key::up) && choice > 0 ? 1 : 0;
  return choice != before;
}

}  // namespace cantrip

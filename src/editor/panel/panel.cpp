#include "editor/panel/panel.hpp"

#include "editor/panel/variant_card.hpp"
#include "editor/ui/buttons.hpp"

namespace cantrip {
namespace {

using namespace ui;

constexpr float panel_points = 384.0F;
constexpr float panel_points_in_editor = 360.0F;
constexpr float largest_share_of_window = 0.6F;

std::string_view kind_selected(const Studio& studio) {
  // In the order of ActionPart::Kind.
  constexpr std::array<std::string_view, 4> parts{"Action", "Step", "Cue", "Marker"};
  if (const std::optional<ActionPart>& part = studio.selection.part) {
    return parts.at(static_cast<std::size_t>(part->kind));
  }
  if (studio.is_on_scenario()) {
    return studio.selection.entity->tag != 0 ? "Entity" : "Scenario";
  }
  return studio.layer() != nullptr ? "Layer" : "Effect";
}

}  // namespace

float Panel::width(float window_width, float scale, bool is_editing) {
  const float points = is_editing ? panel_points_in_editor : panel_points;
  return std::round(std::min(points * scale, window_width * largest_share_of_window));
}

void Panel::focus_search() {
  search_.wants_focus = true;
  page_ = page_ == Page::cost ? Page::selection : page_;
}

void Panel::follow_selection() {
  const Selection& selection = studio_.selection;
  if (selection.effect == shown_.effect && selection.layer == shown_.layer &&
      selection.part == shown_.part && selection.entity == shown_.entity) {
    return;
  }
  shown_ = selection;
  if (studio_.is_editing && page_ != Page::cost) {
    page_ = Page::selection;
    search_.query.fill('\0');
    only_changed_ = false;
  }
}

bool Panel::shows_part() const {
  return studio_.is_editing && (studio_.is_on_action() || studio_.is_on_scenario()) &&
         page_ == Page::selection && search_.query.front() == '\0' && !only_changed_;
}

bool Panel::draw(const Box& box, const Counters& counters) {
  const Surface surface("panel", box, Surface::Pointer::stops);
  if (studio_.is_editing) {
    fill(box, ink::pane);
  } else {
    // The glass mirrors the edge of the scene, so that an effect's light seems to spread into it.
    frost(box, {box.min, {box.min.x - box.width() * 0.5F, box.max.y}}, 0.0F);
    fill(box, ink::panel);
  }
  fill(Box(box).cut_left(1.0F), ink::hairline);
  follow_selection();

  Box rest = box;
  rest.cut_left(px(metric::padding));
  Box title = rest.cut_top(px(studio_.is_editing ? 48.0F : 54.0F));
  title.cut_right(px(metric::padding));
  bool is_closed = false;
  if (studio_.is_editing) {
    draw_tabs(title);
  } else {
    tree_.catch_up();
    is_closed = draw_title(title);
  }
  if (studio_.is_editing && page_ == Page::cost) {
    cost_.draw(studio_, counters, rest);
    return false;
  }

  draw_variant_banner(studio_, rest);
  Box finder = rest.cut_top(px(studio_.is_editing ? 40.0F : 44.0F)).cut_top(px(32.0F));
  finder.cut_right(px(metric::padding));
  if (studio_.is_editing && !shows_part()) {
    tree_.catch_up();
    draw_changes_chip(finder);
  }
  const SearchBox::Result search = search_.draw(finder, "Search", studio_.key(KeyAction::search));
  if (shows_part()) {
    studio_.is_on_action() ? action_.draw(studio_, rest) : entity_.draw(studio_, rest);
    return false;
  }
  tree_.catch_up();
  tree_.draw(rest, {.query = search_.query.data(),
                    .only_changed = only_changed_,
                    .only_selection = studio_.is_editing && page_ == Page::selection,
                    .focuses_first_match = search.entered});
  return is_closed;
}

bool Panel::draw_title(Box box) {
  box.cut_left(px(4.0F));
  const bool is_closed =
      icon_button("close", box.cut_right(px(26.0F)).band(px(26.0F)), Icon::cross);
  box.cut_right(px(metric::gap));
  draw_changes_chip(box);
  text(box, Font::title, ink::text, "Parameters");
  return is_closed;
}

void Panel::draw_tabs(Box box) {
  const std::array<std::string_view, 3> titles{kind_selected(studio_), "Everything", "Cost"};
  int page = static_cast<int>(page_);
  if (segments("page", box.band(px(28.0F)), page, titles)) {
    page_ = static_cast<Page>(page);
    search_.query.fill('\0');
  }
}

void Panel::draw_changes_chip(Box& box) {
  if (tree_.changes() == 0 && !only_changed_) {
    return;
  }
  const ShortText words("{} changed", tree_.changes());
  const Box chip = box.cut_right(text_width(Font::small, words) + px(20.0F)).band(px(22.0F));
  box.cut_right(px(metric::gap));
  const Touch state = touch("changed", chip);
  only_changed_ = only_changed_ != state.clicked;
  fill(chip, faded(ink::accent, only_changed_ ? 1.0F : state.lit() ? 0.26F : 0.16F), pill);
  text(chip, Font::small, only_changed_ ? ink::on_accent : ink::accent, words, Align::centre);
}

}  // namespace cantrip

#include "scene/handheld/phone_input.hpp"

namespace cantrip {
namespace {

constexpr float units_per_notch = 56.0F;

/// The scroll closes all but 1/e of its way in this many seconds.
constexpr float scroll_lag = 0.06F;

/// A key moves a slider by this share of its length, or by one step if that is more.
constexpr float key_slide = 0.05F;

/// A press this far outside a slider, in units, still takes its knob.
constexpr float slider_grace = 8.0F;

/// A window may have been idle since its last frame, and a change starts no earlier than this.
constexpr double longest_first_step = 1.0 / 60.0;

}  // namespace

void PhoneInput::forget_pages() {
  scrolling_.clear();
  focus_.clear();
  cursor_ = {};
  is_sliding_ = false;
  is_settled_ = false;
}

gui::ListView PhoneInput::open_list(Phone& phone, Ticks time) {
  const PageVisit& visit = phone.browser().at(time);
  const bool is_new = std::exchange(serial_, visit.serial) != visit.serial;
  if (page_ != visit.open().page) {
    page_ = visit.open().page;
    cursor_.release();
    is_sliding_ = false;
    if (visit.direction > 0) {
      scrolling_[page_] = {};
      focus_.erase(page_);
    }
  }
  Scrolling& scrolling = scrolling_[page_];
  gui::ListView list = phone.browser().list_of({page_, scrolling.shown});
  if (is_new && visit.direction == 0 && visit.row && *visit.row < list.rows.size()) {
    scrolling.wanted = list.scroll_to_show(*visit.row);
  }
  scrolling = {list.scroll, std::clamp(scrolling.wanted, 0.0F, list.most_scroll())};

  const auto focus = focus_.find(page_);
  if (shows_focus_ && (focus == focus_.end() || focus->second >= list.rows.size() ||
                       !list.rows[focus->second].is_usable())) {
    focus_.erase(page_);
    move_focus(list, 1);
  }
  return list;
}

void PhoneInput::point_again(Phone& phone, Ticks time, const gui::ListView& list) {
  const PhoneShape shape(context_.style, drawn_at_ ? risen_ : 1.0F);
  const bool is_pointing = pointer_ && phone.is_shown(time);
  const std::optional<vec2> point = is_pointing ? shape.point_under(*pointer_) : std::nullopt;
  is_over_ = point && shape.covers(*point);
  gui::Cursor::Widget under;
  if (point) {
    under = phone.layout().home_bar.contains(*point)
                ? home_widget
                : phone.browser().widget_at(phone.browser().at(time), list, *point);
  }
  cursor_.move(point, under);
}

PhoneInput::Outcome PhoneInput::slide_to(Phone& phone, Ticks time, std::size_t row,
                                         float share) const {
  const MenuPage& page = phone.browser().page_of(phone.browser().at(time));
  const SliderRange& range = page.roles[row].range;
  const double value = range.at(share);
  if (!page.rows[row].is_usable() || value == range.at(page.rows[row].level)) {
    return std::nullopt;
  }
  return HandheldEvent{HandheldEvent::Kind::slide, name_of_row(page, row), value};
}

PhoneInput::Outcome PhoneInput::tap(Phone& phone, Ticks time, std::size_t row) {
  const MenuPage& page = phone.browser().page_of(phone.browser().at(time));
  if (page.roles[row].slide) {
    return std::nullopt;
  }
  if (page.roles[row].request) {
    requests_.push_back(*page.roles[row].request);
  }
  return HandheldEvent{HandheldEvent::Kind::tap, name_of_row(page, row)};
}

PhoneInput::Outcome PhoneInput::move_pointer(Phone& phone, Ticks time,
                                             std::optional<PicturePoint> point) {
  const bool has_moved = point && (!pointer_ || pointer_->at != point->at);
  pointer_ = point;
  if (!phone.is_shown(time)) {
    cursor_ = {};
    is_over_ = false;
    is_sliding_ = false;
    return std::nullopt;
  }
  const gui::Cursor::Widget hovered = cursor_.hovered();
  const gui::ListView list = open_list(phone, time);
  point_again(phone, time, list);
  const bool drops_focus = shows_focus_ && has_moved && is_over_;
  shows_focus_ = shows_focus_ && !drops_focus;
  is_settled_ = is_settled_ && hovered == cursor_.hovered() && !cursor_.is_down() && !drops_focus;

  if (is_sliding_ && cursor_.point() && has_moved) {
    const std::size_t row = *cursor_.pressed();
    return slide_to(phone, time, row, gui::slider_share(list.slider_of(row), *cursor_.point()));
  }
  if (cursor_.is_dragging() && !is_sliding_) {
    const float scroll = std::clamp(scroll_at_press_ - cursor_.drag().y, 0.0F, list.most_scroll());
    scrolling_[page_] = {scroll, scroll};
  }
  return std::nullopt;
}

PhoneInput::Outcome PhoneInput::press(Phone& phone, Ticks time) {
  const gui::ListView list = open_list(phone, time);
  point_again(phone, time, list);
  if (!is_over_) {
    return std::nullopt;
  }
  cursor_.press();
  scroll_at_press_ = list.scroll;
  is_settled_ = false;
  const std::size_t row = cursor_.pressed().value_or(home_widget);
  is_sliding_ = row < list.rows.size() && list.rows[row].kind == gui::RowKind::slider &&
                list.slider_of(row).grown(slider_grace).contains(*cursor_.point());
  return is_sliding_
             ? slide_to(phone, time, row, gui::slider_share(list.slider_of(row), *cursor_.point()))
             : std::nullopt;
}

PhoneInput::Outcome PhoneInput::release(Phone& phone, Ticks time) {
  if (!cursor_.is_down()) {
    return std::nullopt;
  }
  point_again(phone, time, open_list(phone, time));
  const gui::Cursor::Widget clicked = cursor_.release();
  is_sliding_ = false;
  is_settled_ = false;
  if (!clicked) {
    return std::nullopt;
  }
  if (*clicked >= home_widget) {
    using Kind = HandheldEvent::Kind;
    const bool is_home = phone.browser().at(time).trail.size() == 1;
    return HandheldEvent{*clicked != home_widget ? Kind::back : is_home ? Kind::hide : Kind::home};
  }
  return tap(phone, time, *clicked);
}

void PhoneInput::turn_wheel(float notches) {
  scrolling_[page_].wanted -= notches * units_per_notch;
  is_settled_ = false;
}

void PhoneInput::move_focus(const gui::ListView& list, int step) {
  const auto focus = focus_.find(page_);
  const auto count = static_cast<std::ptrdiff_t>(list.rows.size());
  std::ptrdiff_t row = focus != focus_.end() ? static_cast<std::ptrdiff_t>(focus->second) : -1;
  do {
    row += step;
  } while (row >= 0 && row < count && !list.rows[row].is_usable());
  if (row >= 0 && row < count) {
    focus_[page_] = row;
    scrolling_[page_].wanted = list.scroll_to_show(row);
  }
}

PhoneInput::Outcome PhoneInput::navigate(Phone& phone, Ticks time, HandheldKey key) {
  using Kind = HandheldEvent::Kind;
  if (!phone.is_shown(time)) {
    return std::nullopt;
  }
  is_settled_ = false;
  const bool is_home = phone.browser().at(time).trail.size() == 1;
  if (key == HandheldKey::back) {
    return HandheldEvent{is_home ? Kind::hide : Kind::back};
  }

  // The first key only shows which row the keys are on.
  const bool was_shown = std::exchange(shows_focus_, true);
  const gui::ListView list = open_list(phone, time);
  const auto focus = focus_.find(page_);
  const int step = key == HandheldKey::up || key == HandheldKey::left ? -1 : 1;
  if (key == HandheldKey::up || key == HandheldKey::down) {
    const gui::Cursor::Widget from = focus != focus_.end() ? focus->second : gui::Cursor::Widget();
    if (was_shown) {
      move_focus(list, step);
    }
    // Past the last row that can be used there may be more to read.
    if (!from || (was_shown && from == focus_[page_])) {
      turn_wheel(static_cast<float>(-step));
    }
    return std::nullopt;
  }
  if (focus != focus_.end() && was_shown) {
    const std::size_t row = focus->second;
    const RowRole& role = phone.browser().page_of(phone.browser().at(time)).roles[row];
    if (role.slide && key != HandheldKey::enter) {
      const float stride =
          std::max(key_slide, role.range.share_of(role.range.min + role.range.step));
      return slide_to(phone, time, row, list.rows[row].level + static_cast<float>(step) * stride);
    }
    if (key == HandheldKey::enter || (key == HandheldKey::right && role.opens)) {
      return tap(phone, time, row);
    }
  }
  return key == HandheldKey::left && !is_home ? Outcome(HandheldEvent{Kind::back}) : std::nullopt;
}

void PhoneInput::draw(Phone& phone, Ticks time, DrawList& list) {
  const double clock = *context_.clock;
  const bool is_shown = phone.is_shown(time);
  const float goal = is_shown ? 1.0F : 0.0F;
  double passed = std::max(clock - drawn_at_.value_or(clock), 0.0);
  if (!drawn_at_) {
    risen_ = phone.risen_at(time);
  } else if (risen_ == 1.0F - goal) {
    passed = std::min(passed, longest_first_step);
  }
  drawn_at_ = clock;
  risen_ = risen_after(risen_, is_shown, passed, context_.style.pose);
  is_settled_ = risen_ == goal;
  if (risen_ <= 0.0F) {
    is_over_ = false;
    shows_focus_ = false;
    return;
  }

  gui::ListView open = open_list(phone, time);
  Scrolling& scrolling = scrolling_[page_];
  const float left =
      (scrolling.wanted - scrolling.shown) * std::exp(-static_cast<float>(passed) / scroll_lag);
  scrolling.shown = scrolling.wanted - (std::abs(left) > 0.1F ? left : 0.0F);
  open.scroll = scrolling.shown;
  point_again(phone, time, open);

  const PageVisit& visit = phone.browser().at(time);
  const auto focus = focus_.find(page_);
  const bool is_held = is_sliding_ || !cursor_.is_dragging();
  const BrowserMoment moment{
      .age = phone.browser().age_of(visit, time),
      .scroll = scrolling.shown,
      .scroll_before = scrolling_[visit.before.page].shown,
      .hovered = shows_focus_ ? std::nullopt : cursor_.hovered(),
      .pressed = is_held ? cursor_.pressed() : std::nullopt,
      .focused = shows_focus_ && focus != focus_.end() ? focus->second : gui::Cursor::Widget()};
  is_settled_ =
      is_settled_ && scrolling.shown == scrolling.wanted && moment.age >= Browser::settling_seconds;
  phone.draw(time, risen_, moment, cursor_.touch_of(home_widget), list);
}

}  // namespace cantrip

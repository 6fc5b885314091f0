#include "scene/handheld/browser.hpp"

#include <utility>

#include <fmt/core.h>

#include "core/text.hpp"
#include "gui/icons.hpp"

namespace cantrip {
namespace {

constexpr float turning_seconds = 0.3F;

/// The page that is being covered moves by this share of the width.
constexpr float page_parallax = 0.3F;

constexpr float title_margin = 22.0F;
constexpr float back_width = 24.0F;
constexpr gui::TextStyle page_title_style{24.0F, FontWeight::semibold, gui::Align::left, -0.012F};

/// Spaces do not count, so a choice that is shown as "Blue hour" answers to its id, blueHour.
bool is_same_title(std::string shown, std::string asked) {
  std::erase(shown, ' ');
  std::erase(asked, ' ');
  return equal_ignoring_case(shown, asked);
}

bool can_be_named(const gui::Row& row) {
  return row.is_on_card() && !row.is_hidden;
}

/// The rows that a name fits, whatever its `nth`.
std::vector<std::size_t> rows_named(const MenuPage& page, const RowName& name) {
  std::vector<std::size_t> found;
  bool is_in_section = name.section.empty();
  for (std::size_t index = 0; index < page.rows.size(); ++index) {
    const gui::Row& row = page.rows[index];
    if (row.kind == gui::RowKind::header) {
      is_in_section = name.section.empty() || equal_ignoring_case(row.title, name.section);
    } else if (is_in_section && can_be_named(row) && is_same_title(row.title, name.title)) {
      found.push_back(index);
    }
  }
  return found;
}

void require_unlocked(const gui::Row& row) {
  if (row.is_locked) {
    throw bad_input({.id = "handheld.locked",
                     .cause = fmt::format("'{}' is set by a link", row.title),
                     .remedy = "remove the link, or change what it reads"});
  }
}

}  // namespace

std::size_t find_row(const MenuPage& page, const RowName& name) {
  const std::vector<std::size_t> found = rows_named(page, name);
  if (static_cast<std::size_t>(name.nth) <= found.size()) {
    return found[name.nth - 1];
  }
  std::vector<std::string> titles;
  for (const gui::Row& row : page.rows) {
    if (can_be_named(row) && !row.title.empty()) {
      titles.push_back(row.title);
    }
  }
  const std::string& called = page.title.empty() ? page.id : page.title;
  const bool is_elsewhere = !rows_named(page, {name.title}).empty();
  const std::string where = name.section.empty() ? "" : fmt::format(" under '{}'", name.section);
  throw bad_input({.id = "handheld.unknown-row",
                   .cause = found.empty() ? fmt::format("the page '{}' has no row '{}'{}", called,
                                                        name.title, where)
                                          : fmt::format("the page '{}' has only {} of '{}'{}",
                                                        called, found.size(), name.title, where),
                   .remedy = is_elsewhere     ? "change or leave out its \"in\" and \"nth\""
                             : titles.empty() ? "go \"back\" first"
                                              : suggest_name(name.title, titles)});
}

bool has_row(const MenuPage& page, const RowName& name) {
  return static_cast<std::size_t>(name.nth) <= rows_named(page, name).size();
}

RowName name_of_row(const MenuPage& page, std::size_t row) {
  RowName name{page.rows[row].title};
  if (rows_named(page, name).size() > 1) {
    for (const gui::Row& earlier : std::span(page.rows).first(row)) {
      name.section = earlier.kind == gui::RowKind::header ? earlier.title : name.section;
    }
    const std::vector<std::size_t> namesakes = rows_named(page, name);
    name.nth += static_cast<int>(std::ranges::find(namesakes, row) - namesakes.begin());
  }
  return name;
}

Browser::Browser(Menu& menu, std::size_t first_page, const gui::Box& area)
    : menu_(&menu), area_(area), first_{.trail = {{first_page}}, .before = {first_page}} {}

const PageVisit& Browser::at(Ticks time) const {
  const PageVisit* visit = visits_.at(time);
  return visit != nullptr ? *visit : first_;
}

gui::ListView Browser::list_of(const PageStop& stop) const {
  MenuPage& page = (*menu_)[stop.page];
  gui::ListView list{.box = {area_.min + vec2(0.0F, title_height), area_.max},
                     .height = page.refresh(area_.size().x)};
  list.rows = page.rows;
  list.scroll = std::clamp(stop.scroll, 0.0F, list.most_scroll());
  return list;
}

gui::Cursor::Widget Browser::widget_at(const PageVisit& visit, const gui::ListView& list,
                                       vec2 point) const {
  const bool is_on_title = area_.contains(point) && point.y < list.box.min.y;
  return is_on_title && visit.trail.size() > 1 ? back_widget : list.row_at(point);
}

PageVisit Browser::next_visit(Ticks time, gui::Cursor::Widget row) {
  const PageVisit& last = at(time);
  PageVisit visit{
      .trail = last.trail, .before = last.open(), .row = row, .since = time, .serial = ++serials_};
  if (row) {
    visit.trail.back().scroll = list_of(last.open()).scroll_to_show(*row);
  }
  return visit;
}

void Browser::tell_of_tap(Ticks time, const std::string& title, const std::string& page) const {
  const PhoneSounds& sounds = menu_->context().style.sounds;
  menu_->context().log.add(
      time, "tap",
      {{"title", title}, {"page", page}, {"volume", as_written(sounds.volume * sounds.tap)}});
}

void Browser::tap(Ticks time, std::size_t row) {
  PageVisit visit = next_visit(time, row);
  const MenuPage& page = page_of(visit);
  const gui::Row& tapped = page.rows[row];
  const RowRole& role = page.roles[row];
  require_unlocked(tapped);
  if (!tapped.is_usable() || role.slide) {
    throw bad_input({.id = "handheld.not-tappable",
                     .cause = fmt::format("a tap does nothing to '{}'", tapped.title),
                     .remedy = role.slide ? R"(use "slide" with a "value")" : "leave it out"});
  }
  if (role.tap) {
    role.tap(time);
  }
  tell_of_tap(time, tapped.title, page.id);
  visit.is_tap = true;
  if (role.opens) {
    visit.trail.push_back({*role.opens});
    visit.direction = 1;
  }
  visits_.put(time, std::move(visit));
}

void Browser::slide(Ticks time, std::size_t row, double value) {
  PageVisit visit = next_visit(time, row);
  const MenuPage& page = page_of(visit);
  const std::string& title = page.rows[row].title;
  const RowRole& role = page.roles[row];
  require_unlocked(page.rows[row]);
  if (!role.slide) {
    throw bad_input({.id = "handheld.not-a-slider",
                     .cause = fmt::format("'{}' is not a slider", title),
                     .remedy = R"(use "tap")"});
  }
  if (value < role.range.min || value > role.range.max) {
    throw bad_input({.id = "handheld.off-the-slider",
                     .cause = fmt::format("'{}' does not reach {}", title, value),
                     .remedy = fmt::format("give from {} to {}", role.range.min, role.range.max)});
  }
  role.slide(time, value);
  visits_.put(time, std::move(visit));
}

void Browser::reveal(Ticks time, std::size_t row) {
  visits_.put(time, next_visit(time, row));
}

void Browser::scroll_to(Ticks time, float scroll) {
  PageVisit visit = next_visit(time, std::nullopt);
  visit.trail.back().scroll = scroll;
  visit.before = visit.open();
  visits_.put(time, std::move(visit));
}

void Browser::go_back(Ticks time, bool all_the_way) {
  if (at(time).trail.size() == 1) {
    return;
  }
  PageVisit visit = next_visit(time, std::nullopt);
  tell_of_tap(time, all_the_way ? "Home" : "Back", page_of(visit).id);
  visit.trail.resize(all_the_way ? 1 : visit.trail.size() - 1);
  visit.direction = -1;
  visits_.put(time, std::move(visit));
}

float Browser::age_of(const PageVisit& visit, Ticks time) {
  const std::optional<double>& clock = menu_->context().clock;
  if (clock && std::exchange(noticed_, visit.serial) != visit.serial) {
    noticed_at_ = *clock;
  }
  const double age = clock ? *clock - noticed_at_ : to_seconds(time - visit.since);
  return visit.serial == 0 ? settling_seconds : static_cast<float>(age);
}

BrowserMoment Browser::replayed(const PageVisit& visit, float age) {
  const float moved = visit.direction == 0 ? ease_out(saturate(age / turning_seconds)) : 1.0F;
  return {.age = age,
          .scroll = glm::mix(visit.before.scroll, visit.open().scroll, moved),
          .scroll_before = visit.before.scroll};
}

void Browser::draw_page(gui::Canvas& canvas, const PageStop& stop, bool has_back, gui::Touch back,
                        const gui::ListTouch& touch, std::optional<float> slid_share) const {
  const gui::Theme theme = menu_->context().style.screen.theme();
  const gui::ListView list = list_of(stop);
  MenuPage& page = (*menu_)[stop.page];
  if (slid_share && touch.pressed < page.rows.size()) {
    page.rows[*touch.pressed].level = *slid_share;
  }
  gui::draw_list(canvas, list, touch, theme);

  gui::Box title{area_.min + vec2(title_margin, 0.0F),
                 {area_.max.x - title_margin, list.box.min.y}};
  if (has_back) {
    const vec2 middle(title.min.x + 5.0F, title.centre().y);
    canvas.disc(middle, 15.0F, gui::touch_wash(back, theme));
    gui::draw_icon(canvas, "back", middle, 26.0F, theme.accent);
    title.min.x += back_width;
  }
  canvas.text(page.title, title, page_title_style, theme.text);
}

void Browser::draw(gui::Canvas& canvas, const PageVisit& visit, const BrowserMoment& moment) const {
  const auto draw_open = [&] {
    const gui::Touch back = moment.pressed == back_widget   ? gui::Touch::press
                            : moment.hovered == back_widget ? gui::Touch::hover
                                                            : gui::Touch::none;
    const gui::Cursor::Widget tapped =
        visit.is_tap && visit.direction == 0 ? visit.row : std::nullopt;
    draw_page(canvas, {visit.open().page, moment.scroll}, visit.trail.size() > 1, back,
              {moment.hovered, moment.pressed, moment.focused, tapped, moment.age},
              moment.slid_share);
  };
  const bool goes_deeper = visit.direction > 0;
  const auto draw_last = [&] {
    draw_page(canvas, {visit.before.page, moment.scroll_before},
              !goes_deeper || visit.trail.size() > 2, gui::Touch::none,
              {.tapped = visit.row, .tap_age = moment.age}, std::nullopt);
  };
  if (visit.direction == 0 || moment.age >= turning_seconds) {
    draw_open();
    return;
  }

  // The deeper page slides in from the right, over the other, which fades.
  const float turned = ease_out(moment.age / turning_seconds);
  const float covered = goes_deeper ? turned : 1.0F - turned;
  const float width = area_.size().x;
  const gui::Canvas::State still = canvas.state;
  canvas.clip({area_.min, {area_.max.x - covered * width, area_.max.y + title_height}});
  canvas.state.offset.x -= covered * page_parallax * width;
  canvas.state.opacity *= 1.0F - covered;
  goes_deeper ? draw_last() : draw_open();

  canvas.state = still;
  canvas.state.offset.x += (1.0F - covered) * width;
  goes_deeper ? draw_open() : draw_last();
  canvas.state = still;
}

}  // namespace cantrip

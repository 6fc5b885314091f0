#include "scene/handheld/signs.hpp"

#include "scene/handheld/sight.hpp"
#include "scene/scene_state.hpp"

namespace cantrip {
namespace {

/// A screen is at least this many units wide and high. It has more, up to a limit, if its first
/// page then fits without scrolling.
constexpr vec2 fewest_sign_units{320.0F, 200.0F};
constexpr float most_sign_growth = 2.4F;

constexpr vec2 sign_padding{6.0F, 8.0F};
constexpr float sign_sheen = 0.35F;

/// A sign is drawn up to this many times its own size away.
constexpr double sign_range = 400.0;

vec2 units_to_fit(MenuPage& page, vec2 size) {
  const vec2 ratios = fewest_sign_units / size;
  const vec2 fewest = size * std::max(ratios.x, ratios.y);
  const auto height_at = [&](vec2 units) {
    return page.refresh(units.x - 2.0F * sign_padding.x) + Browser::title_height +
           2.0F * sign_padding.y;
  };
  vec2 units = fewest;
  while (height_at(units) > units.y && units.y < most_sign_growth * fewest.y) {
    units *= 1.03F;
  }
  return units;
}

}  // namespace

Signs::Signs(Menu& menu, Report& report) : menu_(menu), scene_(menu.context().scene) {
  for (const Entity& entity : scene_.library.scenario->entities) {
    if (const auto* plan = entity.as<SignPlan>()) {
      const World* world = entity.world ? &scene_.worlds.all()[*entity.world] : nullptr;
      if (const std::optional<std::size_t> page = menu.find(plan->page, world, report)) {
        signs_.push_back({&entity, plan, world, *page});
      }
    }
  }
}

void Signs::restart() {
  grips_ = {};
  for (Sign& sign : signs_) {
    sign.units = units_to_fit(menu_[sign.page], sign.plan->size);
    sign.browser.emplace(menu_, sign.page, gui::Box{.max = sign.units}.grown(-sign_padding));
  }
}

Placement Signs::place_of(const Sign& sign) const {
  Placement place{sign.plan->position, yaw_rotation(glm::radians(sign.plan->yaw))};
  if (sign.world != nullptr) {
    const WorldMoment& moment = sign.world->moment;
    place = {moment.to_scene(place.position), moment.placement.rotation * place.rotation};
  }
  if (sign.plan->is_on_ground) {
    place.position.y = scene_.worlds.under(place.position).position.y + sign.plan->position.y;
  }
  return place;
}

gui::Screen Signs::screen_of(const Sign& sign, const Placement& place, dvec3 origin) const {
  gui::Screen screen = gui::screen_at(place.position - origin, place.rotation, sign.units,
                                      sign.plan->size.x / sign.units.x);
  screen.radius = 5.0F;
  screen.sheen = sign_sheen;
  return screen;
}

std::optional<gui::ScreenHit> Signs::hit_of(const Sign& sign, const Placement& eye) const {
  return gui::hit_screen(screen_of(sign, place_of(sign), eye.position), vec3(0.0F),
                         eye.rotation * vec3(0.0F, 0.0F, -1.0F));
}

std::optional<std::size_t> Signs::aimed_sign(const Placement& eye) const {
  std::optional<std::size_t> nearest;
  float distance = reach;
  for (std::size_t index = 0; index < signs_.size(); ++index) {
    const std::optional<gui::ScreenHit> hit = hit_of(signs_[index], eye);
    if (hit && hit->is_inside && hit->distance <= distance) {
      nearest = index;
      distance = hit->distance;
    }
  }
  const dvec3 met = eye.to_world({0.0F, 0.0F, -distance});
  return nearest && sight_clearance(scene_.worlds, eye.position, met, 8) > 0.0 ? nearest
                                                                               : std::nullopt;
}

const Entity* Signs::pointed_at() const {
  const auto index = signs_.empty() ? std::nullopt : aimed_sign(scene_.camera.camera().placement);
  return index ? signs_[*index].entity : nullptr;
}

const Signs::Grip* Signs::grip_at(Ticks time) const {
  const std::optional<Grip>* grip = grips_.at(time);
  return grip != nullptr && *grip ? &**grip : nullptr;
}

Signs::Handling Signs::handling_of(std::size_t index, Ticks time, const Placement& eye,
                                   bool is_aimed) const {
  const Sign& sign = signs_[index];
  const PageVisit& visit = sign.browser->at(time);
  const Grip* grip = grip_at(time);
  const bool is_gripped = grip != nullptr && grip->sign == index;
  Handling handling{sign.browser->list_of(visit.open()), is_gripped ? grip->cursor : gui::Cursor()};
  gui::ListView& list = handling.list;
  gui::Cursor& cursor = handling.cursor;

  const auto hit = is_aimed || is_gripped ? hit_of(sign, eye) : std::nullopt;
  if (!hit) {
    cursor.move(std::nullopt, std::nullopt);
    return handling;
  }
  cursor.move(hit->point,
              is_aimed ? sign.browser->widget_at(visit, list, hit->point) : std::nullopt);
  if (is_gripped && grip->is_sliding && cursor.pressed() < list.rows.size()) {
    handling.slid_share = gui::slider_share(list.slider_of(*cursor.pressed()), hit->point);
  } else {
    list.scroll = std::clamp(list.scroll - cursor.drag().y, 0.0F, list.most_scroll());
  }
  return handling;
}

void Signs::press(Ticks time, const Placement& eye) {
  const std::optional<std::size_t> index = aimed_sign(eye);
  if (!index) {
    return;
  }
  Handling handling = handling_of(*index, time, eye, true);
  handling.cursor.press();
  const std::size_t row = handling.cursor.pressed().value_or(Browser::back_widget);
  const std::span<const gui::Row> rows = handling.list.rows;
  grips_.put(time, Grip{*index, handling.cursor,
                        row < rows.size() && rows[row].kind == gui::RowKind::slider});
}

void Signs::release(Ticks time, const Placement& eye, Grip grip) {
  Handling handling = handling_of(grip.sign, time, eye, aimed_sign(eye) == grip.sign);
  grips_.put(time, std::nullopt);
  Browser& browser = *signs_[grip.sign].browser;
  const gui::Cursor::Widget pressed = handling.cursor.pressed();
  if (grip.is_sliding) {
    if (handling.slid_share) {
      const SliderRange& range = browser.page_of(browser.at(time)).roles[*pressed].range;
      browser.slide(time, *pressed, range.at(*handling.slid_share));
    }
  } else if (handling.cursor.is_dragging()) {
    browser.scroll_to(time, handling.list.scroll);
  } else if (const gui::Cursor::Widget clicked = handling.cursor.release()) {
    if (*clicked == Browser::back_widget) {
      browser.go_back(time, false);
    } else {
      browser.tap(time, *clicked);
    }
  }
}

void Signs::use(Ticks time, bool is_down) {
  const Placement eye = scene_.camera.camera().placement;
  if (const Grip* grip = grip_at(time)) {
    release(time, eye, *grip);
  }
  if (is_down) {
    press(time, eye);
  }
  is_settled_ = signs_.empty();
}

void Signs::draw_screen(std::size_t index, Ticks time, const Placement& place, bool is_aimed,
                        Frame& frame) {
  Sign& sign = signs_[index];
  const Handling handling = handling_of(index, time, frame.settings.camera.placement, is_aimed);
  const gui::Cursor& cursor = handling.cursor;
  const PageVisit& visit = sign.browser->at(time);
  BrowserMoment moment = Browser::replayed(visit, sign.browser->age_of(visit, time));
  moment.scroll = cursor.is_down() ? handling.list.scroll : moment.scroll;
  moment.hovered = cursor.hovered();
  moment.pressed = handling.slid_share || !cursor.is_dragging() ? cursor.pressed() : std::nullopt;
  moment.slid_share = handling.slid_share;
  is_settled_ = is_settled_ && moment.age >= Browser::settling_seconds;

  const gui::Theme theme = menu_.context().style.screen.theme();
  gui::Canvas canvas(frame.list, screen_of(sign, place, frame.list.origin));
  canvas.fill(canvas.area().grown(sign.units), theme.background);
  canvas.fill({-sign.units, {2.0F * sign.units.x, 3.0F}}, theme.accent);
  sign.browser->draw(canvas, visit, moment);
  if (cursor.point()) {
    const gui::Touch touch = cursor.is_down()   ? gui::Touch::press
                             : cursor.hovered() ? gui::Touch::hover
                                                : gui::Touch::none;
    gui::draw_cursor(canvas, *cursor.point(), touch, theme);
  }
  canvas.finish();
}

void Signs::draw(Ticks time, Frame& frame) {
  is_settled_ = true;
  if (signs_.empty()) {
    return;
  }
  const Placement& eye = frame.settings.camera.placement;
  const std::optional<std::size_t> aimed = aimed_sign(eye);
  for (std::size_t index = 0; index < signs_.size(); ++index) {
    const SignPlan& plan = *signs_[index].plan;
    const Placement place = place_of(signs_[index]);
    const vec3 to_eye = eye.position - place.position;
    const float size = glm::length(plan.size);
    if (glm::length(to_eye) > sign_range * size) {
      continue;
    }
    boards_.try_emplace({plan.size.x, plan.size.y, plan.has_posts}, plan.size, plan.has_posts)
        .first->second.draw(place, scene_.worlds, frame.list);
    const bool is_facing = glm::dot(to_eye, place.rotation * vec3(0.0F, 0.0F, 1.0F)) > 0.0F;
    const bool is_ahead = glm::dot(to_eye, eye.rotation * vec3(0.0F, 0.0F, 1.0F)) > -size;
    if (is_facing && is_ahead) {
      draw_screen(index, time, place, aimed == index, frame);
    }
  }
}

}  // namespace cantrip

#include "scene/handheld/phone.hpp"

#include <fmt/core.h>

#include "gui/icons.hpp"
#include "scene/scene_state.hpp"

namespace cantrip {
namespace {

/// It is put away this much faster than it is taken out.
constexpr float lowering_pace = 1.3F;

constexpr gui::TextStyle status_style{14.5F, FontWeight::semibold};

/// The front camera, in its island.
void draw_island(gui::Canvas& canvas, vec2 centre) {
  canvas.fill(gui::Box::around(centre, {36.0F, 10.5F}), srgb(0x000000), 10.5F);
  const vec2 lens = centre + vec2(25.0F, 0.0F);
  canvas.disc(lens, 5.2F, srgb(0x11141c));
  canvas.disc(lens, 3.0F, {srgb(0x2c3f78), srgb(0x070a14), lens - 1.0F, lens + 2.0F, true});
}

}  // namespace

float risen_after(float from, bool is_shown, double seconds, const PhonePose& pose) {
  const float moved = progress(static_cast<float>(seconds), 0.0F, pose.seconds);
  return saturate(from + (is_shown ? moved : -moved * lowering_pace));
}

Phone::Phone(Menu& menu)
    : context_(menu.context()),
      layout_(context_.style),
      browser_(menu, Menu::root, layout_.pages) {}

bool Phone::is_shown(Ticks time) const {
  const Rise* rise = rises_.at(time);
  return rise != nullptr ? rise->is_shown : context_.style.starts_shown;
}

float Phone::risen_at(Ticks time) const {
  const Rise* rise = rises_.at(time);
  if (rise == nullptr) {
    return context_.style.starts_shown ? 1.0F : 0.0F;
  }
  return risen_after(rise->from, rise->is_shown, to_seconds(time - rise->since),
                     context_.style.pose);
}

void Phone::show(Ticks time, bool is_out) {
  if (is_out == is_shown(time)) {
    return;
  }
  rises_.put(time, {is_out, time, risen_at(time)});
  const PhoneSounds& sounds = context_.style.sounds;
  const float volume = sounds.volume * (is_out ? sounds.shown : sounds.hidden);
  context_.log.add(time, is_out ? "shown" : "hidden", {{"volume", as_written(volume)}});
}

void Phone::use_row(Ticks time, const HandheldEvent& event) {
  const PageVisit& visit = browser_.at(time);
  browser_.list_of(visit.open());
  const MenuPage& page = browser_.page_of(visit);
  if (page.is_offered && !has_row(page, event.row)) {
    return;
  }
  const std::size_t row = find_row(page, event.row);
  if (event.kind == HandheldEvent::Kind::tap) {
    browser_.tap(time, row);
  } else if (event.kind == HandheldEvent::Kind::slide) {
    browser_.slide(time, row, event.value);
  } else {
    browser_.reveal(time, row);
  }
}

void Phone::play(Ticks time, const HandheldEvent& event) {
  using Kind = HandheldEvent::Kind;
  if (event.kind == Kind::show || event.kind == Kind::hide) {
    show(time, event.kind == Kind::show);
  } else if (!is_shown(time)) {
    throw bad_input({.id = "handheld.away",
                     .cause = "the handheld is not out",
                     .remedy = R"(put an event with "handheld": "show" before this one)"});
  } else if (event.kind == Kind::back || event.kind == Kind::home) {
    browser_.go_back(time, event.kind == Kind::home);
  } else {
    use_row(time, event);
  }
}

void Phone::draw_status_bar(gui::Canvas& canvas, Ticks time) const {
  const gui::Theme theme = context_.style.screen.theme();
  const gui::Box bar = layout_.status_bar.grown(vec2(-26.0F, 0.0F)).moved({0.0F, 2.0F});
  draw_island(canvas, bar.centre());

  const Ticks seconds = time / ticks_per_second;
  canvas.text(fmt::format("{}:{:02}", seconds / 60, seconds % 60), bar, status_style, theme.text);

  const std::string pace = fixed_text(context_.scene.measures.fps, 0) + " fps";
  gui::TextStyle at_right = status_style;
  at_right.align = gui::Align::right;
  canvas.text(pace, bar.moved({3.0F, 0.0F}), at_right, theme.text);

  const Parameter* muted = context_.scene.scope.find_parameter("global.muted");
  const bool is_silent =
      !context_.offer.has_sound_device || (muted != nullptr && is_true(datum_of(*muted)));
  const vec2 speaker(bar.max.x - gui::text_width(pace, status_style) - 11.0F, bar.centre().y);
  gui::draw_icon(canvas, is_silent ? "muted" : "sound", speaker, 17.0F,
                 is_silent ? theme.muted : theme.text);
}

void Phone::draw(Ticks time, float risen, const BrowserMoment& moment, gui::Touch home,
                 DrawList& list) const {
  const gui::Theme theme = context_.style.screen.theme();
  const PhoneShape shape(context_.style, risen);
  list.add(shape.casing);

  gui::Canvas canvas(list, shape.screen);
  const Color lit = gui::mixed(theme.background, theme.card, 0.8F);
  canvas.fill(
      canvas.area().grown(8.0F),
      {lit, theme.background, vec2(0.0F), {0.0F, layout_.pages.min.y + Browser::title_height}});
  browser_.draw(canvas, browser_.at(time), moment);
  draw_status_bar(canvas, time);
  const vec2 middle = layout_.home_bar.centre();
  canvas.line(middle - vec2(46.0F, 0.0F), middle + vec2(46.0F, 0.0F), 4.0F,
              home == gui::Touch::none ? gui::faded(theme.text, 0.55F) : theme.accent);
  canvas.finish();
}

}  // namespace cantrip

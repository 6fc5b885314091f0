#include "editor/hud/overlays.hpp"

#include "editor/ui/widgets.hpp"

namespace cantrip {
namespace {

using namespace ui;

constexpr float chip_height = 32.0F;
constexpr double toast_fade_seconds = 0.35;

void draw_counter(Box box, std::string_view title, std::string_view value, std::string_view unit) {
  text(box.cut_top(px(14.0F)), Font::caps, ink::muted, title);
  text(box.cut_left(text_width(Font::strong, value)), Font::strong, ink::text, value);
  text(box.moved(px(2.0F, 1.0F)), Font::small, ink::muted, unit);
}

bool fits(vec2 size, const Box& area) {
  return size.x <= area.width() && size.y <= area.height();
}

}  // namespace

ShortText count_text(std::uint64_t count) {
  if (count >= 1'000'000) {
    return ShortText("{:.2f}M", static_cast<double>(count) / 1e6);
  }
  if (count >= 1000) {
    return ShortText("{},{:03}", count / 1000, count % 1000);
  }
  return ShortText("{}", count);
}

void FrameTimeMeter::add(double seconds) {
  constexpr double seconds_a_reading = 0.3;
  total_seconds_ += seconds;
  ++frames_;
  if (total_seconds_ >= seconds_a_reading) {
    milliseconds_ = 1000.0 * total_seconds_ / frames_;
    total_seconds_ = 0.0;
    frames_ = 0;
  }
}

Box draw_counters(const Counters& counters, const Box& area) {
  const bool is_slowed = counters.pace < 0.9;
  const float note_height = counters.software_device || is_slowed ? px(28.0F) : 0.0F;
  const vec2 least_size = px(278.0F, 52.0F) + vec2(0.0F, note_height);
  const float casts_width = least_size.x + px(54.0F) <= area.width() ? px(54.0F) : 0.0F;
  const Box box = Box::at(area.min, least_size + vec2(casts_width, 0.0F));
  if (!fits(box.size(), area)) {
    return {area.min, area.min};
  }
  card(box);
  Box rest = box.inset(px(14.0F), 0.0F);
  Box note = rest.cut_bottom(note_height);
  rest = rest.inset(0.0F, px(10.0F));

  const double time = counters.frame_milliseconds;
  draw_counter(rest.cut_left(px(66.0F)), "Frame",
               time < 99.95 ? ShortText("{:.1f}", time) : ShortText("{:.0f}", time), "ms");
  if (casts_width > 0.0F) {
    draw_counter(rest.cut_left(casts_width), "Casts", count_text(counters.casts), "");
  }
  draw_counter(rest.cut_left(px(82.0F)), "Particles", count_text(counters.particles), "");
  draw_counter(rest.cut_left(px(60.0F)), "Draws", count_text(counters.draws), "");
  draw_counter(rest, "Scale", ShortText("{:.0f}", counters.render_scale * 100.0F), "%");

  if (note_height > 0.0F) {
    fill(Box(note).cut_top(1.0F), ink::hairline);
    disc(note.cut_left(px(12.0F)).point({0.2F, 0.5F}), 2.5F, ink::accent);
    const ShortText slowed("{} runs at {:.0f}% to keep up",
                           counters.software_device ? "No GPU: time" : "Time",
                           100.0 * counters.pace);
    text(note, Font::small, ink::muted,
         is_slowed ? std::string_view(slowed) : "No GPU: rendering in software");
  }
  return box;
}

void draw_key_hints(std::span<const KeyHint> hints, const Box& area) {
  const float row_height = px(24.0F);
  float key_width = 0.0F;
  float meaning_width = 0.0F;
  for (const KeyHint& hint : hints) {
    key_width = std::max(key_width, key_cap_size(hint.key).x);
    meaning_width = std::max(meaning_width, text_width(Font::small, hint.meaning));
  }
  const vec2 border = px(metric::padding, 9.0F);
  const vec2 size =
      vec2(key_width + px(10.0F) + meaning_width, row_height * hints.size()) + 2.0F * border;
  if (!fits(size, area)) {
    return;
  }
  const Box box = Box::at({area.min.x, area.max.y - size.y}, size);
  card(box);
  Box rest = box.inset(border.x, border.y);
  for (const KeyHint& hint : hints) {
    Box row = rest.cut_top(row_height);
    const vec2 cap = key_cap_size(hint.key);
    text(row.cut_left(meaning_width), Font::small, ink::label, hint.meaning);
    key_cap(row.cut_right(cap.x).band(cap.y), hint.key);
  }
}

Box draw_paused_badge(const Box& area, float centre_x) {
  constexpr std::string_view words = "Paused";
  const vec2 size{text_width(Font::strong, words) + px(46.0F), px(chip_height)};
  const float left = std::min(std::max(centre_x - size.x * 0.5F, area.min.x), area.max.x - size.x);
  const Box box = Box::at({left, area.min.y}, size);
  card(box, pill);
  outline(box, faded(ink::accent, 0.6F), pill);
  Box rest = box;
  icon(rest.cut_left(px(32.0F)).centre() + px(3.0F, 0.0F), Icon::pause, ink::accent);
  text(rest, Font::strong, ink::text, words);
  return box;
}

bool draw_corner_button(const char* words, Icon shape, std::string_view key, Box& area) {
  const vec2 cap = key.empty() ? vec2(0.0F) : key_cap_size(key);
  const vec2 size{text_width(Font::body, words) + cap.x + px(50.0F), px(chip_height)};
  if (!fits(size, area)) {
    return false;
  }
  Box box = Box::at({area.max.x - size.x, area.min.y}, size);
  area.cut_right(size.x + px(metric::gap));
  const Surface surface(words, box, Surface::Pointer::stops);
  const Touch state = touch("open", box);
  constexpr float radius = 10.0F;
  card(box, radius);
  if (state.lit()) {
    fill(box, ink::hover, radius);
  }
  icon(box.cut_left(px(33.0F)).centre() + px(2.0F, 0.0F), shape, ink::label);
  box.cut_right(px(7.0F));
  if (!key.empty()) {
    key_cap(box.cut_right(cap.x).band(cap.y), key);
  }
  text(box, Font::body, ink::text, words);
  return state.clicked;
}

void draw_crosshair(vec2 centre) {
  centre = glm::round(centre);
  ring(centre, 7.0F, faded(ink::black, 0.3F), 3.0F);
  ring(centre, 7.0F, faded(ink::white, 0.6F), 1.0F);
  disc(centre, 2.4F, faded(ink::black, 0.45F));
  disc(centre, 1.4F, ink::white);
}

void Toast::show(std::string message, Tone tone, std::optional<double> seconds) {
  constexpr double seconds_to_notice = 2.0;
  constexpr double characters_a_second = 25.0;
  constexpr double longest_seconds = 12.0;
  message_ = std::move(message);
  tone_ = tone;
  seconds_left_ = seconds.value_or(
      std::min(seconds_to_notice + static_cast<double>(message_.size()) / characters_a_second,
               longest_seconds));
}

void Toast::draw(const Box& area) const {
  if (!is_shown()) {
    return;
  }
  const Fade fade(saturate(static_cast<float>(seconds_left_ / toast_fade_seconds)));
  const float mark_width = tone_ != Tone::remark ? px(18.0F) : 0.0F;
  const vec2 border = px(14.0F, 10.0F);
  const float widest = std::min(px(tone_ != Tone::remark ? 460.0F : 720.0F),
                                area.width() - mark_width - 2.0F * border.x);
  const vec2 size = paragraph_size(Font::body, message_, std::max(widest, px(40.0F))) +
                    vec2(mark_width, 0.0F) + 2.0F * border;
  const Box box = Box::at({area.centre().x - size.x * 0.5F, area.min.y}, size);
  card(box);
  if (tone_ == Tone::fault) {
    outline(box, faded(ink::danger, 0.45F), metric::card_radius);
  }
  Box rest = box.inset(border.x, border.y);
  const Box mark = rest.cut_left(mark_width).cut_top(line_height(Font::body));
  if (tone_ == Tone::fault) {
    disc(mark.point({0.25F, 0.5F}), 3.5F, ink::danger);
  } else if (tone_ == Tone::news) {
    icon(mark.point({0.25F, 0.5F}), Icon::check, ink::accent);
  }
  paragraph(rest, Font::body, ink::text, message_);
}

}  // namespace cantrip

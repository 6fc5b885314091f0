#include "editor/timeline/flash_lane.hpp"

#include "editor/timeline/bars.hpp"
#include "editor/timeline/ruler.hpp"
#include "editor/ui/menu.hpp"

namespace cantrip {
namespace {

using namespace ui;

/// The top of the plot, in limits.
constexpr float highest_plotted_risk = 1.5F;

std::string_view flash_title(FlashKind kind) {
  return kind == FlashKind::general ? "General flash" : "Red flash";
}

void screen_later(Studio& studio, TimeSpan in_view) {
  studio.later([in_view](Studio& own) { own.flash.start(in_view); });
}

void draw_verdict(const FlashScreening& flash, Box box) {
  const std::size_t failures = flash.report().failures.size();
  const auto say = [&](Icon shape, Ink color, std::string_view words) {
    icon(box.cut_left(px(20.0F)).point({0.35F, 0.5F}), shape, color);
    text(box, Font::small, color, words);
  };
  if (flash.is_stale()) {
    say(Icon::reset, ink::accent, "Out of date: screen again");
  } else if (flash.is_running()) {
    say(Icon::search, ink::label, ShortText("Screening, {:.0f}%", 100.0F * flash.share_done()));
  } else if (failures > 0) {
    say(Icon::cross, ink::danger,
        ShortText("Fails in {} {}", failures, failures == 1 ? "place" : "places"));
  } else {
    say(Icon::check, ink::axis_y,
        ShortText("Passes from {:.0f} to {:.1f} s", to_seconds(flash.span().from),
                  to_seconds(flash.span().to)));
  }
}

void draw_flash_head(Studio& studio, TimeSpan in_view, Box box) {
  const FlashScreening& flash = studio.flash;
  box = box.inset(0.0F, px(4.0F));
  Box top = box.cut_top(px(24.0F));
  if (button("close", top.cut_right(px(24.0F)), {.shape = Icon::cross, .hint = "Close the lane"})) {
    studio.later([](Studio& own) { own.flash.close(); });
  }
  if (button("again", top.cut_right(px(24.0F)),
             {.shape = Icon::turn,
              .hint = "Screen what is in view again",
              .is_on = flash.is_stale()})) {
    screen_later(studio, in_view);
  }
  top.cut_left(px(6.0F));
  box.cut_left(px(6.0F));
  text(top.cut_left(text_width(Font::body, "Flash") + px(6.0F)), Font::body, ink::text, "Flash");
  text(top, Font::small, ink::muted, title_of(flash.report().standard));
  draw_verdict(flash, box);
  if (flash.is_stale() && touch("stale", box).clicked) {
    screen_later(studio, in_view);
  }
  hint("verdict", box,
       ShortText("At {} by {} and {:.0f} frames a second. It is a screening aid, not a certificate",
                 flash.report().size.x, flash.report().size.y, flash.report().fps));
}

float y_of_risk(const Box& plot, float risk) {
  return plot.point({0.0F, 1.0F - saturate(risk / highest_plotted_risk)}).y;
}

/// Where frames are denser than pixels, the worst of them stands for the rest.
void draw_risk(const FlashScreening& flash, const TimeAxis& axis, const Box& plot, FlashKind kind) {
  const std::vector<FlashSample>& samples = flash.report().samples;
  std::vector<vec2> line;
  for (std::size_t frame = 0; frame < samples.size(); ++frame) {
    const vec2 point{std::round(axis.x_of(flash.time_of_frame(frame))),
                     y_of_risk(plot, samples[frame].risk.at(static_cast<std::size_t>(kind)))};
    if (!line.empty() && line.back().x == point.x) {
      line.back().y = std::min(line.back().y, point.y);
    } else {
      line.push_back(point);
    }
  }
  if (kind == FlashKind::general) {
    stroke(line, ink::text, 1.5F);
    return;
  }
  for (const vec2 point : line) {
    if (point.y < plot.max.y) {
      disc(point, 1.5F, ink::danger);
    }
  }
}

void draw_flash_limit(const Box& plot) {
  const float level = std::round(y_of_risk(plot, 1.0F));
  Box line{{plot.min.x, level}, {plot.max.x, level + 1.0F}};
  text(line.cut_right(px(32.0F)).band(px(14.0F)), Font::small, ink::muted, "limit", Align::right);
  while (line.width() > px(4.0F)) {
    fill(line.cut_left(px(4.0F)), ink::faint);
    line.cut_left(px(4.0F));
  }
}

/// Hatched, so that it does not depend on its colour.
void draw_failure(const Box& box, bool is_lit) {
  fill(box, faded(ink::danger, is_lit ? 0.3F : 0.2F), bar_radius);
  const Clipped clipped(box);
  const float gap = px(9.0F);
  for (int stripe = 0; gap * static_cast<float>(stripe) < box.width() + box.height(); ++stripe) {
    const vec2 top{box.min.x + gap * static_cast<float>(stripe), box.min.y};
    stroke(std::array{top, top + vec2(-box.height(), box.height())}, faded(ink::danger, 0.4F),
           1.0F);
  }
  outline(box, ink::danger, bar_radius);
}

std::string failure_text(const FlashScreening& flash, const FlashFailure& failure) {
  const TimeSpan span = flash.span_of(failure);
  const bool is_wcag = flash.report().standard == FlashStandard::wcag;
  return fmt::format(
      "{}, {:.2f} to {:.2f} s\nUp to {:.3g} flashes a second\nIt covers {:.0f}% of {}",
      flash_title(failure.kind), to_seconds(span.from), to_seconds(span.to), failure.flashes,
      100.0 * failure.area, is_wcag ? "a 10° field of view" : "the picture");
}

/// Draws each, and returns the first that the pointer is on, if it is on the lane.
const FlashFailure* draw_failures(const FlashScreening& flash, const TimeAxis& axis,
                                  const Box& lane, const Touch& state) {
  const FlashFailure* pointed = nullptr;
  std::string words;
  for (const FlashFailure& failure : flash.report().failures) {
    const TimeSpan span = flash.span_of(failure);
    const Box box = bar_between(axis, span.from, span.to, lane, flash_lane_height - 8.0F);
    const bool is_lit = state.hovered && box.inset(-px(2.0F), 0.0F).contains(state.pointer);
    draw_failure(box, is_lit);
    if (is_lit) {
      pointed = pointed != nullptr ? pointed : &failure;
      words += (words.empty() ? "" : "\n\n") + failure_text(flash, failure);
    }
  }
  if (pointed != nullptr && !state.held) {
    const vec2 border = px(10.0F, 7.0F);
    const vec2 size = paragraph_size(Font::body, words, px(300.0F)) + 2.0F * border;
    // A sheet opens under its anchor, so this one is an edge some way above the ruler.
    const vec2 above{state.pointer.x, lane.min.y - size.y - px(Ruler::height)};
    const Tooltip tooltip(Box::around(above, vec2(0.0F)), size, Align::centre);
    paragraph(tooltip.box().inset(border.x, border.y), Font::body, ink::text, words);
  }
  return pointed;
}

}  // namespace

void draw_flash_menu(Studio& studio, ButtonRow& row, TimeSpan in_view) {
  FlashScreening& flash = studio.flash;
  row.add_right("flash",
                {.title = "Flash",
                 .hint = "Screens the time in view for flashes that can bring on a seizure",
                 .is_on = flash.is_open(),
                 .opens_menu = true});
  Menu menu("flash", row.last(), px(216.0F), Align::right);
  if (!menu) {
    return;
  }
  for (const FlashStandard standard : {FlashStandard::wcag, FlashStandard::bt1702}) {
    if (menu.item({ShortText("Screen under {}", title_of(standard))})) {
      flash.standard = standard;
      screen_later(studio, in_view);
    }
  }
  menu.divider();
  for (const double rate : {30.0, 60.0}) {
    if (menu.item({.title = ShortText("{:.0f} frames a second", rate),
                   .is_chosen = rate == flash.frames_a_second})) {
      flash.frames_a_second = rate;
      if (flash.is_open()) {
        screen_later(studio, in_view);
      }
    }
  }
}

void draw_flash_lane(Studio& studio, const TimeAxis& axis, const Box& row) {
  const FlashScreening& flash = studio.flash;
  const IdScope scope{std::string_view("flash")};
  fill(Box(row).cut_bottom(1.0F), ink::hairline);
  draw_flash_head(studio, axis.view, name_box(axis, row));

  const Box lane = lane_box(axis, row);
  const Clipped clipped(lane);
  const Touch state = touch("lane", lane);
  const FlashFailure* pointed = nullptr;
  {
    const Fade fade(flash.is_stale() ? 0.35F : 1.0F);
    const Ticks reached = flash.time_of_frame(flash.report().samples.size());
    const auto ground = [&](Ticks to) {
      return bar_between(axis, flash.span().from, to, lane, flash_lane_height - 8.0F);
    };
    outline(ground(flash.span().to), ink::hairline, bar_radius);
    fill(ground(std::min(reached, flash.span().to)), flash.is_running() ? ink::track : ink::raised,
         bar_radius);
    pointed = draw_failures(flash, axis, lane, flash.is_stale() ? Touch{} : state);
    Box plot = lane.inset(0.0F, px(8.0F));
    plot.cut_right(px(metric::padding + metric::gap));
    draw_flash_limit(plot);
    draw_risk(flash, axis, plot, FlashKind::general);
    draw_risk(flash, axis, plot, FlashKind::red);
  }
  draw_time_line(axis, studio.session.time(), lane, ink::text);

  if (state.pressed && pointed != nullptr) {
    studio.later([time = flash.span_of(*pointed).from + Playhead::step](Studio& own) {
      own.session.set_paused(true);
      own.session.seek(time);
    });
  } else if (state.pressed ||
             (state.held && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3.0F)))) {
    scrub_to(studio, axis, state.pointer.x);
  }
}

void draw_flash_regions(const Studio& studio, const Box& viewport) {
  const FlashScreening& flash = studio.flash;
  if (!flash.is_open() || flash.is_stale() ||
      studio.view.compare == ViewChoices::Compare::earlier) {
    return;
  }
  const Clipped clipped(viewport);
  const vec2 picture = flash.report().size;
  const Ticks now = studio.session.time();
  for (const FlashFailure& failure : flash.report().failures) {
    if (const TimeSpan span = flash.span_of(failure); now < span.from || now > span.to) {
      continue;
    }
    const FlashRegion& region = failure.region;
    const Box box = Box::at(viewport.point(vec2(region.corner) / picture),
                            viewport.size() * vec2(region.size) / picture)
                        .inset(px(3.0F));
    outline(box, ink::shadow, bar_radius, 4.0F);
    outline(box, ink::danger, bar_radius, 2.0F);

    // Each kind has a corner of its own, since both can fail in one place.
    const ShortText words("{}, {:.3g} a second", flash_title(failure.kind), failure.flashes);
    const vec2 size{text_width(Font::small, words) + px(14.0F), px(20.0F)};
    const float left = failure.kind == FlashKind::general ? box.min.x : box.max.x - size.x;
    const Box tag = Box::at({left, box.max.y - size.y}, size);
    fill(tag, ink::danger, bar_radius);
    text(tag, Font::small, ink::on_accent, words, Align::centre);
  }
}

}  // namespace cantrip

#include "editor/panes/notices.hpp"

#include "editor/commands/time_commands.hpp"
#include "editor/ui/buttons.hpp"
#include "render/debug/debug_view.hpp"

namespace cantrip {
namespace {

using namespace ui;

constexpr float notice_width = 520.0F;

Box cut_notice(Box& area, float height) {
  const Box box = Box::around(area.cut_top(height).centre(),
                              {std::min(px(notice_width), area.width()), height});
  area.cut_top(px(metric::gap));
  return box;
}

void draw_side_tag(vec2 corner, Align side, std::string_view words, Ink color = ink::text) {
  const vec2 size{text_width(Font::body, words) + px(20.0F), px(24.0F)};
  const Box box = Box::at(corner - vec2(side == Align::right ? size.x : 0.0F, size.y), size);
  card(box, pill);
  text(box, Font::body, color, words, Align::centre);
}

void draw_fault_notice(Box& area, std::string_view title, std::span<const Diagnostic> faults,
                       Ink color) {
  const std::string words = faults_text(faults);
  const vec2 border = px(14.0F, 10.0F);
  const float width = std::min(px(notice_width), area.width()) - 2.0F * border.x;
  const Box box =
      cut_notice(area, paragraph_size(Font::body, words, width).y + px(22.0F) + 2.0F * border.y);
  card(box);
  outline(box, faded(color, 0.6F), metric::card_radius);
  Box rest = box.inset(border.x, border.y);
  text(rest.cut_top(px(22.0F)).moved(px(0.0F, -2.0F)), Font::strong, color, title);
  paragraph(rest, Font::body, ink::text, words);
}

void restore_and_show(Studio& studio) {
  Report report;
  if (const std::string id = studio.unsaved.restore_leftover(report); !id.empty()) {
    studio.is_editing = true;
    studio.select(id);
    start_recasting(studio);
  }
  if (studio.scenario_files.is_unsaved()) {
    studio.is_editing = true;
    studio.select(EntityPick{});
  }
  studio.tell("Restored. It is still unsaved");
  studio.complain(report.warnings);
}

}  // namespace

void draw_file_faults(Studio& studio, Box& area) {
  if (const std::span<const Diagnostic> all = studio.watch.faults(); !all.empty()) {
    draw_fault_notice(area, "A file does not load. Its last good version is playing", all,
                      ink::danger);
  }
}

void draw_variant_faults(Studio& studio, Box& area) {
  const Report& faults = studio.variants.faults();
  if (studio.is_editing && !faults.errors.empty()) {
    draw_fault_notice(area, "A variant of this effect has a fault", faults.errors, ink::danger);
  } else if (studio.is_editing && studio.variants.edited() && !faults.warnings.empty()) {
    draw_fault_notice(area, "A variant of this effect has a warning", faults.warnings, ink::accent);
  }
}

void draw_variant_frame(const Studio& studio, const Box& viewport) {
  const std::optional<Variant> variant = studio.variants.edited();
  if (!variant) {
    return;
  }
  outline(viewport.inset(px(1.0F)), faded(ink::variant, 0.8F), 0.0F, 2.0F);
  const bool is_alone = studio.variants.chosen() == Variants::only(*variant);
  draw_side_tag({viewport.max.x - px(metric::padding), viewport.min.y + px(36.0F)}, Align::right,
                ShortText("{}{}", title_of(*variant), is_alone ? "" : ", and more"), ink::variant);
}

void draw_leftover_offer(Studio& studio, Box& area) {
  const std::optional<UnsavedWork::Leftover>& leftover = studio.unsaved.leftover();
  if (!leftover) {
    return;
  }
  const Box box = cut_notice(area, px(56.0F));
  const Surface surface("leftover", box, Surface::Pointer::stops);
  card(box);
  Box rest = box.inset(px(14.0F), 0.0F);
  ButtonRow answers(rest.cut_right(px(150.0F)));
  if (answers.add_right("restore", {.title = "Restore", .style = Button::Style::primary})) {
    studio.later(restore_and_show);
  }
  if (answers.add_right("discard", {.title = "Discard", .style = Button::Style::framed})) {
    studio.later([](Studio& own) { own.unsaved.discard_leftover(); });
  }
  rest = rest.inset(0.0F, px(9.0F));
  text(rest.cut_top(px(20.0F)), Font::strong, ink::text, "Last time ended with unsaved work");
  text(rest, Font::small, ink::label, leftover->contents);
}

void draw_comparison(Studio& studio, const Box& viewport) {
  ViewChoices& view = studio.view;
  if (view.compare == ViewChoices::Compare::off) {
    return;
  }
  // In the order of Comparison::Source.
  constexpr std::array<std::string_view, 3> titles{"A: saved", "A: snapshot", "A: plain"};
  const std::string_view earlier = titles.at(static_cast<std::size_t>(studio.comparison.source()));
  const float gap = px(metric::gap);
  const float level = viewport.min.y + px(80.0F);
  if (view.compare == ViewChoices::Compare::earlier) {
    draw_side_tag({viewport.min.x + px(metric::padding), level}, Align::left, earlier);
    outline(viewport, ink::accent, 0.0F, 2.0F);
    return;
  }
  const std::optional<Variant> variant = studio.variants.edited();
  const vec2 middle = glm::round(viewport.point({view.split, 0.5F}));
  draw_side_tag({middle.x - gap, level}, Align::right, earlier);
  draw_side_tag(
      {middle.x + gap, level}, Align::left,
      ShortText("B: {}", variant && studio.comparison.source() == Comparison::Source::plain
                             ? title_of(*variant)
                             : "now"));

  const Box grip = Box::around(middle, {px(14.0F), viewport.height()});
  const Surface surface("split", grip, Surface::Pointer::stops);
  const Touch state = touch("split", grip, Cursor::slide);
  if (state.held) {
    view.split = std::clamp(viewport.fraction(state.pointer).x, 0.02F, 0.98F);
  }
  const Ink color = state.lit() ? ink::accent : ink::text;
  fill(Box::around(middle, {px(1.0F), viewport.height()}), color);
  fill(Box::around(middle, px(7.0F, 36.0F)), color, pill);
}

void draw_view_legend(DebugView view, const Box& viewport) {
  const std::span<const LegendStop> stops = legend_of(view);
  if (stops.empty()) {
    return;
  }
  const vec2 size = px(300.0F, 60.0F);
  const Box box = Box::at(viewport.max - size - px(metric::padding), size);
  card(box);
  Box rest = box.inset(px(22.0F), px(6.0F));
  text(rest.cut_top(px(20.0F)), Font::caps, ink::muted,
       view == DebugView::overdraw ? "Layers blended at a pixel" : "Distance", Align::centre);
  const Box ramp = rest.cut_top(px(8.0F));
  const auto x_of = [&](std::size_t stop) {
    return std::round(ramp.min.x + ramp.width() * stop / (stops.size() - 1));
  };
  for (std::size_t stop = 0; stop < stops.size(); ++stop) {
    if (stop > 0) {
      fill_across({{x_of(stop - 1), ramp.min.y}, {x_of(stop), ramp.max.y}},
                  ink_of(stops[stop - 1].color), ink_of(stops[stop].color));
    }
    text(Box::around({x_of(stop), rest.centre().y}, {px(44.0F), rest.height()}), Font::small,
         ink::label, stops[stop].label, Align::centre);
  }
}

}  // namespace cantrip

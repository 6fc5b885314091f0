#include "editor/hud/ability_bar.hpp"

#include "editor/ui/widgets.hpp"

namespace cantrip {
namespace {

using namespace ui;

// In points.
constexpr Range slot_pitches{38.0F, 58.0F};
constexpr float least_titled_pitch = 48.0F;
constexpr float dock_radius = 16.0F;
constexpr float dock_padding = 7.0F;
constexpr float dock_title_height = 17.0F;
constexpr float room_for_key = 9.0F;
constexpr float slot_label_height = 19.0F;

constexpr float medallion_share = 0.41F;
constexpr float glyph_share = 0.52F;

/// For an effect that has none: a four-pointed star, with a spark beside it.
const Glyph& default_glyph() {
  static const Glyph star{
      {{0.47F, 0.10F},
       {0.57F, 0.43F},
       {0.90F, 0.53F},
       {0.57F, 0.63F},
       {0.47F, 0.96F},
       {0.37F, 0.63F},
       {0.04F, 0.53F},
       {0.37F, 0.43F},
       {0.47F, 0.10F}},
      {{0.80F, 0.10F}, {0.80F, 0.30F}},
      {{0.70F, 0.20F}, {0.90F, 0.20F}},
  };
  return star;
}

/// How the bar is cut up, in pixels.
struct BarLayout {
  float pitch = 0.0F;
  float title_height = 0.0F;
  float label_height = 0.0F;
  float room = 0.0F;  ///< The widest that a row may be.

  float dock_width(std::size_t slots) const {
    return pitch * static_cast<float>(slots) + 2.0F * px(dock_padding);
  }

  float dock_height() const {
    return title_height + pitch + px(room_for_key) + label_height + 2.0F * px(dock_padding - 2.0F);
  }

  /// The slots of the first card: those of one group, or as many of them as a row holds.
  std::size_t dock_length(std::span<const BarSlot> slots) const {
    std::size_t count = 1;
    while (count < slots.size() && dock_width(count + 1) <= room &&
           slots[count].group == slots[0].group) {
      ++count;
    }
    return count;
  }

  /// The slots of the first row, and its width.
  std::pair<std::size_t, float> row_length(std::span<const BarSlot> slots) const {
    std::size_t count = dock_length(slots);
    float width = dock_width(count);
    while (count < slots.size()) {
      const std::size_t next = dock_length(slots.subspan(count));
      const float wider = width + px(metric::gap) + dock_width(next);
      if (wider > room) {
        break;
      }
      count += next;
      width = wider;
    }
    return {count, width};
  }
};

BarLayout fit_bar(std::span<const BarSlot> slots, float room) {
  float groups = 1.0F;
  for (std::size_t index = 1; index < slots.size(); ++index) {
    groups += slots[index].group != slots[index - 1].group ? 1.0F : 0.0F;
  }
  const float spare = room - groups * 2.0F * px(dock_padding) - (groups - 1.0F) * px(metric::gap);
  const float pitch = std::clamp(std::floor(spare / static_cast<float>(slots.size())),
                                 px(slot_pitches.min), px(slot_pitches.max));
  return {pitch, pitch >= px(least_titled_pitch) ? px(dock_title_height) : 0.0F,
          slots[0].label.empty() ? 0.0F : px(slot_label_height), room};
}

/// The colour comes back round the medallion as the ability does.
void draw_cooldown(const Cooldown& cooldown, const Box& box, float radius, Ink color) {
  const float recovered = 1.0F - cooldown.share_left;
  constexpr float hub = 0.6F;
  const float span = (1.0F - hub) * radius;
  arc(box.centre(), radius - 0.5F * span, 0.0F, recovered, faded(color, 0.2F), span);
  ring(box.centre(), radius, ink::hairline, 2.0F);
  arc(box.centre(), radius, 0.0F, recovered, color, 2.0F);
  const double tenths = std::ceil(cooldown.seconds_left * 10.0) / 10.0;
  text(box, Font::strong, ink::text,
       tenths < 10.0 ? ShortText("{:.1f}", tenths) : ShortText("{:.0f}", tenths), Align::centre);
}

void draw_medallion(const BarSlot& slot, const Box& box, bool hovered) {
  const vec2 centre = box.centre();
  const float radius = medallion_share * box.width() / frame_state().scale;
  const Box square = Box::around(centre, box.size() * glyph_share);
  const float weight = radius > 19.0F ? 1.5F : 1.2F;
  const Ink color = slot.emblem.color;
  const Ink dark = make_ink(0x0b0e14);
  if (slot.lit || slot.armed) {
    glow({centre, centre}, faded(color, 0.9F), radius * 2.0F);
  }
  disc(centre, radius, slot.armed ? dark : ink::well);
  if (slot.lit) {
    disc(centre, radius, mixed(dark, color, 0.5F));
  }
  if (slot.cooldown.seconds_left > 0.0) {
    slot.emblem.draw(square, faded(color, 0.2F), weight);
    draw_cooldown(slot.cooldown, box, radius, color);
    return;
  }
  const bool is_active = slot.armed || slot.lit;
  glow({centre, centre}, faded(color, is_active || hovered ? 0.5F : 0.24F), radius * 1.4F);
  const Ink bright = mixed(color, ink::white, slot.lit ? 0.85F : slot.armed ? 0.55F : 0.2F);
  ring(centre, radius, is_active ? bright : faded(color, hovered ? 0.9F : 0.42F),
       is_active ? 2.0F : 1.25F);
  slot.emblem.draw(square, bright, weight);
}

Touch draw_slot(const BarSlot& slot, Box cell, const BarLayout& layout) {
  const IdScope scope(slot.index);
  const Touch state = touch("slot", cell);
  text(cell.cut_bottom(layout.label_height), Font::small,
       slot.armed || slot.lit || state.lit() ? ink::text : ink::label, slot.label, Align::centre);
  const Box square = Box(cell).cut_top(cell.width());
  draw_medallion(slot, square, state.lit());
  // The key cap sits astride the medallion's foot, where it hides little of the cooldown.
  if (!slot.key.empty()) {
    const vec2 size = glm::min(key_cap_size(slot.key), cell.size());
    const Box cap = Box::around({cell.centre().x, cell.max.y - 0.5F * size.y}, size);
    fill(cap, ink::popup, 5.0F);
    key_cap(cap, slot.key, slot.armed);
  }
  return state;
}

/// The name of the slot under the pointer, or else of the armed one.
struct SlotCaption {
  const BarSlot* slot = nullptr;
  float centre_x = 0.0F;
  bool is_hovered = false;

  void draw(const Box& above) const {
    if (slot == nullptr) {
      return;
    }
    const float width = std::min(text_width(Font::strong, slot->name) + px(24.0F), above.width());
    const float left =
        std::max(std::min(centre_x - 0.5F * width, above.max.x - width), above.min.x);
    const Box box = Box::at({left, above.max.y - px(26.0F)}, {width, px(26.0F)});
    card(box, pill);
    text(box, Font::strong, mixed(slot->emblem.color, ink::white, 0.55F), slot->name,
         Align::centre);
  }
};

void draw_dock(std::span<const BarSlot> slots, Box box, const BarLayout& layout,
               SlotCaption& caption, SlotBar& bar) {
  card(box, dock_radius);
  box = box.inset(px(dock_padding), px(dock_padding - 2.0F));
  if (layout.title_height > 0.0F) {
    text(box.cut_top(layout.title_height).inset(-px(dock_padding), 0.0F), Font::caps, ink::muted,
         slots[0].group, Align::centre);
  }
  for (const BarSlot& slot : slots) {
    const Box cell = box.cut_left(layout.pitch);
    const Touch state = draw_slot(slot, cell, layout);
    if (state.hovered || (slot.armed && !caption.is_hovered)) {
      caption = {&slot, cell.centre().x, state.hovered};
    }
    bar.clicked = state.clicked ? slot.index : bar.clicked;
  }
}

}  // namespace

Ink ink_of_ability(const CastRules& rules) {
  return ink_of(rules.color) | ink::black;
}

void Emblem::draw(const Box& square, Ink with, float weight) const {
  for (const std::vector<vec2>& line : *glyph) {
    stroke(line, with, weight, square);
  }
}

Emblem emblem_of(const CastRules& rules) {
  return {rules.glyph.empty() ? &default_glyph() : &rules.glyph, ink_of_ability(rules)};
}

void draw_glyph(const CastRules& rules, const Box& square, Ink color, float weight) {
  emblem_of(rules).draw(square, color, weight);
}

SlotBar draw_slot_bar(std::span<const BarSlot> slots, const Box& viewport) {
  if (slots.empty()) {
    return {};
  }
  const Box area = viewport.inset(px(metric::margin));
  const float gap = px(metric::gap);
  const BarLayout layout = fit_bar(slots, area.width());
  vec2 size{0.0F, -gap};
  for (std::span<const BarSlot> left = slots; !left.empty();) {
    const auto [count, width] = layout.row_length(left);
    size = {std::max(size.x, width), size.y + gap + layout.dock_height()};
    left = left.subspan(count);
  }

  SlotBar bar{.box = Box::at(area.point({0.5F, 1.0F}) - size * vec2(0.5F, 1.0F), size)};
  const Surface surface("abilities", bar.box, Surface::Pointer::stops);
  SlotCaption caption;
  for (Box rows = bar.box; !slots.empty(); rows.cut_top(gap)) {
    const auto [count, width] = layout.row_length(slots);
    Box row =
        Box::around(rows.cut_top(layout.dock_height()).centre(), {width, layout.dock_height()});
    for (std::span<const BarSlot> left = slots.first(count); !left.empty(); row.cut_left(gap)) {
      const std::size_t length = layout.dock_length(left);
      draw_dock(left.first(length), row.cut_left(layout.dock_width(length)), layout, caption, bar);
      left = left.subspan(length);
    }
    slots = slots.subspan(count);
  }
  caption.draw({area.min, {area.max.x, bar.box.min.y - gap}});
  return bar;
}

}  // namespace cantrip

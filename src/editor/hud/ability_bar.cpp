#include "editor/hud/ability_bar.hpp"

#include "editor/ui/widgets.hpp"

namespace cantrip {
namespace {

using namespace ui;

constexpr float tray_radius = 18.0F;
constexpr float tray_border = 6.0F;
constexpr float named_slot_width = 88.0F;
constexpr float bare_slot_side = 66.0F;
constexpr float name_height = 18.0F;
constexpr float medallion_radius = 24.0F;
constexpr float glyph_side = 30.0F;
constexpr float glyph_weight = 1.5F;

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

void draw_glyph(const Glyph& glyph, vec2 centre, Ink color) {
  const Box square = Box::around(centre, px(glyph_side, glyph_side));
  for (const std::vector<vec2>& line : glyph.empty() ? default_glyph() : glyph) {
    stroke(line, color, glyph_weight, square);
  }
}

void draw_medallion(const AbilitySlot& slot, vec2 centre) {
  const Ink color = ink_of(slot.rules->color) | ink::black;
  const Ink bright = mixed(color, ink::white, slot.armed ? 0.55F : 0.25F);
  disc(centre, medallion_radius, ink::well);
  if (slot.cooldown.seconds_left > 0.0) {
    const float recovered = 1.0F - slot.cooldown.share_left;
    draw_glyph(slot.rules->glyph, centre, mixed(make_ink(0x0b0e14), color, 0.22F));
    ring(centre, medallion_radius, ink::hairline, 2.5F);
    arc(centre, medallion_radius, 0.0F, recovered, color, 2.5F);
    const double tenths = std::ceil(slot.cooldown.seconds_left * 10.0) / 10.0;
    text(Box::around(centre, px(48.0F, 24.0F)), Font::title, ink::text,
         tenths < 10.0 ? ShortText("{:.1f}", tenths) : ShortText("{:.0f}", tenths), Align::centre);
    return;
  }
  glow({centre, centre}, faded(color, slot.armed ? 0.55F : 0.32F), medallion_radius * 1.5F);
  ring(centre, medallion_radius, faded(color, slot.armed ? 1.0F : 0.45F),
       slot.armed ? 2.0F : 1.25F);
  draw_glyph(slot.rules->glyph, centre, bright);
}

/// Returns true if it was clicked.
bool draw_slot(const AbilitySlot& slot, Box box, bool named) {
  constexpr float radius = tray_radius - tray_border;
  const Touch state = touch("slot", box);
  if (slot.armed) {
    fill(box, faded(ink::accent, 0.12F), radius);
    outline(box, ink::accent, radius, 1.5F);
  } else if (state.lit()) {
    fill(box, ink::hover, radius);
  }

  const vec2 centre = box.cut_top(px(bare_slot_side)).centre();
  draw_medallion(slot, centre);
  if (!slot.key.empty()) {
    const Box cap = Box::around(centre + px(19.0F, 17.0F), key_cap_size(slot.key));
    fill(cap, ink::popup, 5.0F);
    key_cap(cap, slot.key, slot.armed);
  }
  if (named) {
    const Ink color = slot.cooldown.seconds_left > 0.0 ? ink::muted : ink::text;
    text(box.inset(px(3.0F), 0.0F).moved(px(0.0F, -5.0F)), Font::small, color, slot.name,
         Align::centre);
  }
  return state.clicked;
}

}  // namespace

AbilityBar draw_ability_bar(std::span<const AbilitySlot> slots, const Box& viewport) {
  if (slots.empty()) {
    return {};
  }
  const float room = viewport.width() - 2.0F * px(metric::margin + tray_border);
  const auto count = static_cast<uint>(slots.size());
  const bool named = px(named_slot_width) * count <= room;
  const vec2 slot_size = named ? vec2(px(named_slot_width), px(bare_slot_side) + px(name_height))
                               : px(bare_slot_side, bare_slot_side);
  const uint columns = std::clamp(static_cast<uint>(std::max(room / slot_size.x, 1.0F)), 1U, count);
  const vec2 size = slot_size * vec2(columns, divide_up(count, columns)) + 2.0F * px(tray_border);

  AbilityBar bar;
  bar.box = Box::at(
      {viewport.centre().x - size.x * 0.5F, viewport.max.y - px(metric::margin) - size.y}, size);
  const Surface surface("abilities", bar.box, Surface::Pointer::stops);
  card(bar.box, tray_radius);
  for (uint index = 0; index < count; ++index) {
    const IdScope scope(index);
    const vec2 cell{index % columns, index / columns};
    const Box box = Box::at(bar.box.min + px(tray_border) + cell * slot_size, slot_size);
    if (draw_slot(slots[index], box, named)) {
      bar.clicked = index;
    }
  }
  return bar;
}

}  // namespace cantrip

#include "editor/hud/ability_bar.hpp"

#include "editor/ui/widgets.hpp"

namespace cantrip {
namespace {

using namespace ui;

constexpr float slot_radius = 16.0F;
constexpr vec2 named_slot_size{96.0F, 96.0F};
constexpr vec2 bare_slot_size{68.0F, 68.0F};
constexpr float name_height = 24.0F;
constexpr float armed_lift = 4.0F;
constexpr float medallion_radius = 23.0F;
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
  const Touch state = touch("slot", box);
  if (slot.armed) {
    box = box.moved(px(0.0F, -armed_lift));
    glow(box.inset(-px(6.0F)), faded(ink::accent, 0.75F), 20.0F);
  }
  card(box, slot_radius);
  if (slot.armed) {
    outline(box, ink::accent, slot_radius, 1.5F);
  } else if (state.lit()) {
    fill(box, ink::hover, slot_radius);
  }

  // The key cap sits astride the top edge, where it hides nothing of the cooldown.
  if (!slot.key.empty()) {
    const Box cap = Box::around({box.centre().x, box.min.y - px(1.0F)},
                                key_cap_size(slot.key) + px(4.0F, 0.0F));
    fill(cap, ink::popup, 5.0F);
    key_cap(cap, slot.key, slot.armed);
  }
  box.cut_top(px(named ? 8.0F : 6.0F));
  if (named) {
    const Ink color = slot.cooldown.seconds_left > 0.0 ? ink::muted : ink::text;
    const Box name = box.cut_bottom(px(name_height)).inset(px(5.0F), 0.0F);
    text(name.moved(px(0.0F, -4.0F)), Font::small, color, slot.name, Align::centre);
  }
  draw_medallion(slot, box.centre());
  return state.clicked;
}

}  // namespace

AbilityBar draw_ability_bar(std::span<const AbilitySlot> slots, const Box& viewport) {
  if (slots.empty()) {
    return {};
  }
  const vec2 gap = px(metric::gap, 14.0F);
  const float room = viewport.width() - 2.0F * px(metric::margin) + gap.x;
  const auto count = static_cast<uint>(slots.size());
  const bool named = (px(named_slot_size.x) + gap.x) * count <= room;
  const vec2 points = named ? named_slot_size : bare_slot_size;
  const vec2 pitch = px(points.x, points.y) + gap;
  const uint columns = std::min(static_cast<uint>(std::max(room / pitch.x, 1.0F)), count);
  const vec2 size = pitch * vec2(columns, divide_up(count, columns)) - gap;
  const vec2 foot = viewport.point({0.5F, 1.0F}) - px(0.0F, metric::margin);

  AbilityBar bar{.box = Box::at(foot - size * vec2(0.5F, 1.0F), size)};
  const Surface surface("abilities", bar.box, Surface::Pointer::stops);
  for (uint index = 0; index < count; ++index) {
    const IdScope scope(index);
    const vec2 cell{index % columns, index / columns};
    if (draw_slot(slots[index], Box::at(bar.box.min + cell * pitch, pitch - gap), named)) {
      bar.clicked = index;
    }
  }
  return bar;
}

}  // namespace cantrip

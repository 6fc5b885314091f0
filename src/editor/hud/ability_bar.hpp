// The row of medallions at the foot of the picture: the abilities', or the worlds' tools'.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "editor/ui/box.hpp"
#include "editor/ui/theme.hpp"
#include "scene/scene.hpp"

namespace cantrip {

struct Emblem {
  const Glyph* glyph = nullptr;
  ui::Ink color = ui::ink::text;

  void draw(const ui::Box& square, ui::Ink with, float weight) const;
};

/// What the bar shows of one ability, or of one thing that the worlds offer.
struct BarSlot {
  uint index = 0;          ///< Among those.
  std::string_view group;  ///< The title of its card.
  std::string_view name;   ///< Over the bar, while it is pointed at or armed.
  std::string_view label;  ///< Under it, always. Either all slots have one or none has.
  std::string_view key;
  Emblem emblem;
  Cooldown cooldown;
  bool armed = false;
  bool lit = false;  ///< A boost that is running, a cast that stands, or a switch that is on.
};

struct SlotBar {
  ui::Box box;                  ///< Empty if there are no slots.
  std::optional<uint> clicked;  ///< A slot's index.
};

/// At the bottom centre of the viewport, with a card for each group. Where the slots do not fit,
/// they shrink, and then they wrap.
SlotBar draw_slot_bar(std::span<const BarSlot> slots, const ui::Box& viewport);

/// An ability's colour, made opaque.
ui::Ink ink_of_ability(const CastRules& rules);

/// Its line art, or a star if it has none.
Emblem emblem_of(const CastRules& rules);

/// Fills a square with that.
void draw_glyph(const CastRules& rules, const ui::Box& square, ui::Ink color, float weight);

}  // namespace cantrip

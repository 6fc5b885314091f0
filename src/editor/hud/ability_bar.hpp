#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "editor/ui/box.hpp"
#include "editor/ui/theme.hpp"
#include "scene/scene.hpp"

namespace cantrip {

/// What the bar shows of one ability.
struct AbilitySlot {
  uint ability = 0;
  std::string_view name;
  std::string_view key;
  const CastRules* rules = nullptr;
  Cooldown cooldown;
  bool armed = false;
  bool lit = false;  ///< A boost that is running, or a cast that stands.
};

struct AbilityBar {
  ui::Box box;                  ///< Empty if there are no abilities.
  std::optional<uint> clicked;  ///< An ability.
};

/// At the bottom centre of the viewport, with a card for each group. `slots` are in listing order.
/// Where they do not fit, they shrink, and then they wrap.
AbilityBar draw_ability_bar(std::span<const AbilitySlot> slots, const ui::Box& viewport);

/// An ability's colour, made opaque.
ui::Ink ink_of_ability(const CastRules& rules);

/// Fills a square with an ability's line art, or with a star if it has none.
void draw_glyph(const CastRules& rules, const ui::Box& square, ui::Ink color, float weight);

}  // namespace cantrip

#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "editor/ui/box.hpp"
#include "scene/scene.hpp"

namespace cantrip {

/// What the bar shows of one ability.
struct AbilitySlot {
  std::string_view name;
  std::string_view key;
  const CastRules* rules = nullptr;
  Cooldown cooldown;
  bool armed = false;
};

struct AbilityBar {
  ui::Box box;  ///< Empty if there are no abilities.
  std::optional<uint> clicked;
};

/// At the bottom centre of the viewport. Where the slots do not fit, they lose their names, and
/// then they wrap.
AbilityBar draw_ability_bar(std::span<const AbilitySlot> slots, const ui::Box& viewport);

}  // namespace cantrip

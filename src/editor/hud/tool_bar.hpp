#pragma once

#include "editor/hud/ability_bar.hpp"
#include "editor/keymap.hpp"
#include "editor/world_offers.hpp"

namespace cantrip {

inline constexpr std::string_view tools_title = "Tools";

/// The slots of what a scene's worlds offer.
class ToolBar {
 public:
  /// Call it for each edition of the scene.
  void list_offers(const Scene& scene);
  std::span<const WorldOffer> offers() const { return offers_; }

  /// Of the time that the scene was last brought to. Valid until the next call.
  std::span<const BarSlot> slots(const Keymap& keys, const std::optional<ToolChoice>& in_hand);

 private:
  std::vector<WorldOffer> offers_;
  std::vector<std::vector<std::string>> choice_titles_;  ///< Of each offer that is a choice.
  std::vector<BarSlot> slots_;
};

/// An icon of the handheld's, in a lighter tint for a dark card.
Emblem emblem_of(const gui::Icon& icon);

}  // namespace cantrip

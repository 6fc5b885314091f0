#include "editor/hud/tool_bar.hpp"

#include "core/text.hpp"

namespace cantrip {

Emblem emblem_of(const gui::Icon& icon) {
  return {&icon.lines, ui::mixed(ui::ink_of(icon.tint), ui::ink::white, 0.25F)};
}

void ToolBar::list_offers(const Scene& scene) {
  offers_ = offers_of(scene);
  choice_titles_.assign(offers_.size(), {});
  slots_.assign(offers_.size(), {});
  for (uint index = 0; index < offers_.size(); ++index) {
    const WorldOffer& offer = offers_[index];
    slots_[index] = {.index = index,
                     .group = offer.kind == WorldOffer::Kind::tool ? tools_title : "World",
                     .name = offer.help,
                     .emblem = emblem_of(*offer.icon)};
    if (!offer.parameters.empty() && offer.parameters.front()->field->type == FieldType::choice) {
      for (const std::string_view choice : offer.parameters.front()->field->choice_names()) {
        choice_titles_[index].push_back(title_from_name(choice));
      }
    }
  }
}

std::span<const BarSlot> ToolBar::slots(const Keymap& keys,
                                        const std::optional<ToolChoice>& in_hand) {
  for (BarSlot& slot : slots_) {
    const WorldOffer& offer = offers_[slot.index];
    slot.key = keys.binding_of_offer(slot.index).label;
    slot.label = offer.title;
    if (offer.kind == WorldOffer::Kind::tool) {
      slot.armed = in_hand && equal_ignoring_case(in_hand->tool().id, offer.id);
    } else if (offer.kind == WorldOffer::Kind::parameter) {
      const Value value = offer.parameters.front()->get();
      const int* choice = std::get_if<int>(&value);
      slot.lit = choice != nullptr ? *choice > 0 : value == Value(true);
      if (slot.lit && choice != nullptr) {
        slot.label = choice_titles_[slot.index].at(*choice);
      }
    }
  }
  return slots_;
}

}  // namespace cantrip

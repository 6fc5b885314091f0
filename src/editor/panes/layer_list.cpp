#include "editor/panes/layer_list.hpp"

#include "author/variant_edits.hpp"
#include "editor/commands/action_commands.hpp"
#include "editor/commands/layer_commands.hpp"
#include "editor/commands/variant_commands.hpp"
#include "editor/dialogs/starter_dialogs.hpp"
#include "editor/hud/ability_bar.hpp"
#include "editor/panel/variant_card.hpp"
#include "editor/panes/layer_ink.hpp"
#include "editor/ui/buttons.hpp"
#include "editor/ui/menu.hpp"

namespace cantrip {
namespace {

using namespace ui;

constexpr float layer_row_height = 26.0F;
constexpr float layer_switch_width = 22.0F;

bool lists_layer(const std::set<std::string, std::less<>>& paths, const Effect& effect,
                 const EffectLayer& layer) {
  return !paths.empty() && paths.contains(effect.id() + "." + layer.id);
}

void select_later(Studio& studio, const std::string& layer) {
  studio.later([layer](Studio& own) { own.selection.layer = layer; });
}

/// The way back from a cue's effect.
void draw_action_link(Studio& studio, Box row) {
  const Touch state = touch("action", row);
  if (state.clicked) {
    studio.later(return_to_action);
  }
  draw_row_ground(row, false, state.lit());
  icon(row.cut_left(px(30.0F)).centre(), Icon::chevron_left, state.lit() ? ink::text : ink::muted);
  if (studio.action_file()->is_unsaved()) {
    disc(row.cut_right(px(18.0F)).centre(), 2.5F, ink::accent);
  }
  text(row, Font::body, state.lit() ? ink::text : ink::label, studio.scene().action()->name);
}

void draw_effect_row(Studio& studio, const Effect& effect, const Box& row) {
  const Touch state = touch("effect", row);
  if (state.pressed) {
    select_later(studio, "");
  }
  const bool is_selected = studio.layer() == nullptr;
  draw_row_ground(row, is_selected, state.lit());
  Box rest = row;
  const vec2 mark = rest.cut_left(px(30.0F)).centre();
  if (const CastRules* rules = effect.cast()) {
    draw_glyph(*rules, Box::around(mark, px(16.0F, 16.0F)), ink_of_ability(*rules), 1.1F);
  } else {
    icon(mark, Icon::layers, ink::label);
  }
  text(rest, Font::strong, is_selected ? ink::accent : ink::text, effect.name());
}

void add_variant_items(Studio& studio, Menu& menu, const EffectLayer& layer, Variant variant) {
  menu.heading(title_of(variant));
  if (menu.item({layer.basics.enabled ? "Switch off in it" : "Switch on in it"})) {
    studio.later(toggle_layer_in_variant);
  }
  if (menu.item({"Play only in it"})) {
    studio.later(confine_selected_layer);
  }
  if (menu.item(
          {.title = "Back to the plain values", .is_enabled = has_overrides(layer, variant)})) {
    studio.later(clear_layer_overrides);
  }
  menu.divider();
}

void draw_layer_menu(Studio& studio, const EffectLayer& layer, const Box& row) {
  Menu menu("layer", row, px(196.0F));
  if (!menu) {
    return;
  }
  const auto add = [&](std::string_view title, KeyAction action, void (*command)(Studio&)) {
    if (menu.item({title, studio.key(action)})) {
      studio.later(command);
    }
  };
  if (const std::optional<Variant> variant = studio.variants.edited()) {
    add_variant_items(studio, menu, layer, *variant);
  }
  add("Rename…", KeyAction::rename, ask_to_rename_layer);
  add("Duplicate", KeyAction::duplicate, duplicate_selected_layer);
  add("Copy", KeyAction::copy, copy_selected_layer);
  add("Paste below", KeyAction::paste, paste_clipboard_layers);
  menu.divider();
  add("Delete", KeyAction::remove, delete_selected_layer);
}

/// Returns what the pointer does to the rest of the row.
Touch draw_layer_row(Studio& studio, const EffectLayer& layer, const Box& row) {
  const Work& work = studio.workspace.work();
  const bool is_muted = lists_layer(work.muted, *studio.effect(), layer);
  const bool is_soloed = lists_layer(work.soloed, *studio.effect(), layer);
  const bool is_selected = &layer == studio.layer();
  const bool is_pointed_at =
      ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
      row.contains(pointer_position());
  draw_row_ground(row, is_selected, is_pointed_at);

  Box rest = row.inset(px(2.0F), 0.0F);
  const auto add_switch = [&](const char* name, const Button& look, auto command) {
    if (button(name, rest.cut_right(px(layer_switch_width)).band(px(20.0F)), look)) {
      studio.later([command, id = layer.id](Studio& own) { command(own, id); });
    }
  };
  const bool has_switches = is_pointed_at || is_muted || is_soloed;
  if (has_switches) {
    add_switch("mute",
               {.shape = is_muted ? Icon::eye_shut : Icon::eye, .hint = "Mute", .is_on = is_muted},
               toggle_mute);
    add_switch("solo", {.shape = Icon::solo, .hint = "Solo", .is_on = is_soloed}, toggle_solo);
  }
  const Touch state = touch("row", row);
  if (const auto variant = studio.variants.edited(); variant && has_overrides(layer, *variant)) {
    draw_override_mark(row.moved(px(-2.0F, -1.0F)));
  }

  const Fade fade(layer.is_muted || !layer.basics.enabled ? 0.4F : 1.0F);
  rest.cut_left(px(layer.leader != nullptr ? 12.0F : 0.0F));
  icon(rest.cut_left(px(28.0F)).point({0.47F, 0.5F}), icon_of_type(layer.type.name),
       ink_of_layer(layer));
  const float id_width = std::min(text_width(Font::body, layer.id), rest.width());
  text(rest.cut_left(id_width), Font::body, is_selected ? ink::accent : ink::text, layer.id);
  rest = rest.inset(px(6.0F), 0.0F);
  if (!has_switches && text_width(Font::small, layer.type.name) <= rest.width()) {
    text(rest, Font::small, ink::faint, layer.type.name, Align::right);
  }
  return state;
}

}  // namespace

void draw_row_ground(const Box& row, bool is_selected, bool is_lit) {
  if (is_selected || is_lit) {
    fill(row.inset(0.0F, px(1.0F)), is_selected ? faded(ink::accent, 0.16F) : ink::raised,
         metric::control_radius);
  }
}

void LayerList::draw_layers(Studio& studio, const Box& box) {
  const std::deque<EffectLayer>& layers = studio.effect()->data().layers;
  const float row_height = px(layer_row_height);
  const ScrollArea area("layers", box, row_height * layers.size(), false);
  const bool reveals = revealed_ != studio.selection.layer;
  revealed_ = studio.selection.layer;
  const std::optional<std::size_t> dropped_at = std::exchange(drop_place_, std::nullopt);

  Box rest = area.content();
  for (const EffectLayer& layer : layers) {
    const IdScope scope(layer.id);
    const Box row = rest.cut_top(row_height);
    const Touch state = draw_layer_row(studio, layer, row);
    if (state.pressed || state.right_clicked) {
      select_later(studio, layer.id);
    }
    if (state.double_clicked) {
      studio.later(ask_to_rename_layer);
    } else if (state.right_clicked) {
      ImGui::OpenPopup("layer");
    }
    draw_layer_menu(studio, layer, row);
    if (state.held && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(5.0F))) {
      const float gap = std::round((state.pointer.y - area.content().min.y) / row_height);
      drop_place_ = static_cast<std::size_t>(std::clamp<float>(gap, 0.0F, layers.size()));
      area.reveal(Box::around(glm::clamp(state.pointer, box.min, box.max), {1.0F, px(12.0F)}));
    } else if (reveals && &layer == studio.layer()) {
      area.reveal(row);
    }
  }

  if (drop_place_) {
    Box line =
        area.content().moved({0.0F, row_height * static_cast<float>(*drop_place_) - px(1.0F)});
    fill(line.cut_top(px(2.0F)), ink::accent, pill);
  } else if (dropped_at && studio.layer() != nullptr) {
    const std::size_t from = *find_layer(*studio.effect(), studio.selection.layer);
    studio.later([place = *dropped_at - (*dropped_at > from ? 1 : 0)](Studio& own) {
      move_selected_layer(own, place);
    });
  }
}

void LayerList::draw(Studio& studio, const Box& box) {
  const Surface surface("layers", box, Surface::Pointer::stops);
  fill(box, ink::pane);
  fill(Box(box).cut_right(1.0F), ink::hairline);
  const Effect* effect = studio.effect();
  if (effect == nullptr) {
    return;
  }
  Box rest = box;
  rest.cut_left(px(metric::gap));
  rest.cut_top(px(metric::gap));
  if (studio.action_file() != nullptr) {
    Box link = rest.cut_top(px(layer_row_height));
    link.cut_right(px(metric::padding));
    draw_action_link(studio, link);
  }
  Box head = rest.cut_top(px(32.0F));
  head.cut_right(px(metric::padding));
  draw_effect_row(studio, *effect, head);

  Box foot = rest.cut_bottom(px(44.0F));
  foot.cut_right(px(metric::gap));
  ButtonRow tools(foot);
  const bool is_empty = effect->data().layers.empty();
  const bool has_layer = studio.layer() != nullptr;
  if (tools.add_left("add", {.title = "Add layer",
                             .shape = Icon::plus,
                             .hint = "Opens the palette",
                             .key = studio.key(KeyAction::add_layer),
                             .style = is_empty ? Button::Style::primary : Button::Style::framed})) {
    studio.later(choose_new_layer);
  }
  if (tools.add_right("delete", {.shape = Icon::trash,
                                 .hint = "Delete the layer",
                                 .key = studio.key(KeyAction::remove),
                                 .is_enabled = has_layer})) {
    studio.later(delete_selected_layer);
  }
  if (tools.add_right("duplicate", {.shape = Icon::copy,
                                    .hint = "Duplicate the layer",
                                    .key = studio.key(KeyAction::duplicate),
                                    .is_enabled = has_layer})) {
    studio.later(duplicate_selected_layer);
  }

  if (is_empty) {
    paragraph(
        rest.inset(px(10.0F), px(12.0F)), Font::body, ink::muted,
        "An effect is a few layers: a shape, sparks, smoke, a mark and a light. Add the first.");
  }
  draw_layers(studio, rest);
}

}  // namespace cantrip

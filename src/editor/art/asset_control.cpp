#include "editor/art/asset_control.hpp"

#include "author/field_site.hpp"
#include "editor/art/asset_picker.hpp"
#include "editor/commands/asset_commands.hpp"
#include "editor/ui/buttons.hpp"

namespace cantrip {

using namespace ui;

void draw_preview(const Box& box, const Preview* preview) {
  if (preview != nullptr && preview->picture != nullptr) {
    picture(box, preview->picture, metric::control_radius);
    return;
  }
  fill(box, ink::well, metric::control_radius);
  if (preview != nullptr) {
    icon(box.centre(), Icon::cross, ink::danger);
  }
}

void draw_asset_control(Studio& studio, const Parameter& parameter, std::string_view name,
                        const ControlLook& look) {
  const auto set_name = [&](std::string_view typed) {
    studio.later([path = parameter.path, words = std::string(typed)](Studio& own) {
      set_typed_asset(own, path, words);
    });
  };
  const PackageFolder& folder = folder_of_effect(studio, owner_of(parameter.path));
  const Preview* preview =
      name.empty() ? nullptr : &studio.previews.get(folder, parameter.field->asset, name);

  Box rest = look.box.inset(px(4.0F), 0.0F).band(px(28.0F));
  const Box tile = rest.cut_left(rest.height());
  const Touch state = touch("pick", tile);
  draw_preview(tile, preview);
  outline(tile, state.lit() ? ink::accent : ink::hairline, metric::control_radius);
  if (preview == nullptr) {
    icon(tile.centre(), Icon::plus, state.lit() ? ink::text : ink::muted);
  }
  hint("about", tile, preview != nullptr ? std::string_view(preview->note) : "Choose one");

  rest.cut_left(px(6.0F));
  rest = rest.band(px(metric::control_height));
  const Box end = rest.cut_right(px(20.0F));
  const bool is_opened = name.empty() && icon_button("open", end, Icon::chevron_down);
  if (state.clicked || is_opened) {
    studio.later([path = parameter.path](Studio& own) { choose_asset(own, path); });
  }
  if (!name.empty() && icon_button("clear", end, Icon::cross)) {
    set_name("");
  }
  rest.cut_right(px(2.0F));
  if (look.takes_focus) {
    ImGui::SetKeyboardFocusHere();
  }
  const std::string_view shown = name.empty() ? "None" : name.substr(name.rfind('/') + 1);
  if (const auto typed =
          text_field("##name", rest,
                     {.content = name, .shown = shown, .align = Align::left, .framed = true})) {
    set_name(*typed);
  }
}

}  // namespace cantrip

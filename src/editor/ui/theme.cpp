#include "editor/ui/theme.hpp"

#include <glm/gtc/packing.hpp>

#include "editor/ui/frame_state.hpp"

namespace cantrip::ui {

Ink ink_of(Color color) {
  const vec3 light = color.rgb() / std::max({1.0F, color.rgba.r, color.rgba.g, color.rgba.b});
  return glm::packUnorm4x8({srgb_from_linear(light.r), srgb_from_linear(light.g),
                            srgb_from_linear(light.b), color.rgba.a});
}

Ink faded(Ink color, float opacity) {
  return glm::packUnorm4x8(glm::unpackUnorm4x8(color) * vec4(1.0F, 1.0F, 1.0F, opacity));
}

Ink mixed(Ink from, Ink to, float t) {
  return glm::packUnorm4x8(glm::mix(glm::unpackUnorm4x8(from), glm::unpackUnorm4x8(to), t));
}

void apply_theme() {
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {0.0F, 0.0F};
  style.WindowBorderSize = 0.0F;
  style.WindowMinSize = {1.0F, 1.0F};
  style.ChildBorderSize = 0.0F;
  style.PopupBorderSize = 0.0F;
  style.ItemSpacing = {0.0F, 0.0F};
  style.ScrollbarSize = px(metric::padding);
  style.ScrollbarRounding = px(metric::padding);
  style.GrabMinSize = px(32.0F);
  style.CircleTessellationMaxError = 0.1F;
  // That shortcut rounds the thickness of lines to whole pixels.
  style.AntiAliasedLinesUseTex = false;

  std::ranges::fill(style.Colors, ImVec4());
  const auto set = [&](ImGuiCol slot, Ink color) {
    style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(color);
  };
  set(ImGuiCol_Text, ink::text);
  set(ImGuiCol_TextSelectedBg, faded(ink::accent, 0.35F));
  set(ImGuiCol_ScrollbarGrab, ink::hairline);
  set(ImGuiCol_ScrollbarGrabHovered, ink::faint);
  set(ImGuiCol_ScrollbarGrabActive, ink::muted);
}

}  // namespace cantrip::ui

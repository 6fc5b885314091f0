#pragma once

#include "core/color.hpp"

namespace cantrip::ui {

/// An sRGB colour with straight alpha, packed as ImGui's vertices hold it.
using Ink = std::uint32_t;

constexpr Ink make_ink(uint rgb, float alpha = 1.0F) {
  const auto opacity = static_cast<uint>(alpha * 255.0F);
  return (rgb >> 16U) | (rgb & 0xff00U) | ((rgb & 0xffU) << 16U) | (opacity << 24U);
}

/// Light brighter than white is dimmed until it fits, which keeps its hue.
Ink ink_of(Color color);

Ink faded(Ink color, float opacity);
Ink mixed(Ink from, Ink to, float t);

namespace ink {
inline constexpr Ink accent = make_ink(0xffa657);
inline constexpr Ink on_accent = make_ink(0x1c1006);
inline constexpr Ink danger = make_ink(0xff6b6b);
inline constexpr Ink variant = make_ink(0x62d6dc);  ///< Whatever belongs to an accessible variant.

inline constexpr Ink axis_x = make_ink(0xff6f7d);
inline constexpr Ink axis_y = make_ink(0x8fe388);
inline constexpr Ink axis_z = make_ink(0x6fb1ff);

inline constexpr Ink text = make_ink(0xf0f3f9);
inline constexpr Ink label = make_ink(0xb9c1d0);
inline constexpr Ink muted = make_ink(0x8690a3);
inline constexpr Ink faint = make_ink(0x5d6678);

inline constexpr Ink card = make_ink(0x0e121a, 0.74F);
inline constexpr Ink panel = make_ink(0x090c12, 0.90F);
inline constexpr Ink pane = make_ink(0x0b0f16);  ///< Behind the parts of the editor.
inline constexpr Ink popup = make_ink(0x1a1f2a);
inline constexpr Ink well = make_ink(0x04060a, 0.55F);
inline constexpr Ink shadow = make_ink(0x000000, 0.45F);

// Veils of light, which work on any of the surfaces above.
inline constexpr Ink raised = make_ink(0xc8d8ff, 0.045F);
inline constexpr Ink hover = make_ink(0xc8d8ff, 0.075F);
inline constexpr Ink hairline = make_ink(0xc8d8ff, 0.11F);
inline constexpr Ink track = make_ink(0xc8d8ff, 0.16F);

inline constexpr Ink white = make_ink(0xffffff);
inline constexpr Ink black = make_ink(0x000000);
}  // namespace ink

/// In points: pass them through `px`.
namespace metric {
inline constexpr float margin = 16.0F;  ///< From the edge of the viewport.
inline constexpr float padding = 12.0F;
inline constexpr float gap = 8.0F;
inline constexpr float card_radius = 12.0F;
inline constexpr float control_radius = 6.0F;
inline constexpr float control_height = 22.0F;
inline constexpr float row_height = 28.0F;
}  // namespace metric

enum class Font {
  body,
  strong,
  small,
  caps,  ///< Small and widely spaced. It draws lower-case letters as capitals.
  title,
};

/// Styles the few things that ImGui draws itself: text being typed, and scroll bars.
void apply_theme();

}  // namespace cantrip::ui

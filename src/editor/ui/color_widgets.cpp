#include "editor/ui/color_widgets.hpp"

#include <glm/gtc/packing.hpp>

namespace cantrip::ui {
namespace {

constexpr float strip_height = 12.0F;
constexpr float brightest_boost = 16.0F;

/// A colour as the picker's controls hold it.
struct Picked {
  float hue = 0.0F;
  float saturation = 0.0F;
  float value = 0.0F;
  float alpha = 1.0F;
  float boost = 1.0F;  ///< Multiplies the light, to go beyond white.
};

/// A colour does not say all of this: grey has no hue, red has two, and a dark shade hides its
/// boost. So those come from the last edit where they fit.
Picked picked_from(Color color, float last_hue, float last_boost) {
  Picked picked{.alpha = color.rgba.a,
                .boost = std::max({1.0F, last_boost, color.rgba.r, color.rgba.g, color.rgba.b})};
  const vec3 light = color.rgb() / picked.boost;
  ImGui::ColorConvertRGBtoHSV(srgb_from_linear(light.r), srgb_from_linear(light.g),
                              srgb_from_linear(light.b), picked.hue, picked.saturation,
                              picked.value);
  if (picked.saturation < 1e-3F || std::abs(picked.hue - last_hue) > 0.999F) {
    picked.hue = last_hue;
  }
  return picked;
}

Color color_from(const Picked& picked) {
  vec3 rgb;
  ImGui::ColorConvertHSVtoRGB(picked.hue, picked.saturation, picked.value, rgb.r, rgb.g, rgb.b);
  const vec3 light{linear_from_srgb(rgb.r), linear_from_srgb(rgb.g), linear_from_srgb(rgb.b)};
  return {vec4(light * picked.boost, picked.alpha)};
}

Ink hue_ink(float hue) {
  return ink_of(color_from({.hue = hue, .saturation = 1.0F, .value = 1.0F}));
}

void draw_picker_handle(vec2 centre, Ink color) {
  disc(centre, 8.0F, faded(ink::black, 0.4F));
  disc(centre, 7.0F, ink::white);
  disc(centre, 5.0F, color | ink::black);
}

/// Hides the square corners of what was drawn in a box.
void round_off(const Box& box, float radius) {
  constexpr float cover = 3.0F;
  outline(box.inset(-px(cover)), ink::popup, radius + cover, cover);
}

bool shade_square(const Box& box, Picked& picked) {
  const Touch state = touch("shade", box, Cursor::crosshair);
  if (state.held) {
    const vec2 place = glm::clamp(box.fraction(state.pointer), 0.0F, 1.0F);
    picked.saturation = place.x;
    picked.value = 1.0F - place.y;
  }
  fill_across(box, ink::white, hue_ink(picked.hue));
  ImGui::GetWindowDrawList()->AddRectFilledMultiColor(to_imgui(box.min), to_imgui(box.max), 0, 0,
                                                      ink::black, ink::black);
  round_off(box, metric::control_radius);
  draw_picker_handle(box.point({picked.saturation, 1.0F - picked.value}),
                     ink_of(color_from(picked)));
  return state.held;
}

/// Makes a slider of a strip that has been drawn.
bool drag_strip(const char* name, const Box& box, float& value, Ink handle) {
  const Touch state = touch(name, box.inset(-px(4.0F)), Cursor::slide);
  const Box travel = box.inset(box.height() * 0.5F, 0.0F);
  if (state.held) {
    value = saturate(travel.fraction(state.pointer).x);
  }
  round_off(box, strip_height * 0.5F);
  draw_picker_handle(travel.point({value, 0.5F}), handle);
  return state.held;
}

bool hue_strip(const Box& box, Picked& picked) {
  constexpr int sextants = 6;
  for (int index = 0; index < sextants; ++index) {
    const float from = static_cast<float>(index) / sextants;
    const float to = static_cast<float>(index + 1) / sextants;
    fill_across({box.point({from, 0.0F}), box.point({to, 1.0F})}, hue_ink(from), hue_ink(to));
  }
  return drag_strip("hue", box, picked.hue, hue_ink(picked.hue));
}

bool alpha_strip(const Box& box, Picked& picked) {
  const Ink solid = ink_of(color_from(picked)) | ink::black;
  chequer(box);
  fill_across(box, faded(solid, 0.0F), solid);
  return drag_strip("alpha", box, picked.alpha, solid);
}

bool boost_slider(Box box, Picked& picked) {
  text(box.cut_right(px(32.0F)), Font::small, ink::label, ShortText("×{:.3g}", picked.boost),
       Align::right);
  return slider("boost", box, picked.boost, {.min = 1.0F, .max = brightest_boost, .power = 2.0F},
                ink::accent);
}

}  // namespace

void chequer(const Box& box) {
  const float side = px(4.0F);
  const ivec2 count = glm::ceil(box.size() / side);
  fill(box, make_ink(0x22262f));
  for (int y = 0; y < count.y; ++y) {
    for (int x = y % 2; x < count.x; x += 2) {
      const vec2 corner = box.min + vec2(x, y) * side;
      fill_across({corner, glm::min(corner + side, box.max)}, make_ink(0x3a404d),
                  make_ink(0x3a404d));
    }
  }
}

ShortText hex_text(Color color) {
  const uvec4 bytes = glm::round(glm::unpackUnorm4x8(ink_of(color)) * 255.0F);
  if (bytes.a == 255) {
    return ShortText("#{:02x}{:02x}{:02x}", bytes.r, bytes.g, bytes.b);
  }
  return ShortText("#{:02x}{:02x}{:02x}{:02x}", bytes.r, bytes.g, bytes.b, bytes.a);
}

bool color_picker(const char* name, const Box& anchor, Color& color) {
  const Popup popup(name, anchor, px(240.0F, 244.0F));
  if (!popup) {
    return false;
  }
  ImGuiStorage& last = *ImGui::GetStateStorage();
  const ImGuiID hue = ImGui::GetID("hue");
  const ImGuiID boost = ImGui::GetID("boost");
  Picked picked = picked_from(color, last.GetFloat(hue),
                              ImGui::IsWindowAppearing() ? 1.0F : last.GetFloat(boost));
  Box rest = popup.box().inset(px(metric::padding));
  Box last_row = rest.cut_bottom(px(24.0F));
  const auto next_strip = [&] {
    rest.cut_bottom(px(metric::padding));
    return rest.cut_bottom(px(strip_height));
  };
  bool changed = alpha_strip(next_strip(), picked);
  changed |= hue_strip(next_strip(), picked);
  rest.cut_bottom(px(metric::padding));
  changed |= shade_square(rest, picked);

  const Box hex_box = last_row.cut_left(px(88.0F));
  last_row.cut_left(px(metric::gap));
  changed |= boost_slider(last_row, picked);
  last.SetFloat(hue, picked.hue);
  last.SetFloat(boost, picked.boost);
  const Color before = color;
  if (changed) {
    color = color_from(picked);
  }
  const ShortText hex = hex_text(color);
  if (const auto typed =
          text_field("##hex", hex_box, {.content = hex, .align = Align::left, .framed = true})) {
    color = parse_hex_color(ShortText("{}{}", typed->starts_with('#') ? "" : "#", *typed))
                .value_or(color);
    last.SetFloat(boost, 1.0F);
  }
  return color != before;
}

bool color_swatch(const char* name, const Box& box, Color& color) {
  const Touch state = touch(name, box);
  if (state.clicked) {
    ImGui::OpenPopup(name);
  }
  constexpr float radius = 5.0F;
  fill(box, ink_of(color) | ink::black, radius);
  if (color.rgba.a < 1.0F) {
    Box gauge = Box(box.inset(px(4.0F), px(3.0F))).cut_bottom(px(2.0F));
    fill(gauge, faded(ink::black, 0.6F));
    fill(gauge.cut_left(gauge.width() * color.rgba.a), ink::white);
  }
  outline(box, state.lit() ? ink::text : ink::track, radius);
  return color_picker(name, box, color);
}

}  // namespace cantrip::ui

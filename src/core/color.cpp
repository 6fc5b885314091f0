#include "core/color.hpp"

#include <charconv>

#include <fmt/core.h>

namespace cantrip {
namespace {

float channel(uint bits) {
  return static_cast<float>(bits & 0xFFU) / 255.0F;
}

long to_byte(float value) {
  return std::lround(saturate(value) * 255.0F);
}

}  // namespace

float linear_from_srgb(float encoded) {
  return encoded <= 0.04045F ? encoded / 12.92F : std::pow((encoded + 0.055F) / 1.055F, 2.4F);
}

float srgb_from_linear(float linear) {
  return linear <= 0.0031308F ? linear * 12.92F : 1.055F * std::pow(linear, 1.0F / 2.4F) - 0.055F;
}

Color srgb(uint rgb, float alpha) {
  return {{linear_from_srgb(channel(rgb >> 16U)), linear_from_srgb(channel(rgb >> 8U)),
           linear_from_srgb(channel(rgb)), alpha}};
}

std::optional<Color> parse_hex_color(std::string_view text) {
  const bool has_alpha = text.size() == 9;
  if (!text.starts_with('#') || (text.size() != 7 && !has_alpha)) {
    return std::nullopt;
  }
  uint bits = 0;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data() + 1, end, bits, 16).ptr != end) {
    return std::nullopt;
  }
  return has_alpha ? srgb(bits >> 8U, channel(bits)) : srgb(bits);
}

std::string hex_color(Color color) {
  std::string text = "#";
  for (int index = 0; index < 3; ++index) {
    text += fmt::format("{:02x}", to_byte(srgb_from_linear(color.rgba[index])));
  }
  if (to_byte(color.rgba.a) != 255) {
    text += fmt::format("{:02x}", to_byte(color.rgba.a));
  }
  return text;
}

}  // namespace cantrip

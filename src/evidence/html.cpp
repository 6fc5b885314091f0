#include "evidence/html.hpp"

#include <algorithm>
#include <cstdint>

namespace cantrip {

std::string Html::escaped(std::string_view text) {
  std::string safe;
  safe.reserve(text.size());
  for (const char letter : text) {
    if (letter == '&' || letter == '<' || letter == '>' || letter == '"' || letter == '\'' ||
        letter == '\0') {
      safe += fmt::format("&#{};", static_cast<int>(letter));
    } else {
      safe += letter;
    }
  }
  return safe;
}

std::string base64_of(std::string_view bytes) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  text.reserve((bytes.size() + 2) / 3 * 4);
  for (std::size_t first = 0; first < bytes.size(); first += 3) {
    const std::size_t count = std::min<std::size_t>(3, bytes.size() - first);
    std::uint32_t group = 0;
    for (std::size_t index = 0; index < count; ++index) {
      group |= std::uint32_t{static_cast<unsigned char>(bytes[first + index])} << (16 - 8 * index);
    }
    for (std::size_t index = 0; index < 4; ++index) {
      text += index <= count ? digits[(group >> (18 - 6 * index)) & 63U] : '=';
    }
  }
  return text;
}

}  // namespace cantrip

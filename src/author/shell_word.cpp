#include "author/shell_word.hpp"

#include <algorithm>
#include <cctype>

namespace cantrip {

std::string shell_word(const Path& path) {
  const auto is_plain = [](unsigned char letter) {
    return letter > 0x7F || std::isalnum(letter) != 0 ||
           std::string_view("./_-").find(static_cast<char>(letter)) != std::string_view::npos;
  };
  const std::string name = path.string();
  std::string word = name.starts_with('-') ? "./" : "";
  for (const char letter : name) {
    word += letter == '\'' ? R"('\'')" : std::string(1, letter);
  }
  return std::ranges::all_of(name, is_plain) ? word : "'" + word + "'";
}

}  // namespace cantrip

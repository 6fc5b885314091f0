#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace cantrip {

/// A key, by what is printed on it. One that prints an ASCII character has that character's code,
/// in upper case: see `character_key`.
enum class Key : std::uint8_t {
  none = 0,
  space = ' ',
  escape = 128,
  enter,
  tab,
  backspace,
  insert,
  del,
  left,
  right,
  up,
  down,
  home,
  end,
  page_up,
  page_down,
  shift,  ///< Either of them.
  f1,
  f12 = f1 + 11,
};

constexpr Key character_key(char character) {
  const bool is_lower_case = character >= 'a' && character <= 'z';
  return static_cast<Key>(is_lower_case ? character - 'a' + 'A' : character);
}

/// From 1 to 12.
constexpr Key function_key(int number) {
  return static_cast<Key>(static_cast<int>(Key::f1) + number - 1);
}

/// As a key cap shows it, such as "Q", "Esc" or "F5". Empty for a value that is no key.
std::string_view key_name(Key key);

/// The key of that name, in any letter case.
std::optional<Key> parse_key(std::string_view name);

}  // namespace cantrip

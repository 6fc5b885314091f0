#include "platform/key.hpp"

#include <array>
#include <cstddef>

#include "core/text.hpp"

namespace cantrip {
namespace {

constexpr std::size_t first_named_key = static_cast<std::size_t>(Key::escape);

// In the order of the enumeration.
constexpr auto named_keys = std::to_array<std::string_view>(
    {"Esc",  "Enter", "Tab", "Backspace", "Insert",   "Delete", "Left", "Right", "Up",
     "Down", "Home",  "End", "PageUp",    "PageDown", "Shift",  "F1",   "F2",    "F3",
     "F4",   "F5",    "F6",  "F7",        "F8",       "F9",     "F10",  "F11",   "F12"});
static_assert(first_named_key + named_keys.size() == static_cast<std::size_t>(Key::f12) + 1);

constexpr std::string_view character_keys =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";

}  // namespace

std::string_view key_name(Key key) {
  if (key == Key::space) {
    return "Space";
  }
  if (key >= Key::escape && key <= Key::f12) {
    return named_keys[static_cast<std::size_t>(key) - first_named_key];
  }
  const std::size_t place = character_keys.find(static_cast<char>(key));
  return place == std::string_view::npos ? std::string_view() : character_keys.substr(place, 1);
}

std::optional<Key> parse_key(std::string_view name) {
  for (int code = ' '; code <= static_cast<int>(Key::f12); ++code) {
    const auto key = static_cast<Key>(code);
    if (!name.empty() && equal_ignoring_case(key_name(key), name)) {
      return key;
    }
  }
  return std::nullopt;
}

}  // namespace cantrip

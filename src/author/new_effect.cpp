#include "author/new_effect.hpp"

#include <algorithm>
#include <cctype>
#include <vector>

#include "core/text.hpp"
#include "fx/file_limits.hpp"

namespace cantrip {
namespace {

bool is_in_a_word(unsigned char letter) {
  return letter > 0x7F || std::isalnum(letter) != 0 || letter == '_';
}

bool continues_a_character(unsigned char byte) {
  return (byte & 0xC0U) == 0x80U;
}

/// An apostrophe splits no word: "Giant's" is one.
std::vector<std::string> words_of_name(std::string_view name) {
  std::vector<std::string> words(1);
  for (const char letter : name) {
    if (is_in_a_word(letter)) {
      words.back() += letter;
    } else if (letter != '\'') {
      words.emplace_back();
    }
  }
  std::erase(words, std::string());
  return words;
}

/// The capitals inside a word stay, unless it has nothing else.
std::string camel_word(std::string word, bool is_first) {
  if (std::ranges::none_of(word, [](unsigned char letter) { return std::islower(letter) != 0; })) {
    word = lower_case(word);
  }
  const auto initial = static_cast<unsigned char>(word.front());
  word.front() = static_cast<char>(is_first ? std::tolower(initial) : std::toupper(initial));
  return word;
}

}  // namespace

std::string id_from_name(std::string_view name) {
  std::string id;
  for (const std::string& word : words_of_name(name)) {
    id += camel_word(word, id.empty());
  }
  std::size_t length = std::min(id.size(), longest_id);
  while (length > 0 && continues_a_character(id[length])) {
    --length;
  }
  return length > 0 ? id.substr(0, length) : "effect";
}

std::string name_from_id(std::string_view id) {
  std::string name;
  unsigned char last = ' ';
  for (const unsigned char letter : id) {
    const bool is_gap = letter == '_' || letter == '-';
    const bool is_raised = std::isupper(letter) != 0 || std::isdigit(letter) != 0;
    if (last != ' ' && (is_gap || (is_raised && std::islower(last) != 0))) {
      name += ' ';
      last = ' ';
    }
    if (!is_gap) {
      name += static_cast<char>(last == ' ' ? std::toupper(letter) : letter);
      last = letter;
    }
  }
  return name.empty() ? std::string(id) : name;
}

JsonValue effect_named(JsonValue effect, std::string_view id, std::string_view name) {
  effect.set("id", JsonValue::of_text(id));
  if (effect.find("name") == nullptr) {
    const auto after_id = std::ranges::find(effect.children, "id", &JsonValue::key) + 1;
    effect.children.emplace(after_id)->key = "name";
  }
  effect.set("name", JsonValue::of_text(name));
  return effect;
}

}  // namespace cantrip

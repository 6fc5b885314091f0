// The storage behind JsonDocument and JsonNode.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/error.hpp"

namespace cantrip {

enum class JsonKind : std::uint8_t { null, boolean, number, string, array, object };

/// Entries lie in the order of the text, so the descendants of one follow it.
struct JsonEntry {
  double number = 0.0;  ///< Or a boolean, as 0 or 1.
  std::uint32_t parent = 0;
  std::uint32_t end = 0;    ///< One past its last descendant.
  std::uint32_t label = 0;  ///< In an object, the word that is its key. In an array, its index.
  std::uint32_t word = 0;   ///< Of a string.
  JsonKind kind = JsonKind::null;
  bool read = false;
};

struct JsonTree {
  std::string file;
  std::string root_path;
  Report* report = nullptr;
  std::deque<JsonEntry> entries;

  /// Each distinct key and string, once.
  std::deque<std::string> words;
  std::unordered_map<std::string_view, std::uint32_t> word_numbers;

  /// The keys that have been asked of each object.
  std::map<std::uint32_t, std::vector<std::uint32_t>> known_keys;

  /// Counts on after the report is full.
  std::size_t error_count = 0;

  std::uint32_t intern(std::string_view word);
  std::vector<std::uint32_t> children(std::uint32_t index) const;
  std::string path(std::uint32_t index) const;
  bool report_is_full() const;
  void error(Diagnostic diagnostic);
};

/// Fills the entries. Throws bad input if the text is not JSON.
void parse_json(std::string_view text, JsonTree& tree);

/// Any bytes as a JSON string.
std::string json_string(std::string_view text);

/// A user's text in quotes, cut short if it is too long for a message.
std::string quote_briefly(std::string_view text);

}  // namespace cantrip

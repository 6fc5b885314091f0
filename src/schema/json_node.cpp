#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/core.h>

#include "core/text.hpp"
#include "schema/json.hpp"
#include "schema/json_tree.hpp"
#include "schema/json_writer.hpp"

namespace cantrip {
namespace {

struct FormatName {
  std::string kind;
  int version = 0;
};

/// Splits "cantrip.KIND/N". The kind is empty if the text has another form.
FormatName split_format(std::string_view written) {
  constexpr std::string_view prefix = "cantrip.";
  const std::string text = lower_case(written);
  const std::size_t slash = text.find('/');
  FormatName format;
  if (text.starts_with(prefix) && slash != std::string::npos) {
    const char* end = text.data() + text.size();
    if (std::from_chars(&text[slash + 1], end, format.version).ptr == end && format.version > 0) {
      format.kind = text.substr(prefix.size(), slash - prefix.size());
    }
  }
  return format;
}

void write_entry(JsonWriter& out, const JsonTree& tree, std::uint32_t index) {
  const JsonEntry& entry = tree.entries[index];
  switch (entry.kind) {
    case JsonKind::null:
      out.null();
      break;
    case JsonKind::boolean:
      out.value(entry.number != 0.0);
      break;
    case JsonKind::number:
      out.value(entry.number);
      break;
    case JsonKind::string:
      out.value(tree.words[entry.word]);
      break;
    case JsonKind::array:
      out.begin_array();
      for (const std::uint32_t child : tree.children(index)) {
        write_entry(out, tree, child);
      }
      out.end_array();
      break;
    case JsonKind::object:
      out.begin_object();
      for (const std::uint32_t child : tree.children(index)) {
        write_entry(out.key(tree.words[tree.entries[child].label]), tree, child);
      }
      out.end_object();
      break;
  }
}

}  // namespace

JsonNode::operator bool() const {
  return missing_key_ == no_key;
}

bool JsonNode::is_null() const {
  return *this && tree_->entries[index_].kind == JsonKind::null;
}

bool JsonNode::is_boolean() const {
  return *this && tree_->entries[index_].kind == JsonKind::boolean;
}

bool JsonNode::is_number() const {
  return *this && tree_->entries[index_].kind == JsonKind::number;
}

bool JsonNode::is_string() const {
  return *this && tree_->entries[index_].kind == JsonKind::string;
}

bool JsonNode::is_array() const {
  return *this && tree_->entries[index_].kind == JsonKind::array;
}

bool JsonNode::is_object() const {
  return *this && tree_->entries[index_].kind == JsonKind::object;
}

bool JsonNode::insist(bool right_kind, std::string_view wanted) const {
  if (*this && !right_kind) {
    expected(wanted);
  }
  return right_kind;
}

JsonNode JsonNode::operator[](std::string_view key) const {
  if (!*this) {
    return *this;
  }
  const std::uint32_t word = tree_->intern(key);
  std::vector<std::uint32_t>& known = tree_->known_keys[index_];
  if (!is_object() && known.empty()) {
    expected("an object");
    ignore_other_keys();
  }
  if (std::ranges::find(known, word) == known.end()) {
    known.push_back(word);
  }
  const std::uint32_t end = is_object() ? tree_->entries[index_].end : 0;
  for (std::uint32_t child = index_ + 1; child < end; child = tree_->entries[child].end) {
    if (tree_->entries[child].label == word) {
      tree_->entries[child].read = true;
      return {tree_, child};
    }
  }
  return {tree_, index_, word};
}

JsonNode JsonNode::require(std::string_view key) const {
  const JsonNode member = (*this)[key];
  if (!member && is_object()) {
    error("json.missing-key", fmt::format("\"{}\" is missing", key), "add it");
  }
  return member;
}

std::vector<JsonNode> JsonNode::items() const {
  std::vector<JsonNode> nodes;
  if (insist(is_array(), "a list")) {
    for (const std::uint32_t child : tree_->children(index_)) {
      nodes.push_back({tree_, child});
    }
  }
  return nodes;
}

std::vector<JsonNode> JsonNode::members() const {
  std::vector<JsonNode> nodes;
  if (insist(is_object(), "an object")) {
    for (const std::uint32_t child : tree_->children(index_)) {
      tree_->entries[child].read = true;
      nodes.push_back({tree_, child});
    }
  }
  return nodes;
}

void JsonNode::ignore_other_keys() const {
  if (*this) {
    for (const std::uint32_t child : tree_->children(index_)) {
      tree_->entries[child].read = true;
    }
  }
}

std::optional<bool> JsonNode::boolean() const {
  if (!insist(is_boolean(), "true or false")) {
    return std::nullopt;
  }
  return tree_->entries[index_].number != 0.0;
}

std::optional<double> JsonNode::number(double min, double max) const {
  if (!insist(is_number(), "a number")) {
    return std::nullopt;
  }
  const double value = tree_->entries[index_].number;
  if (value < min || value > max) {
    const bool low = value < min;
    error("json.out-of-range", fmt::format("{} is too {}", value, low ? "low" : "high"),
          fmt::format("the {} is {}", low ? "least" : "most", low ? min : max));
    return std::nullopt;
  }
  return value;
}

std::optional<std::int64_t> JsonNode::integer(std::int64_t min, std::int64_t max) const {
  constexpr double largest_exact = 0x1p53;
  const bool whole = is_number() && std::fmod(tree_->entries[index_].number, 1.0) == 0.0;
  if (!insist(whole, "a whole number")) {
    return std::nullopt;
  }
  const auto value = number(std::max(static_cast<double>(min), -largest_exact),
                            std::min(static_cast<double>(max), largest_exact));
  return value ? std::optional(static_cast<std::int64_t>(*value)) : std::nullopt;
}

std::optional<std::string> JsonNode::string() const {
  if (!insist(is_string(), "text in quotes")) {
    return std::nullopt;
  }
  return tree_->words[tree_->entries[index_].word];
}

std::optional<std::vector<double>> JsonNode::numbers(std::size_t count, double largest) const {
  if (!insist(is_array() && items().size() == count, fmt::format("a list of {} numbers", count))) {
    return std::nullopt;
  }
  std::vector<double> values;
  for (const JsonNode& item : items()) {
    if (const auto value = item.number(-largest, largest)) {
      values.push_back(*value);
    }
  }
  return values.size() == count ? std::optional(values) : std::nullopt;
}

std::optional<std::size_t> JsonNode::choice(std::span<const std::string_view> names) const {
  const std::optional<std::string> name = string();
  if (!name) {
    return std::nullopt;
  }
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (equal_ignoring_case(*name, names[index])) {
      return index;
    }
  }
  const std::vector<std::string> known(names.begin(), names.end());
  error("json.unknown-name", "unknown name " + quote_briefly(*name), suggest_name(*name, known));
  return std::nullopt;
}

int JsonNode::expect_format(std::string_view kind, int newest) const {
  const std::string wanted = fmt::format("\"cantrip.{}/{}\"", kind, newest);
  if (!is_object()) {
    throw bad_input({"json.format", file(), path(), "the file holds " + describe(),
                     "write an object with \"format\": " + wanted});
  }
  const JsonNode node = (*this)["format"];
  if (!node) {
    error("json.format", "\"format\" is missing", "add \"format\": " + wanted);
    return newest;
  }
  const FormatName format = split_format(node.is_string() ? *node.string() : "");
  if (format.kind != kind) {
    throw bad_input({"json.format", file(), node.path(), "the format is " + node.describe(),
                     wanted + " is needed here"});
  }
  if (format.version > newest) {
    throw bad_input({"json.newer-format", file(), node.path(),
                     fmt::format("version {} is newer than this program", format.version),
                     "update Cantrip, or write " + wanted});
  }
  return format.version;
}

std::string JsonNode::format_kind() const {
  if (!is_object() || !(*this)["format"].is_string()) {
    return {};
  }
  return split_format(*(*this)["format"].string()).kind;
}

std::string_view JsonNode::key() const {
  if (!*this) {
    return tree_->words[missing_key_];
  }
  const JsonEntry& entry = tree_->entries[index_];
  const bool has_key = index_ != 0 && tree_->entries[entry.parent].kind == JsonKind::object;
  return has_key ? tree_->words[entry.label] : std::string_view();
}

std::string JsonNode::path() const {
  const std::string found = tree_->path(index_);
  return *this ? found : fmt::format("{}{}{}", found, found.empty() ? "" : ".", key());
}

const std::string& JsonNode::file() const {
  return tree_->file;
}

std::string JsonNode::dump() const {
  if (!*this) {
    return "null";
  }
  JsonWriter out;
  write_entry(out, *tree_, index_);
  return out.text();
}

std::string JsonNode::describe() const {
  if (is_string()) {
    return "the text " + quote_briefly(*string());
  }
  if (is_array()) {
    return fmt::format("a list of {}", tree_->children(index_).size());
  }
  if (is_object()) {
    return "an object";
  }
  return *this ? dump() : "nothing";
}

void JsonNode::error(std::string id, std::string cause, std::string remedy) const {
  tree_->error({std::move(id), file(), path(), std::move(cause), std::move(remedy)});
}

void JsonNode::warn(std::string id, std::string cause, std::string remedy) const {
  tree_->report->warn({std::move(id), file(), path(), std::move(cause), std::move(remedy)});
}

void JsonNode::expected(std::string_view wanted) const {
  error("json.wrong-type", "found " + describe(), fmt::format("write {}", wanted));
}

std::size_t JsonNode::error_count() const {
  return tree_->error_count;
}

}  // namespace cantrip

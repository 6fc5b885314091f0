#include <fmt/core.h>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "schema/json.hpp"
#include "schema/json_value.hpp"

namespace cantrip {
namespace {

constexpr std::size_t most_errors = 200;
constexpr std::size_t longest_quotation = 80;

void report_unknown_key(JsonTree& tree, std::uint32_t member,
                        std::span<const std::uint32_t> known_keys) {
  std::vector<std::string> known;
  for (const std::uint32_t word : known_keys) {
    known.push_back(tree.words[word]);
  }
  const std::string& key = tree.words[tree.entries[member].label];
  tree.error({"json.unknown-key", tree.file, tree.path(member), "unknown key " + quote_briefly(key),
              suggest_name(key, known)});
}

}  // namespace

std::string quote_briefly(std::string_view text) {
  std::size_t length = std::min(text.size(), longest_quotation);
  while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) {
    --length;  // Cut between characters.
  }
  return fmt::format("\"{}{}\"", text.substr(0, length), length < text.size() ? "..." : "");
}

std::uint32_t JsonTree::intern(std::string_view word) {
  if (const auto found = word_numbers.find(word); found != word_numbers.end()) {
    return found->second;
  }
  const auto number = static_cast<std::uint32_t>(words.size());
  word_numbers.emplace(words.emplace_back(word), number);
  return number;
}

std::vector<std::uint32_t> JsonTree::children(std::uint32_t index) const {
  const JsonEntry& entry = entries[index];
  std::vector<std::uint32_t> found;
  for (std::uint32_t child = index + 1; child < entry.end; child = entries[child].end) {
    if (entry.kind == JsonKind::array || !is_annotation(words[entries[child].label])) {
      found.push_back(child);
    }
  }
  return found;
}

std::string JsonTree::path(std::uint32_t index) const {
  if (index == 0) {
    return root_path;
  }
  const JsonEntry& entry = entries[index];
  const std::string above = path(entry.parent);
  if (entries[entry.parent].kind == JsonKind::array) {
    return fmt::format("{}[{}]", above, entry.label);
  }
  const std::string_view key = words[entry.label];
  return fmt::format("{}{}{}", above, above.empty() ? "" : ".", key.substr(0, longest_quotation));
}

bool JsonTree::report_is_full() const {
  return error_count > most_errors;
}

void JsonTree::error(Diagnostic diagnostic) {
  if (error_count < most_errors) {
    report->error(std::move(diagnostic));
  } else if (error_count == most_errors) {
    report->error({"json.too-many-errors", file, "", "there are more errors than these",
                   "correct these first"});
  }
  ++error_count;
}

JsonDocument::JsonDocument(std::string_view text, std::string file, Report& report,
                           std::string root_path)
    : tree_(std::make_unique<JsonTree>()) {
  tree_->file = std::move(file);
  tree_->root_path = std::move(root_path);
  tree_->report = &report;
  parse_json(text, *tree_);
}

JsonDocument JsonDocument::load(const Path& path, Report& report) {
  return {read_file(path, limits::json_bytes), path.string(), report};
}

JsonDocument::JsonDocument(JsonDocument&&) noexcept = default;
JsonDocument& JsonDocument::operator=(JsonDocument&&) noexcept = default;
JsonDocument::~JsonDocument() = default;

JsonNode JsonDocument::root() const {
  return {tree_.get(), 0};
}

Report& JsonDocument::report() const {
  return *tree_->report;
}

void JsonDocument::finish() const {
  for (const auto& [object, known] : tree_->known_keys) {
    for (const std::uint32_t member : tree_->children(object)) {
      if (!tree_->entries[member].read && !tree_->report_is_full()) {
        report_unknown_key(*tree_, member, known);
      }
      tree_->entries[member].read = true;
    }
  }
  tree_->report->throw_errors();
}

}  // namespace cantrip

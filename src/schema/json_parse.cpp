#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/limits.hpp"
#include "schema/json_tree.hpp"

namespace cantrip {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

bool mentions(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// Columns count characters, not bytes.
std::string line_and_column(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  const auto starts_character = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
  return fmt::format("line {}, column {}", std::ranges::count(before, '\n') + 1,
                     std::ranges::count_if(line, starts_character) + 1);
}

/// The parser's own account, without its prefix and its echo of the input.
std::string parser_account(std::string_view message) {
  const std::size_t dash = message.find(" - ");
  message = dash != std::string_view::npos ? message.substr(dash + 3) : message;
  return std::string(message.substr(0, message.find("; last read")));
}

/// Receives the parser's events.
class TreeBuilder {
 public:
  TreeBuilder(std::string_view text, JsonTree& tree) : text_(text), tree_(tree) {}

  bool null() { return add({.kind = JsonKind::null}); }
  bool boolean(bool flag) { return add({.number = flag ? 1.0 : 0.0, .kind = JsonKind::boolean}); }
  bool number_integer(std::int64_t number) { return add_number(static_cast<double>(number)); }
  bool number_unsigned(std::uint64_t number) { return add_number(static_cast<double>(number)); }
  bool number_float(double number, const std::string& /*text*/) { return add_number(number); }
  bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(JsonKind::object); }
  bool start_array(std::size_t /*size*/) { return open(JsonKind::array); }
  bool end_array() { return close(); }

  bool string(const std::string& text) {
    return add({.word = tree_.intern(text), .kind = JsonKind::string});
  }

  bool key(const std::string& name) {
    key_ = tree_.intern(name);
    awaits_value_ = true;
    return true;
  }

  bool end_object() {
    end_entry();
    report_duplicate_keys(open_.back().index);
    return close();
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& exception) {
    const std::size_t offset = std::min(std::max<std::size_t>(position, 1) - 1, text_.size());
    Diagnostic fault = explain(offset, exception.what());
    fault.file = tree_.file;
    fault.place = tree_.root_path.empty() ? line_and_column(text_, offset) : tree_.root_path;
    throw bad_input(std::move(fault));
  }

 private:
  struct Container {
    std::uint32_t index = 0;
    std::uint32_t count = 0;
  };

  std::uint32_t size() const { return static_cast<std::uint32_t>(tree_.entries.size()); }
  JsonEntry& container() const { return tree_.entries[open_.back().index]; }
  void end_entry() const { container().end = size(); }

  bool add_number(double number) { return add({.number = number, .kind = JsonKind::number}); }

  bool add(JsonEntry entry) {
    if (!open_.empty()) {
      entry.parent = open_.back().index;
      entry.label = container().kind == JsonKind::object ? key_ : open_.back().count;
      ++open_.back().count;
    }
    entry.end = size() + 1;
    tree_.entries.push_back(entry);
    awaits_value_ = false;
    return true;
  }

  bool open(JsonKind kind) {
    if (open_.size() == limits::json_depth) {
      throw bad_input({"json.too-deep", tree_.file, tree_.path(open_.back().index),
                       "lists and objects are nested too deeply",
                       fmt::format("the limit is {} levels", limits::json_depth)});
    }
    add({.kind = kind});
    open_.push_back({size() - 1});
    return true;
  }

  bool close() {
    end_entry();
    open_.pop_back();
    return true;
  }

  void report_duplicate_keys(std::uint32_t object) {
    std::vector<std::uint32_t> members = tree_.children(object);
    const auto key_of = [this](std::uint32_t member) { return tree_.entries[member].label; };
    std::ranges::stable_sort(members, {}, key_of);
    for (std::size_t index = 1; index < members.size(); ++index) {
      if (key_of(members[index]) == key_of(members[index - 1])) {
        tree_.entries[members[index]].read = true;
        tree_.error({"json.duplicate-key", tree_.file, tree_.path(members[index]),
                     "this key appears twice in one object", "keep one of them"});
      }
    }
  }

  /// A closing bracket is refused in its own container only if a comma comes just before it.
  bool follows_comma(std::string_view message) const {
    if (open_.empty() || awaits_value_) {
      return false;
    }
    const bool in_array = container().kind == JsonKind::array;
    return mentions(message, in_array ? "unexpected ']'" : "unexpected '}'");
  }

  bool names_non_finite(std::size_t offset) const {
    const std::string_view near = text_.substr(offset - std::min<std::size_t>(offset, 1), 4);
    return mentions(near, "NaN") || mentions(near, "nan") || mentions(near, "Inf") ||
           mentions(near, "inf");
  }

  Diagnostic explain(std::size_t offset, std::string_view message) const {
    const auto fault = [](std::string id, std::string cause, std::string remedy) {
      return Diagnostic{std::move(id), "", "", std::move(cause), std::move(remedy)};
    };
    if (offset == text_.size() && tree_.entries.empty() && mentions(message, "end of input")) {
      return fault("json.empty", "there is nothing in it", "write a JSON object");
    }
    if (follows_comma(message)) {
      return fault("json.trailing-comma", "a comma comes before this closing bracket",
                   "remove the comma");
    }
    if (mentions(message, "number overflow") ||
        (mentions(message, "invalid") && !mentions(message, "string:") &&
         names_non_finite(offset))) {
      return fault("json.not-finite", "the number is not finite", "write an ordinary number");
    }
    if (offset == text_.size()) {
      return fault("json.truncated", "the text ends too soon",
                   "close every quote and bracket, or restore the rest of the file");
    }
    if (mentions(message, "UTF-8")) {
      return fault("json.encoding", "the text is not UTF-8", "save the file as UTF-8");
    }
    const std::string_view rest = text_.substr(offset);
    if (rest.starts_with('\'') || rest.starts_with("\u201C") || rest.starts_with("\u201D")) {
      return fault("json.syntax", "this is the wrong kind of quotation mark",
                   "use straight double quotes");
    }
    return fault("json.syntax", parser_account(message),
                 "look for a missing comma, quote or bracket just before this");
  }

  std::string_view text_;
  JsonTree& tree_;
  std::vector<Container> open_;
  std::uint32_t key_ = 0;
  bool awaits_value_ = false;
};

void check_encoding(std::string_view text, const std::string& file) {
  const std::size_t zero = text.find('\0');
  const bool wide = zero < 2 && text.size() > 1 && text[0] != text[1];
  if (wide || text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    throw bad_input({"json.encoding", file, "", "the file is saved as UTF-16", "save it as UTF-8"});
  }
  if (zero != std::string_view::npos) {
    throw bad_input({"json.encoding", file, line_and_column(text, zero),
                     "there is a zero byte, so this is not text", "give a JSON file in UTF-8"});
  }
}

}  // namespace

void parse_json(std::string_view text, JsonTree& tree) {
  if (text.size() > limits::json_bytes) {
    throw bad_input({"json.too-large", tree.file, "", "the text is too large",
                     fmt::format("the limit is {} MiB", limits::json_bytes >> 20U)});
  }
  check_encoding(text, tree.file);
  text.remove_prefix(text.starts_with(utf8_mark) ? utf8_mark.size() : 0);
  TreeBuilder builder(text, tree);
  nlohmann::json::sax_parse(text.begin(), text.end(), &builder,
                            nlohmann::json::input_format_t::json, /*strict=*/true,
                            /*ignore_comments=*/true);
}

std::string json_string(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace cantrip

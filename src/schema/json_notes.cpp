#include "schema/json_notes.hpp"

#include <algorithm>
#include <optional>

namespace cantrip {
namespace {

/// Walks a text that the parser has accepted, and counts its values as the parser does.
class NoteFinder {
 public:
  explicit NoteFinder(std::string_view json) : rest_(json) {}

  JsonNotes find() {
    while (!rest_.empty()) {
      step();
    }
    attach_waiting(0);
    return std::move(notes_);
  }

 private:
  struct OpenValue {
    std::uint32_t place = 0;
    bool is_object = false;
  };

  std::string_view take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  void step() {
    const char next = rest_.front();
    if (rest_.starts_with("//")) {
      add_note(take(rest_.find_first_of("\r\n")).substr(2));
    } else if (rest_.starts_with("/*")) {
      add_note(take(rest_.find("*/", 2)).substr(2));
      take(2);
    } else if (next == '"') {
      take_string();
    } else if (next == '-' || (next >= '0' && next <= '9') || (next >= 'a' && next <= 'z')) {
      begin_value();
      take(rest_.find_first_of(",]}/ \t\r\n"));
    } else {
      take_mark(take(1).front());
    }
  }

  void take_string() {
    if (!awaits_key_) {
      begin_value();
    }
    std::size_t end = 1;
    while (rest_[end] != '"') {
      end += rest_[end] == '\\' ? 2 : 1;
    }
    take(end + 1);
  }

  void take_mark(char mark) {
    if (mark == '{' || mark == '[') {
      open_.push_back({count_, mark == '{'});
      begin_value();
      awaits_key_ = mark == '{';
    } else if (mark == '}' || mark == ']') {
      attach_waiting(open_.back().place);
      open_.pop_back();
    } else if (mark == ',' || mark == ':') {
      awaits_key_ = mark == ',' && open_.back().is_object;
    } else if (mark == '\n') {
      first_on_line_.reset();
    }
  }

  void begin_value() {
    attach_waiting(count_);
    first_on_line_ = first_on_line_.value_or(count_);
    ++count_;
  }

  void add_note(std::string_view note) {
    std::ranges::move(lines_of_note(note), std::back_inserter(waiting_));
    if (first_on_line_) {
      attach_waiting(*first_on_line_);
    }
  }

  void attach_waiting(std::uint32_t place) {
    for (std::string& line : waiting_) {
      notes_[place].push_back(std::move(line));
    }
    waiting_.clear();
  }

  std::string_view rest_;
  JsonNotes notes_;
  std::vector<std::string> waiting_;
  std::vector<OpenValue> open_;
  std::optional<std::uint32_t> first_on_line_;
  std::uint32_t count_ = 0;
  bool awaits_key_ = false;
};

}  // namespace

JsonNotes find_notes(std::string_view json) {
  return NoteFinder(json).find();
}

std::vector<std::string> lines_of_note(std::string_view note) {
  constexpr std::string_view spaces = " \t\r\n";
  std::vector<std::string> lines;
  while (note.find_first_not_of(spaces) != std::string_view::npos) {
    note.remove_prefix(note.find_first_not_of(spaces));
    const std::string_view line = note.substr(0, note.find_first_of("\r\n"));
    lines.emplace_back(line.substr(0, line.find_last_not_of(spaces) + 1));
    note.remove_prefix(line.size());
  }
  return lines;
}

}  // namespace cantrip

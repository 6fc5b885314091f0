#include "schema/json_value.hpp"

#include <algorithm>
#include <iterator>

#include "schema/json_notes.hpp"

namespace cantrip {
namespace {

JsonValue value_of_entry(const JsonTree& tree, std::uint32_t index, JsonNotes& notes) {
  const JsonEntry& entry = tree.entries[index];
  JsonValue value{.kind = entry.kind, .number = entry.number, .notes = std::move(notes[index])};
  if (value.is_string()) {
    value.text = tree.words[entry.word];
  }
  for (std::uint32_t child = index + 1; child < entry.end; child = tree.entries[child].end) {
    value.children.push_back(value_of_entry(tree, child, notes));
    if (value.is_object()) {
      value.children.back().key = tree.words[tree.entries[child].label];
    }
  }
  return value;
}

void gather_notes(const JsonValue& value, std::vector<std::string>& out) {
  std::ranges::copy(value.notes, std::back_inserter(out));
  for (const JsonValue& child : value.children) {
    if (child.key == "$comment") {
      std::ranges::move(lines_of_note(child.is_string() ? child.text : child.dump()),
                        std::back_inserter(out));
    }
    gather_notes(child, out);
  }
}

}  // namespace

bool is_annotation(std::string_view key) {
  return key == "$comment" || key == "$schema";
}

JsonValue JsonValue::parse(std::string_view json, std::string file) {
  Report report;
  JsonTree tree{.file = std::move(file), .report = &report};
  parse_json(json, tree);
  report.throw_errors();
  JsonNotes notes = find_notes(json);
  return value_of_entry(tree, 0, notes);
}

const JsonValue* JsonValue::find(std::string_view name) const {
  const auto found = std::ranges::find(children, name, &JsonValue::key);
  return is_object() && found != children.end() ? &*found : nullptr;
}

JsonValue* JsonValue::find(std::string_view name) {
  const auto found = std::ranges::find(children, name, &JsonValue::key);
  return is_object() && found != children.end() ? &*found : nullptr;
}

std::string_view JsonValue::text_of(std::string_view name) const {
  const JsonValue* member = find(name);
  return member != nullptr ? std::string_view(member->text) : std::string_view();
}

JsonValue& JsonValue::object_at(std::string_view name) {
  JsonValue* member = find(name);
  return member != nullptr ? *member : set(name, object());
}

JsonValue& JsonValue::set(std::string_view name, JsonValue value) {
  if (JsonValue* member = find(name)) {
    member->assign(std::move(value));
    return *member;
  }
  value.key = name;
  return children.emplace_back(std::move(value));
}

void JsonValue::assign(JsonValue value) {
  const JsonValue* comment = find("$comment");
  if (comment != nullptr && value.is_object() && value.find("$comment") == nullptr) {
    value.children.insert(value.children.begin(), *comment);
    erase("$comment");
  }
  value.key = key;
  gather_notes(*this, value.notes);
  *this = std::move(value);
}

void JsonValue::erase(std::string_view name) {
  if (const JsonValue* member = find(name)) {
    gather_notes(*member, notes);
    children.erase(children.begin() + (member - children.data()));
  }
}

}  // namespace cantrip

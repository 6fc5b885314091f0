// Lays a JsonValue out as text, so that a change to one value is a change to one line.
#include <algorithm>

#include "schema/json_value.hpp"
#include "schema/json_writer.hpp"

namespace cantrip {
namespace {

constexpr std::size_t widest_line = 120;

void write_flat(JsonWriter& out, const JsonValue& value) {
  if (value.is_object()) {
    out.begin_object();
    for (const JsonValue& member : value.children) {
      write_flat(out.key(member.key), member);
    }
    out.end_object();
  } else if (value.is_array()) {
    out.begin_array();
    for (const JsonValue& item : value.children) {
      write_flat(out, item);
    }
    out.end_array();
  } else if (value.is_string()) {
    out.value(value.text);
  } else if (value.is_number()) {
    out.value(value.number);
  } else if (value.kind == JsonKind::boolean) {
    out.value(value.number != 0.0);
  } else {
    out.null();
  }
}

bool holds_notes(const JsonValue& value) {
  return std::ranges::any_of(value.children, [](const JsonValue& child) {
    return !child.notes.empty() || holds_notes(child);
  });
}

class FileLayout {
 public:
  std::string text;

  void write_line(const JsonValue& value, const JsonValue* parent, std::size_t depth) {
    const std::string indent(2 * depth, ' ');
    for (const std::string& note : value.notes) {
      text.append(indent).append("// ").append(note).append("\n");
    }
    const bool has_key = parent != nullptr && parent->is_object();
    const std::string lead = indent + (has_key ? json_string(value.key) + ": " : "");
    const std::string flat = value.dump();
    const bool is_outer = value.is_object()
                              ? depth <= 1 || !has_key
                              : std::ranges::any_of(value.children, &JsonValue::is_object);
    const bool is_wide = lead.size() + flat.size() > widest_line;
    text += lead;
    if (value.children.empty() || !(is_outer || is_wide || holds_notes(value))) {
      text += flat;
      return;
    }
    text += value.is_object() ? "{\n" : "[\n";
    for (const JsonValue& child : value.children) {
      write_line(child, &value, depth + 1);
      text += &child != &value.children.back() ? ",\n" : "\n";
    }
    text += indent + (value.is_object() ? "}" : "]");
  }
};

}  // namespace

std::string JsonValue::dump() const {
  JsonWriter out;
  write_flat(out, *this);
  return out.text();
}

std::string JsonValue::file_text() const {
  FileLayout layout;
  layout.write_line(*this, nullptr, 0);
  return layout.text + "\n";
}

}  // namespace cantrip

#include "schema/json_writer.hpp"

#include <cmath>

#include <fmt/core.h>

#include "schema/json_tree.hpp"

namespace cantrip {

JsonWriter& JsonWriter::begin_object() {
  return open("{");
}

JsonWriter& JsonWriter::end_object() {
  return close("}");
}

JsonWriter& JsonWriter::begin_array() {
  return open("[");
}

JsonWriter& JsonWriter::end_array() {
  return close("]");
}

JsonWriter& JsonWriter::key(std::string_view name) {
  value(name);
  text_ += ": ";
  after_key_ = true;
  return *this;
}

JsonWriter& JsonWriter::null() {
  return raw("null");
}

JsonWriter& JsonWriter::value(bool flag) {
  return raw(flag ? "true" : "false");
}

JsonWriter& JsonWriter::value(float number) {
  return std::isfinite(number) ? raw(fmt::format("{}", number)) : null();
}

JsonWriter& JsonWriter::value(double number) {
  return std::isfinite(number) ? raw(fmt::format("{}", number)) : null();
}

JsonWriter& JsonWriter::value(std::string_view text) {
  return raw(json_string(text));
}

JsonWriter& JsonWriter::raw(std::string_view json) {
  if (!after_key_ && depth_ > 0) {
    text_ += first_ ? "" : ",";
    if (depth_ <= expanded_depth_) {
      new_line();
    } else if (!first_) {
      text_ += ' ';
    }
  }
  text_ += json;
  first_ = false;
  after_key_ = false;
  return *this;
}

JsonWriter& JsonWriter::open(std::string_view bracket) {
  raw(bracket);
  ++depth_;
  first_ = true;
  return *this;
}

JsonWriter& JsonWriter::close(std::string_view bracket) {
  --depth_;
  if (!first_ && depth_ < expanded_depth_) {
    new_line();
  }
  text_ += bracket;
  first_ = false;
  return *this;
}

void JsonWriter::new_line() {
  text_ += '\n';
  text_.append(2 * static_cast<std::size_t>(depth_), ' ');
}

}  // namespace cantrip

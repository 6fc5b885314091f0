#pragma once

#include <concepts>
#include <string>
#include <string_view>

namespace cantrip {

/// Builds JSON text: `out.begin_object().member("id", id).key("views").begin_array()` and so on.
class JsonWriter {
 public:
  /// Arrays and objects down to this depth get a line for each entry. With 0, all is on one line.
  explicit JsonWriter(int expanded_depth = 0) : expanded_depth_(expanded_depth) {}

  JsonWriter& begin_object();
  JsonWriter& end_object();
  JsonWriter& begin_array();
  JsonWriter& end_array();
  JsonWriter& key(std::string_view name);

  JsonWriter& null();
  JsonWriter& value(bool flag);

  /// The shortest decimal that reads back the same. NaN and infinity become null.
  JsonWriter& value(float number);
  JsonWriter& value(double number);

  /// Bytes that are not UTF-8 become the replacement character.
  JsonWriter& value(std::string_view text);
  JsonWriter& value(const char* text) { return value(std::string_view(text)); }

  template <std::integral Integer>
  JsonWriter& value(Integer number) {
    return raw(std::to_string(number));
  }

  /// A value that is JSON already.
  JsonWriter& raw(std::string_view json);

  template <typename Any>
  JsonWriter& member(std::string_view name, const Any& any) {
    return key(name).value(any);
  }

  /// With no final newline.
  const std::string& text() const { return text_; }

 private:
  JsonWriter& open(std::string_view bracket);
  JsonWriter& close(std::string_view bracket);
  void new_line();

  std::string text_;
  int expanded_depth_;
  int depth_ = 0;
  bool first_ = true;
  bool after_key_ = false;
};

}  // namespace cantrip

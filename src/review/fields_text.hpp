#pragma once

#include "schema/value_json.hpp"

namespace cantrip {

/// Each field as a member of an object that is open. `read_fields` reads them back.
template <typename Struct>
void write_fields(JsonWriter& out, const Struct& object) {
  for (const Field& field : schema_of<Struct>().fields()) {
    write_value(out.key(field.name), get_field(&object, field), field);
  }
}

template <typename Struct>
std::string text_of_fields(const Struct& object) {
  JsonWriter out(1);
  write_fields(out.begin_object(), object);
  return out.end_object().text() + "\n";
}

}  // namespace cantrip

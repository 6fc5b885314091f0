#include "schema/value_json.hpp"

namespace cantrip {
namespace {

void write_numbers(JsonWriter& out, std::span<const float> numbers) {
  out.begin_array();
  for (const float number : numbers) {
    out.value(number);
  }
  out.end_array();
}

void write_stop(JsonWriter& out, float number) {
  out.value(number);
}

void write_stop(JsonWriter& out, Color color) {
  if (const std::string hex = hex_color(color); parse_hex_color(hex) == color) {
    out.value(hex);
  } else {
    write_numbers(out, components(Value(color)));
  }
}

template <typename Stop>
void write_ramp(JsonWriter& out, const Ramp<Stop>& ramp) {
  const auto last = static_cast<float>(std::max(ramp.count - 1, 1U));
  bool even = true;
  for (uint index = 0; index < ramp.count; ++index) {
    even = even && ramp.storage[index].at == static_cast<float>(index) / last;
  }
  out.begin_array();
  for (const auto& stop : ramp.stops()) {
    if (even) {
      write_stop(out, stop.value);
    } else {
      write_stop(out.begin_array().value(stop.at), stop.value);
      out.end_array();
    }
  }
  out.end_array();
}

}  // namespace

void write_value(JsonWriter& out, const Value& value, const Field& field) {
  switch (field.type) {
    case FieldType::number:
      out.value(std::get<float>(value));
      break;
    case FieldType::integer:
      out.value(std::get<int>(value));
      break;
    case FieldType::boolean:
      out.value(std::get<bool>(value));
      break;
    case FieldType::choice:
      out.value(field.choice_names()[std::get<int>(value)]);
      break;
    case FieldType::color:
      write_stop(out, std::get<Color>(value));
      break;
    case FieldType::vector2:
    case FieldType::vector3:
    case FieldType::range:
      write_numbers(out, components(value));
      break;
    case FieldType::gradient:
      write_ramp(out, std::get<Gradient>(value));
      break;
    case FieldType::curve:
      write_ramp(out, std::get<Curve>(value));
      break;
    case FieldType::text:
      out.value(std::get<std::string>(value));
      break;
  }
}

}  // namespace cantrip

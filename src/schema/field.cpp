#include "schema/field.hpp"

#include <fmt/core.h>

#include "schema/value.hpp"

namespace cantrip {
namespace {

Error declaration_error(const Field& field, std::string cause) {
  return {ErrorKind::failed,
          Diagnostic{"field.declaration", "", fmt::format("the field \"{}\"", field.name),
                     std::move(cause), "correct its declaration"}};
}

}  // namespace

std::string_view type_name(FieldType type) {
  constexpr std::array names{"float", "int",  "bool",     "enum",  "color", "vec2",
                             "vec3",  "vec2", "gradient", "curve", "string"};
  return names.at(static_cast<std::size_t>(type));
}

Field& Field::range(double low, double high) {
  min = low;
  max = high;
  return slider(std::max(slider_min, low), std::min(slider_max, high));
}

Field& Field::slider(double low, double high) {
  slider_min = low;
  slider_max = high;
  return *this;
}

Field& Field::unit(std::string_view text) {
  unit_name = text;
  return *this;
}

Field& Field::group(std::string_view text) {
  heading = text;
  return *this;
}

Field& Field::choices(std::initializer_list<std::string_view> names) {
  for (const std::string_view choice : names) {
    names_.at(name_count_++) = choice;
  }
  return range(0.0, static_cast<double>(name_count_) - 1.0);
}

Field& Field::steady() {
  is_steady = true;
  return *this;
}

void Field::move_into(const void* outer_defaults, std::size_t bytes) {
  owner = outer_defaults;
  offset += bytes;
  for (Condition& condition : std::span(conditions_).first(condition_count_)) {
    condition.offset += bytes;
  }
}

bool Field::applies(const void* object) const {
  const auto holds = [object](const Condition& condition) {
    return condition.test(condition.predicate,
                          static_cast<const std::byte*>(object) + condition.offset);
  };
  return std::ranges::all_of(std::span(conditions_).first(condition_count_), holds);
}

Field make_field(FieldType type, const void* owner, const void* member, std::size_t size,
                 std::string_view name, std::string_view help) {
  Field field;
  field.type = type;
  field.name = name;
  field.help = help;
  field.offset = static_cast<const char*>(member) - static_cast<const char*>(owner);
  field.size = size;
  field.owner = owner;
  return field;
}

Schema::Schema(Fields fields, const void* defaults, std::size_t size)
    : fields_(std::move(fields)), defaults_(defaults), size_(size) {
  std::string_view heading;
  for (Field& field : fields_) {
    heading = field.heading.empty() ? heading : field.heading;
    field.heading = heading;
    if (field.owner != defaults) {
      throw declaration_error(field, "it is a member of another struct");
    }
    if (find(field.name) != &field) {
      throw declaration_error(field, "its name is used twice");
    }
    if (field.type == FieldType::choice && field.choice_names().empty()) {
      throw declaration_error(field, "it is an enum with no choices");
    }
    if (const auto fault = fault_in(get_field(defaults, field), field)) {
      throw declaration_error(field, "its default is not legal: " + fault->cause);
    }
  }
}

const Field* Schema::find(std::string_view name) const {
  const auto found = std::ranges::find(fields_, name, &Field::name);
  return found != fields_.end() ? &*found : nullptr;
}

}  // namespace cantrip

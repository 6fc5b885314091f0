#pragma once

#include <optional>
#include <span>
#include <string>
#include <variant>

#include "core/error.hpp"
#include "schema/field.hpp"

namespace cantrip {

/// The value of any field. An enum is held as an int.
using Value =
    std::variant<float, int, bool, Color, vec2, vec3, Range, Gradient, Curve, std::string>;

Value get_field(const void* object, const Field& field);

/// The value must be of the field's type. Allocates only for a string.
void set_field(void* object, const Field& field, const Value& value);

/// What is wrong with a value for a field, if anything. The file and the place are left empty.
std::optional<Diagnostic> fault_in(const Value& value, const Field& field);

/// The floats inside a value, in order. A stop of a ramp is its position and then its value.
/// An int, a bool and a string have none.
std::span<float> components(Value& value);
std::span<const float> components(const Value& value);

/// Moves a value to the nearest legal one. NaN becomes the legal number nearest to zero.
void make_legal(Value& value, const Field& field);

/// The double with the same shortest decimal: 0.1 for 0.1F, and not 0.10000000149. Times and
/// rates go through it, so that what is exact on paper is exact in ticks.
double as_written(float number);

}  // namespace cantrip

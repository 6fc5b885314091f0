#pragma once

#include "fx/cast.hpp"
#include "schema/field.hpp"

namespace cantrip {

Fields fields(Tag<Gains>);

/// The same without `speed`, since a variant never moves the impact that a game counts on.
const Schema& variant_gains_schema();

Gains operator*(const Gains& left, const Gains& right);

}  // namespace cantrip

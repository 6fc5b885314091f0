// Checks of what a game gives. Each says `ok`, or what is wrong.
#pragma once

#include <initializer_list>

#include "action/status.hpp"
#include "core/math.hpp"
#include "core/time.hpp"

namespace cantrip {

Status check_point(dvec3 point);
Status check_normal(vec3 normal);

/// A rotation that has drifted from unit length passes, and `tidied` mends it.
Status check_place(const Placement& place);
Placement tidied(const Placement& place);

Status check_number(double number, double least, double most);
Status check_scale(float scale);
Status check_elapsed(Ticks elapsed);

/// The first that is not `ok`.
Status first_fault(std::initializer_list<Status> all);

}  // namespace cantrip

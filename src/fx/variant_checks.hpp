#pragma once

#include <functional>

#include "core/error.hpp"
#include "fx/variants.hpp"

namespace cantrip {

/// Runs `check` with no variant, and then with each combination of `defined`. A fault that the
/// plain run does not have is reported once, with the smallest choice that brings it out.
void check_each_choice(Variants defined, const std::function<void(Variants, Report&)>& check,
                       Report& report);

}  // namespace cantrip

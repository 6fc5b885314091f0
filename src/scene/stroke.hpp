#pragma once

#include <optional>
#include <span>

#include "aim/stroke.hpp"
#include "fx/effect.hpp"

namespace cantrip {

/// What is wrong with a path for an effect, wherever the caster may be.
std::optional<Diagnostic> path_fault(const Effect& effect, std::span<const dvec2> path);

}  // namespace cantrip

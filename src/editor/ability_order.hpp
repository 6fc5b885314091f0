#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "fx/effect.hpp"

/// The one order in which the bar, the help card and the panel list abilities.
namespace cantrip {

enum class AbilityGroup { aimed, boosts, strokes };

AbilityGroup group_of(const CastRules& rules);
std::string_view title_of(AbilityGroup group);

/// Indices into `abilities`: by group, then by shape, and then as their usual keys lie from left to
/// right on the keyboard.
std::vector<uint> listing_order(std::span<const Effect* const> abilities);

}  // namespace cantrip

// The several materials of one part.
#pragma once

#include "kits/models/material.hpp"
#include "kits/models/shapes/patch.hpp"

namespace cantrip::models {

/// Its key in a part's `materials`.
std::string_view trade_name(Trade trade);

/// What it is made of if nothing says. Null for a plain surface.
const MaterialPlan* usual_material(Trade trade);

}  // namespace cantrip::models

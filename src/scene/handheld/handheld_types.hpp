#pragma once

#include "scenario/entity.hpp"

namespace cantrip {

/// `handheld`, `handheld.page` and their kin.
std::vector<EntityType> handheld_types();

}  // namespace cantrip

#pragma once

#include "layers/tower/site.hpp"

namespace cantrip {

/// How far the core's sides are from the axis, as a share of the shaft's radius. The wall reaches
/// a little further in than that, so no ray passes between them.
inline constexpr float core_share = 0.68F;

/// The courses round the core, and the claws on them. All are moved up by `lift`.
void build_shaft(const TowerSite& site, float lift);

/// The plinth and the buttresses.
void build_outer_courses(const TowerSite& site);

/// The most stones that those two lay.
int most_masonry(const Tower& tower);

}  // namespace cantrip

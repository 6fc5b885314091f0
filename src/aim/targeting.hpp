// Where a cursor points, and whether an ability reaches there. Ranges are measured level.
#pragma once

#include <optional>
#include <span>

#include "fx/cast.hpp"

namespace cantrip {

enum class RangeFault { too_near, too_far };

/// How far from the caster a cast goes at its farthest. Points are (x, z).
double reach_of(dvec2 caster, dvec2 target, std::span<const dvec2> path = {});

/// Why a cast of that reach is refused, if it is. One on the very edge of a range is allowed.
std::optional<RangeFault> range_fault(const CastRules& rules, double reach);

/// The point on the ground, toward `point`, whose distance from the caster is within limits.
dvec3 ground_within(const Ground& ground, dvec3 caster, dvec3 point, double least, double most);

/// Where a ray meets the ground. One that misses gives a far point in its own direction, so that
/// aiming above the horizon still aims somewhere.
dvec3 ground_along(const Ground& ground, dvec3 origin, vec3 direction);

}  // namespace cantrip

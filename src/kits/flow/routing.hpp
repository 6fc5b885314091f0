#pragma once

#include "kits/flow/start.hpp"

namespace cantrip::flow {

/// Runs a start's springs, drains and rain for some seconds, roughly and quickly, so that its
/// rivers are flowing when the solver takes over. It stops early once it has visited cells
/// `most_work` times.
void route_springs(Start& start, double seconds, std::int64_t most_work);

}  // namespace cantrip::flow

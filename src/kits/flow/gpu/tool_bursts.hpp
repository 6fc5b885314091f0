#pragma once

#include "kits/flow/course.hpp"
#include "kits/flow/gpu/shown.shared.h"

namespace cantrip::flow {

/// Adds all that tools have thrown, and that is still in the air at the course's time.
void list_tool_bursts(const Course& course, std::vector<ToolBurst>& bursts);

}  // namespace cantrip::flow

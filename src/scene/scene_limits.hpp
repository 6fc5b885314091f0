// Another name for this header.
#pragma once

#include "action/scheduler/scene_limits.hpp"

// Another name for this header.
#pragma once

#include "action/scheduler/world_clock.hpp"

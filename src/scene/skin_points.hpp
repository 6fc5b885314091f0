// Another name for this header.
#pragma once

#include "action/rig/skin_points.hpp"

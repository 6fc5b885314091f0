// Another name for this header.
#pragma once

#include "action/rig/memo.hpp"

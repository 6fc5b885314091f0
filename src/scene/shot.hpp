// Another name for this header.
#pragma once

#include "scenario/shot.hpp"

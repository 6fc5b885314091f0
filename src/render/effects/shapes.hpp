// Another name for this header.
#pragma once

#include "draw/shapes.hpp"

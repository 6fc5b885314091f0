// Aiming has a folder of its own, which links without a scene. This name for it keeps working.
#pragma once

#include "aim/aim.hpp"

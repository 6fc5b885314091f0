#pragma once

// The fonts belong to the screen toolkit, which a scene uses too.
#include "gui/fonts.hpp"

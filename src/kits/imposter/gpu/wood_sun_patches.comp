#version 460
// Draws the patches that the sun sees.

#define FOR_SUN
#include "kits/imposter/gpu/draw_patch.glsl"

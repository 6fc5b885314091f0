#version 460
// Draws the imposters that the sun sees.

#define FOR_SUN
#include "kits/imposter/gpu/draw_card.glsl"

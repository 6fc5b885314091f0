#version 460
// Draws the imposters that the camera sees.

#include "kits/imposter/gpu/draw_card.glsl"

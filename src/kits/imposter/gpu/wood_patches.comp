#version 460
// Draws the patches that the camera sees.

#include "kits/imposter/gpu/draw_patch.glsl"

#version 460
// Draws the batches that the camera sees.

#include "kits/imposter/gpu/draw_batch.glsl"

#version 460
// Draws the batches that the sun sees.

#define FOR_SUN
#include "kits/imposter/gpu/draw_batch.glsl"

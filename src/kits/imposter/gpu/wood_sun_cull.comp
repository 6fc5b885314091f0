#version 460
// Lists what the sun sees.

#define FOR_SUN
#include "kits/imposter/gpu/cull.glsl"

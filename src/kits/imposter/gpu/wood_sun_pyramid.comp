#version 460
// The pyramid of what the sun sees.

#define FOR_SUN
#include "kits/imposter/gpu/build_pyramid.glsl"

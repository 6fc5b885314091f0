#version 460
// The pyramid of what the camera sees.

#include "kits/imposter/gpu/build_pyramid.glsl"

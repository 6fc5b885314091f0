#version 460
// Lists what the camera sees.

#include "kits/imposter/gpu/cull.glsl"

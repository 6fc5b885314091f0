#version 460

#include "kits/terrain/gpu/land_boulder.glsl"
#include "render/surface/material_kernel.glsl"

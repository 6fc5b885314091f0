#version 460

#include "render/relief/paving.glsl"
#include "render/surface/material_kernel.glsl"

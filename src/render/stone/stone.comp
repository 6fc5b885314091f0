#version 460

#include "render/stone/stone.glsl"
#include "render/surface/material_kernel.glsl"

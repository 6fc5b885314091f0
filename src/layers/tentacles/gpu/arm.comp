#version 460

#include "layers/tentacles/gpu/arm_skin.glsl"
#include "render/surface/material_kernel.glsl"

#version 460

#include "kits/flow/gpu/flow_log.glsl"
#include "render/surface/material_kernel.glsl"

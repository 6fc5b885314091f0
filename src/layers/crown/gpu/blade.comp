#version 460

#include "layers/crown/gpu/blade.glsl"
#include "render/surface/material_kernel.glsl"

Surface shade_material(MaterialPoint point) {
  const BladeState blade = state_of(fetch_blade(int(point.instance)));
  return blade_surface(look_of(blade.crown), blade, point);
}

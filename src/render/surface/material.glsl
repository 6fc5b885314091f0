// A material is one function from a point of a surface to what the G-buffer holds, and three short
// shaders round it (render/surface/material.hpp):
//
//   NAME.glsl  includes this file, and defines `shade_material`. Its bindings start at 5, and its
//              specialisation constants at 2. It takes no derivatives: it has `footprint`.
//   NAME.vert  places the geometry, through render/project.glsl.
//   NAME.frag  includes NAME.glsl and material_fragment.glsl, and calls `write_material`. Keep it
//              nearly empty: on some GPUs a fragment costs thirty times what a kernel's thread
//              does.
//   NAME.comp  includes NAME.glsl and material_kernel.glsl, and holds nothing else.
#ifndef CANTRIP_RENDER_SURFACE_MATERIAL_GLSL
#define CANTRIP_RENDER_SURFACE_MATERIAL_GLSL

#include "render/gbuffer.glsl"
#include "render/view.glsl"

struct MaterialPoint {
  vec3 position;
  vec3 normal;       ///< Of unit length.
  vec4 coordinates;  ///< The material's own. They may pass through half floats.
  float extra;       ///< One more of those.
  uint instance;
  float footprint;  ///< The width of a pixel here, in metres.
};

Surface shade_material(MaterialPoint point);

#endif

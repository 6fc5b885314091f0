// Reads the sorted list, and fits each primitive to a cell of its shape's layer.
#ifndef CANTRIP_RENDER_EFFECTS_OUTLINE_GLSL
#define CANTRIP_RENDER_EFFECTS_OUTLINE_GLSL

#include "render/effects/shape_atlas.shared.h"
#include "render/effects/slab.glsl"

layout(binding = 0) uniform usamplerBuffer sorted;
BUFFER_READER(uvec4, outline_row, 1)
BUFFER_READER(uvec4, surface_row, 3)

struct Primitive {
  bool exists;
  uint index;  ///< In the list.
  PrimitiveOutline outline;
  PrimitiveSurface surface;
  uint level;    ///< Of detail.
  float border;  ///< How many texels the outline was grown by at each side.
};

bool is_coated(Primitive primitive) {
  return (primitive.surface.layer & coated_bit) != 0U;
}

PrimitiveOutline read_outline(uint index) {
  const vec4 origin = uintBitsToFloat(outline_row(4U * index));
  const vec4 u_corner = uintBitsToFloat(outline_row(4U * index + 1U));
  const vec4 v_corner = uintBitsToFloat(outline_row(4U * index + 2U));
  const vec4 uv = uintBitsToFloat(outline_row(4U * index + 3U));
  return PrimitiveOutline(origin.xyz, origin.w, u_corner.xyz, u_corner.w, v_corner.xyz, v_corner.w,
                          uv.xy, uv.zw);
}

PrimitiveSurface read_surface(uint index) {
  const vec4 first = uintBitsToFloat(surface_row(3U * index));
  const vec4 second = uintBitsToFloat(surface_row(3U * index + 1U));
  const uvec4 rest = surface_row(3U * index + 2U);
  return PrimitiveSurface(first.rgb, first.a, second.rgb, second.a, rest.x, rest.y, rest.z, rest.w);
}

vec2 project(vec3 corner) {
  return corner.xy / max(corner.z, slab.near_distance);
}

/// The level whose texels are nearest to pixels in size. A long sprite's is chosen between its two
/// sides. A panel's is chosen by its height, which its neighbours share.
uint level_for(PrimitiveOutline outline, PrimitiveSurface surface) {
  const vec2 origin = project(outline.origin);
  const float width = distance(project(outline.u_corner), origin);
  const float height = distance(project(outline.v_corner), origin);
  const float sprite_pixels = min(sqrt(width * height), 2.0 * min(width, height));
  const float panel_pixels = height / (is_sheet_layer(surface.layer) ? sheet_height : 1.0);
  const float pixels = surface.is_triangle != 0U ? panel_pixels : sprite_pixels;
  const float level = round(log2(float(slab.shape_resolution) / max(pixels, 1.0)));
  return uint(clamp(int(level), 0, findMSB(slab.shape_resolution / smallest_cell)));
}

/// Filtering spreads a shape half a texel past its cell. A sprite grows by as much, to keep it all.
void grow_by_border(inout Primitive primitive) {
  const float share = primitive.border / float(slab.shape_resolution >> primitive.level);
  const vec3 across = share * (primitive.outline.u_corner - primitive.outline.origin);
  const vec3 along = share * (primitive.outline.v_corner - primitive.outline.origin);
  primitive.outline.origin -= across + along;
  primitive.outline.u_corner += across - along;
  primitive.outline.v_corner += along - across;
}

/// `place` counts from the start of the slab.
Primitive read_primitive(uint place) {
  const uvec2 entry = texelFetch(sorted, int(slab.first + min(place, slab.count - 1U))).xy;
  Primitive primitive;
  primitive.exists = place < slab.count && entry.x != no_primitive;
  primitive.index = entry.y;
  primitive.outline = read_outline(entry.y);
  primitive.surface = read_surface(entry.y);
  primitive.level = level_for(primitive.outline, primitive.surface);
  const bool fills = primitive.surface.is_triangle != 0U || is_coated(primitive) ||
                     is_sheet_layer(primitive.surface.layer);
  primitive.border = fills ? 0.0 : 0.5;
  grow_by_border(primitive);
  return primitive;
}

#endif

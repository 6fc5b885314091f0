#version 460
// The raster path: one instance for each primitive of a slab, from back to front.

#include "render/effects/outline.glsl"

layout(location = 0) flat out uint stamp_place;

void main() {
  stamp_place = slab.count - 1U - gl_InstanceIndex;
  const Primitive primitive = read_primitive(stamp_place);
  const PrimitiveOutline outline = primitive.outline;

  // A triangle's fourth corner repeats another, which leaves its second half with no area.
  const vec3 opposite = outline.u_corner + outline.v_corner - outline.origin;
  const vec3 corners[4] = {outline.origin, outline.u_corner, outline.v_corner,
                           primitive.surface.is_triangle != 0U ? outline.v_corner : opposite};
  const vec3 corner = corners[gl_VertexIndex];
  const vec4 clip = vec4(corner.xy * 2.0 / vec2(slab.picture_size), slab.near_distance, corner.z);
  gl_Position = primitive.exists ? clip : vec4(0.0, 0.0, 0.0, -1.0);
}

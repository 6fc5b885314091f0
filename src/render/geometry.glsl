// Points against segments, and rays against planes.
#ifndef CANTRIP_RENDER_GEOMETRY_GLSL
#define CANTRIP_RENDER_GEOMETRY_GLSL

#include "render/math.glsl"

/// The share of the way along a segment, from 0 to 1, at which it is nearest to a point. `offset`
/// leads from its start to the point, and `axis` from its start to its end.
float nearest_share(vec2 offset, vec2 axis) {
  return saturate(dot(offset, axis) / (dot(axis, axis) + 1e-9));
}

float nearest_share(vec3 offset, vec3 axis) {
  return saturate(dot(offset, axis) / (dot(axis, axis) + 1e-9));
}

/// The way to a point from the nearest part of a segment.
vec2 way_from_segment(vec2 point, vec2 from, vec2 to) {
  return point - mix(from, to, nearest_share(point - from, to - from));
}

float from_segment(vec2 point, vec2 from, vec2 to) {
  return length(way_from_segment(point, from, to));
}

/// How far a ray moves along a plane's normal for each unit of depth. It is safe to divide by: a
/// ray that runs along the plane crosses it very far away.
float plane_approach(vec3 ray, vec3 normal) {
  const float approach = dot(ray, normal);
  return approach < 0.0 ? min(approach, -1e-5) : max(approach, 1e-5);
}

#endif

// Where a pixel's ray crosses a portal's plane, in the portal's own metres.
#ifndef CANTRIP_LAYERS_PORTAL_CROSSING_GLSL
#define CANTRIP_LAYERS_PORTAL_CROSSING_GLSL

#include "draw/outlines.shared.h"
#include "draw/portal.shared.h"
#include "render/coverage.glsl"
#include "render/geometry.glsl"
#include "render/noise.glsl"

struct Crossing {
  vec2 point;
  float depth;  ///< Negative if the plane is behind the camera.
  float pixel;  ///< The width of a pixel there, square to the ray.
  vec2 slope;   ///< How far the ray moves along the plane for each metre through it.
};

/// With the plane z = `level`. The eye and the ray are in the portal's frame.
Crossing cross_plane(vec3 eye, vec3 ray, float level, float spread) {
  const float approach = plane_approach(ray, vec3(0.0, 0.0, 1.0));
  const float depth = (level - eye.z) / approach;
  return Crossing(eye.xy + ray.xy * depth, depth, abs(depth) * spread + 1e-6,
                  ray.xy / abs(approach));
}

/// How much of the plane a pixel covers in one direction.
float footprint(Crossing crossing, vec2 direction) {
  return crossing.pixel * length(vec2(1.0, dot(direction, crossing.slope)));
}

/// The share of a pixel that lies inside an edge, from the signed distance to it.
float inside(float distance, float blur) {
  return inside_of(distance, 1.4 * blur);
}

/// Likewise for a line. One thinner than the pixel dims, and does not break up.
float on_line(float distance, float half_width, float blur) {
  return inside(abs(distance) - half_width, blur) - inside(abs(distance) + half_width, blur);
}

float outline_distance(Opening opening, vec2 point) {
  return opening.outline == portal_arch
             ? arch_distance(point, 2.0 * opening.radius, opening.jamb_height)
             : ring_distance(point, opening.radius, opening.lobes, opening.lobe_depth);
}

#endif

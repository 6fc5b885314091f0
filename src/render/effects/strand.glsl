// Ribbons that face the camera, written one segment at a time: lightning, trails and wisps.
//
// A thread works out four points in a row along its curve, and writes the segment between the
// middle two. At an end of the curve, give the end point again as its own neighbour.
//
//   const PrimitiveLook look = strand_look(shape_wisp, core, edge, 0.0);
//   emit_strand(first + index * primitives_per_panel, before, start, end, after, look);
#ifndef CANTRIP_RENDER_EFFECTS_STRAND_GLSL
#define CANTRIP_RENDER_EFFECTS_STRAND_GLSL

#include "render/effects/emit.glsl"

struct StrandPoint {
  vec3 position;
  float width;    ///< In metres, from edge to edge. A bolt's core is about an eighth of it.
  float opacity;  ///< It scales both colours and alpha, and may pass 1 where alpha is 0.
  float u;        ///< In repeats of the shape. A segment spans one repeat at most.
};

/// `shape` is shape_bolt or shape_wisp. A wisp looks right with a repeat about six widths long.
PrimitiveLook strand_look(uint shape, vec3 core_color, vec3 edge_color, float alpha) {
  PrimitiveLook look = plain_look(shape, core_color, alpha);
  look.second_color = edge_color;
  return look;
}

/// Square to a step and to the line of sight. It is zero if the step cannot be seen.
vec3 strand_side(vec3 sight, vec3 step) {
  precise const vec3 side = cross(sight, step);
  const float size = length(side);
  return size > 1e-9 ? side / size : vec3(0.0);
}

/// From a point of a strand to its edge, for a half-width of 1. Up to a right angle this is the
/// mitre that keeps both segments' widths. A sharper turn pinches the strand, so it has no spikes.
vec3 strand_mitre(vec3 before, vec3 position, vec3 after) {
  const vec3 sight = position - view.eye;
  const vec3 arriving = strand_side(sight, position - before);
  const vec3 leaving = strand_side(sight, after - position);
  precise const vec3 sum = arriving + leaving;
  return 2.0 * sum / max(dot(sum, sum), 2.0);
}

/// The edge that two neighbouring segments share.
struct StrandJoint {
  vec3 foot;
  vec3 top;
  float opacity;
};

/// Like a sprite, a thin strand is widened, and dimmed to match. Fog thins it.
StrandJoint strand_joint(vec3 before, StrandPoint point, vec3 after) {
  const float depth = max(depth_of(point.position), view.near_distance);
  const float least_width = 2.0 * least_sprite_pixels * depth / pixels_per_metre_at_unit_depth();
  const float width = max(point.width, least_width);
  precise const vec3 reach = 0.5 * width * strand_mitre(before, point.position, after);
  const float clear = fog_transmittance(distance(point.position, view.eye));
  return StrandJoint(point.position - reach, point.position + reach,
                     point.opacity * clear * max(point.width, 0.0) / width);
}

/// Writes places `index` and `index + 1`. The look's `phase` streams the shape toward greater u,
/// by a repeat for each unit. Its `turbulence` is not used: move the points instead.
void emit_strand(uint index, vec3 before, StrandPoint start, StrandPoint end, vec3 after,
                 PrimitiveLook look) {
  const StrandJoint from = strand_joint(before, start, end.position);
  const StrandJoint to = strand_joint(start.position, end, after);

  // The cell holds two repeats, so a segment that starts in the first never runs off its end.
  const vec2 u = vec2(start.u, end.u) - look.phase;
  const vec2 in_cell = min((u - floor(min(u.x, u.y))) / float(strand_repeats), 1.0);

  look.turbulence = 0.0;
  emit_panel(index,
             Panel(from.foot, to.foot, from.top, to.top, in_cell, vec2(from.opacity, to.opacity)),
             look);
}

/// For a segment that is not there this frame.
void emit_no_strand(uint index) {
  emit_nothing(index);
  emit_nothing(index + 1U);
}

#endif

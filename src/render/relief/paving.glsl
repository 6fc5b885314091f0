// The material of a relief: the floor's flagstones, and a kerb of long blocks round each terrace.
// The kerb's pattern is unrolled along the outline and down the side, so a riser is not stretched.
#ifndef CANTRIP_RENDER_RELIEF_PAVING_GLSL
#define CANTRIP_RENDER_RELIEF_PAVING_GLSL

#define RELIEF_BINDING 5
#include "render/relief/relief.glsl"
#include "render/relief/relief_mesh.shared.h"
#include "render/surface/flagstones.glsl"
#include "render/surface/material.glsl"

layout(binding = 6) uniform PavingBlock {
  FloorConstants paving;
};

layout(constant_id = 2) const int detail = 2;

// In metres.
const float kerb_width = 0.46;
const float kerb_course = 0.185;

/// How much lighter a step is where feet have worn its edge, and where they never dirty its side.
const float clean_side = 0.9;
const float nosing_wear = 0.55;

/// A stone, and how its pattern lies on the surface.
struct Laid {
  Stone stone;
  vec2 point;  ///< In metres.
  vec3 along;  ///< The way that the point's x grows.
};

/// The length of the outline from the middle of the front to a point's own stretch of it in x, and
/// the way out there in y and z.
vec3 round_outline(Terrace terrace, vec2 point) {
  const vec2 core = terrace.half_size - terrace.corner;
  const vec2 past = abs(point) - core;
  const vec2 outward = normalize(max(past, 0.0) + 1e-6 * step(past.yx, past));
  const float turned = terrace.corner * atan(outward.x, outward.y);
  const float come = core.x + turned + (past.x > past.y ? max(-past.y, 0.0) : min(past.x, 0.0));
  const float quarter = core.x + core.y + 0.5 * pi * terrace.corner;
  const vec2 sides = step(0.0, point) * 2.0 - 1.0;
  return vec3((point.y < 0.0 ? come : 2.0 * quarter - come) * sides.x, outward * sides);
}

/// `inward` is in metres from the edge: positive across the top, and negative down the side.
Laid kerb_at(Terrace terrace, vec2 point, float inward, float name, vec2 wander) {
  const vec3 outline = round_outline(terrace, point);
  const float course = max(floor(-inward / kerb_course), 0.0);
  const vec2 span =
      vec2(-course - 1.0, -course) * kerb_course + vec2(0.0, course > 0.0 ? 0.0 : kerb_width);

  const float line = 13.0 * name + course;
  const float come = outline.x / paving.stone_size + 0.618 * line;
  const Span block = span_at(come, line);
  const vec2 low = vec2(block.start, span.x / paving.stone_size);
  const vec2 high = vec2(block.end, span.y / paving.stone_size);
  const vec2 place = vec2(come, inward / paving.stone_size) + 0.4 * wander;

  // Dressed blocks have tight corners.
  const vec4 rolls = cell_rolls(vec2(block.index, line)) * vec4(1.0, 1.0, 1.0, 0.4);
  const vec2 along =
      -outline.z * terrace.across + outline.y * vec2(-terrace.across.y, terrace.across.x);
  return Laid(Stone(place - 0.5 * (low + high), 0.5 * (high - low), rolls), vec2(outline.x, inward),
              vec3(along.x, 0.0, along.y));
}

Surface shade_material(MaterialPoint point) {
  const vec3 position = point.position - relief.origin;
  const bool is_terrace = point.instance != swell_instance;
  const float name = is_terrace ? float(point.instance + 1U) : 0.0;

  // Each terrace is paved by itself, and the swells carry on the level floor's pattern.
  const vec2 paved = paving_from_floor * position.xz + 7.3 * name;
  const vec3 wander = joint_wander(paved);
  Laid laid = Laid(stone_at(paved / paving.stone_size + wander.yz), paved,
                   vec3(paving_from_floor[0].x, 0.0, paving_from_floor[1].x));
  float worn = 0.0;
  if (is_terrace) {
    const Terrace terrace = relief.terraces[point.instance];
    const vec2 own = on_terrace(terrace, position.xz);
    const float drop = terrace.top + dot(terrace.slope, own) - position.y;
    const float inward = (point.normal.y > 0.01 ? inside_terrace(terrace, own) : 0.0) - drop;
    if (inward < kerb_width) {
      laid = kerb_at(terrace, own, inward, name, wander.yz);
      worn = (1.0 - smoothstep(0.0, 0.09 + point.footprint, abs(inward))) * (0.4 + wander.x);
    }
  }

  const float facing = abs(dot(point.normal, normalize(point.position - view.eye)));
  const float footprint = point.footprint * inversesqrt(max(facing, 1e-3));
  const vec3 along = normalize(laid.along - point.normal * dot(laid.along, point.normal));
  Surface surface =
      stone_surface(paving, laid.stone, laid.point, wander.x, mat2(1.0), footprint, detail);
  surface.normal = mat3(along, point.normal, cross(along, point.normal)) * surface.normal;
  const float steepness = saturate(1.0 - 2.0 * point.normal.y);
  surface.albedo = min(surface.albedo * (1.0 + nosing_wear * worn + clean_side * steepness), 1.0);
  return surface;
}

#endif

#version 460
// Places the meshes of relief_mesh.shared.h.

#define RELIEF_BINDING 5
#include "render/math.glsl"
#include "render/project.glsl"
#include "render/relief/relief.glsl"
#include "render/relief/relief_mesh.shared.h"

layout(location = 0) out vec3 position;
layout(location = 1) out vec3 normal;
layout(location = 2) flat out uint instance;

/// The height to which a terrace's sides go down, which is below any hollow.
const float footing = -2.0;

/// The outermost rings are e to this power times as far apart as the innermost.
const float ring_growth = 1.9;

void place_on_swell(uint ring, uint spoke) {
  const float share = float(ring) / float(swell_rings - 1U);
  const float reach = (exp(ring_growth * share) - 1.0) / (exp(ring_growth) - 1.0);
  const float angle = tau * float(spoke) / float(swell_spokes);
  const vec2 place =
      relief.centre + vec2(cos(angle), sin(angle)) * (reach * relief.radius * swell_overlap);
  const vec3 surface = mounds_at(place);
  position = vec3(place.x, surface.x, place.y);
  normal = vec3(-surface.y, 1.0, -surface.z);
}

void place_on_terrace(Terrace terrace, uint ring, uint spoke) {
  const float quarter = float(spoke / corner_spokes);
  const float angle = 0.5 * pi * (quarter + float(spoke % corner_spokes) / (corner_spokes - 1.0));
  const float middle = 0.5 * pi * (quarter + 0.5);
  const vec2 outward = vec2(cos(angle), sin(angle));
  const vec2 pivot = (terrace.half_size - terrace.corner) * sign(vec2(cos(middle), sin(middle)));

  const bool is_on_top = ring < 2U;
  const float radius = terrace.corner - (is_on_top ? terrace_bevel : 0.0);
  const vec2 point = ring == 0U ? vec2(0.0) : pivot + outward * radius;
  const float top = terrace.top + dot(terrace.slope, point) - (is_on_top ? 0.0 : terrace_bevel);

  const mat2 floor_from_terrace = mat2(terrace.across, -terrace.across.y, terrace.across.x);
  const vec2 place = terrace.centre + floor_from_terrace * point;
  const vec2 facing = floor_from_terrace * (is_on_top ? -terrace.slope : outward);
  position = vec3(place.x, ring == 3U ? footing : top, place.y);
  normal = vec3(facing.x, float(is_on_top), facing.y);
}

void main() {
  const uint vertex = uint(gl_VertexIndex);
  instance = uint(this_instance());
  if (instance == swell_instance) {
    place_on_swell(vertex / swell_spokes, vertex % swell_spokes);
  } else {
    // The highest is drawn first, so that what it covers is never shaded.
    instance = relief.terrace_count - 1U - instance;
    place_on_terrace(relief.terraces[instance], vertex / terrace_spokes, vertex % terrace_spokes);
  }
  position += relief.origin;
  project(position);
}

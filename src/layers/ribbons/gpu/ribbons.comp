#version 460
// Writes one segment of a ribbon: its sheet, and the hem along one edge of that.

#include "layers/ribbons/ribbon.shared.h"
#include "render/effects/strand.glsl"

layout(local_size_x = 64) in;

layout(binding = 5) readonly buffer Ribbons {
  Ribbon ribbons[];
};

layout(push_constant) uniform Dispatch {
  uint first_place;
  uint ribbon_count;
};

layout(constant_id = 0) const uint ribbon_segments = fewest_ribbon_segments;

/// An edge-on sheet keeps this share of its width.
const float thinnest = 0.2;

/// And this share, where it bends toward the camera.
const float narrowest_bend = 0.4;

/// How far toward the edge of the sheet the hem lies.
const float hem_inset = 0.5;

/// A pointed head, a full shoulder, and a long tail. It peaks at 1.
float outline(float along) {
  const float inside = clamp(along, 0.0, 1.0);
  return 2.6 * sqrt(inside) * (1.0 - inside);
}

/// The cosine of the sheet's turn from the viewer. The hem changes sides where it changes sign.
float facing(Ribbon ribbon, float along) {
  return cos(ribbon.twist_phase - ribbon.twists * along);
}

float end_fade(float along) {
  return smoothstep(0.0, 0.06, along) * (1.0 - smoothstep(0.45, 1.0, along));
}

/// From 0 where the ribbon runs straight at the camera, to 1 where it crosses the view. A wide
/// strand would fan out round such a bend, so the sheet narrows into it.
float openness(vec3 before, vec3 position, vec3 after) {
  const vec3 way = after - before;
  const float crossing = length(cross(normalize(position - view.eye), way)) / (length(way) + 1e-9);
  return smoothstep(0.12, 0.9, crossing);
}

/// Less than 1 on the camera's side of the axis, so that what stands there can be seen.
float thinning(Ribbon ribbon, vec3 position) {
  const vec3 to_ribbon = cross(ribbon.axis, position - ribbon.middle);
  const vec3 to_eye = cross(ribbon.axis, view.eye - ribbon.middle);
  const float cosine = dot(to_ribbon, to_eye) / (length(to_ribbon) * length(to_eye) + 1e-9);
  return 1.0 - ribbon.clearance * smoothstep(0.72, 0.98, cosine);
}

float sheet_width(Ribbon ribbon, float open, float along) {
  return ribbon.width * outline(along) * mix(narrowest_bend, 1.0, open);
}

StrandPoint sheet_point(Ribbon ribbon, vec3 before, vec3 position, vec3 after, float along) {
  const float open = openness(before, position, after);
  const float turned = facing(ribbon, along);
  const float seen = sqrt(mix(turned * turned, 1.0, thinnest * thinnest));
  const float gleam = 1.0 + ribbon.sheen * (1.0 - seen) * (1.0 - seen);
  // Alpha scales with opacity too, so a sheet that hides much has little room to gleam.
  const float opacity =
      min(gleam, 1.0 / max(ribbon.cover, 1e-3)) * ribbon.opacity * end_fade(along);
  return StrandPoint(position, sheet_width(ribbon, open, along) * seen,
                     opacity * open * thinning(ribbon, position), along * ribbon.repeats);
}

StrandPoint hem_point(Ribbon ribbon, vec3 before, vec3 position, vec3 after, float along) {
  const float open = openness(before, position, after);
  const float reach = 0.5 * hem_inset * sheet_width(ribbon, open, along) * facing(ribbon, along);
  return StrandPoint(position + reach * strand_mitre(before, position, after),
                     ribbon.hem_width * sqrt(outline(along)) * mix(0.5, 1.0, open),
                     ribbon.opacity * end_fade(along) * (1.0 - along) * sqrt(open) *
                         sqrt(thinning(ribbon, position)),
                     along * ribbon.repeats);
}

void main() {
  const uint index = gl_GlobalInvocationID.x;
  if (index >= ribbon_count * ribbon_segments) {
    return;
  }
  const float ribbon_step = 1.0 / float(ribbon_segments);
  const Ribbon ribbon = ribbons[index / ribbon_segments];
  const float first = float(index % ribbon_segments) - 2.0;

  // The segment lies between the middle two of these, and its hem's neighbours need the rest.
  vec3 path[6];
  for (int point = 0; point < 6; ++point) {
    path[point] = ribbon_point(ribbon, (first + float(point)) * ribbon_step);
  }
  StrandPoint hem[4];
  for (int point = 0; point < 4; ++point) {
    hem[point] = hem_point(ribbon, path[point], path[point + 1], path[point + 2],
                           (first + float(point + 1)) * ribbon_step);
  }

  PrimitiveLook silk = strand_look(shape_wisp, ribbon.core_light, ribbon.edge_light, ribbon.cover);
  silk.variant = ribbon.variant;
  silk.erosion = ribbon.erosion;
  silk.softness = ribbon.softness;
  silk.phase = ribbon.flow;
  const uint place = first_place + 2U * index * primitives_per_panel;
  emit_strand(
      place, path[1], sheet_point(ribbon, path[1], path[2], path[3], (first + 2.0) * ribbon_step),
      sheet_point(ribbon, path[2], path[3], path[4], (first + 3.0) * ribbon_step), path[4], silk);

  const vec3 halo = ribbon.hem_light != vec3(0.0) ? ribbon.core_light : vec3(0.0);
  PrimitiveLook thread = strand_look(shape_bolt, ribbon.hem_light, halo, 0.0);
  thread.softness = ribbon.softness;
  emit_strand(place + primitives_per_panel, hem[0].position, hem[1], hem[2], hem[3].position,
              thread);
}

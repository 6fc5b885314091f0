// Rasterises one triangle of a planting.
#ifndef CANTRIP_KITS_IMPOSTER_GPU_FACET_GLSL
#define CANTRIP_KITS_IMPOSTER_GPU_FACET_GLSL

#include "kits/imposter/gpu/mesh_pose.glsl"
#include "kits/imposter/gpu/pyramid.glsl"
#include "kits/imposter/gpu/target.glsl"

/// A facet whose box has more pixels than this is cut into patches.
const ivec2 patch_size = ivec2(32, 32);
const int largest_whole_facet = 1024;

/// Edges are moved out by this many pixels, so that rounding opens no crack between two facets.
const float edge_overlap = 0.002;

/// Planes are in a pixel's x, y and 1, from `first`.
struct Outline {
  ivec2 first;
  ivec4 box;  ///< The first and the last pixel of the part that is to be drawn.

  // Each edge crosses a column at slope x + offset, and bounds it from above or from below.
  vec3 slopes;
  vec3 offsets;
  bvec3 starts;

  vec3 nearness;
  float nearest;

  bool is_cut_out;
  mat3 uv_planes;  ///< u / w, v / w and 1 / w.
  vec2 swatch;     ///< Its layer and its mip.
  uvec2 name;
  uint gate;
};

/// The lowest x and y, and the highest, of what lies beyond the near plane.
vec4 box_round(mat3x4 points) {
  const vec3 depths = vec3(points[0].w, points[1].w, points[2].w);
  const float near = view.near_distance;
  if (is_sun || all(greaterThanEqual(depths, vec3(near)))) {
    const mat3x2 flat_points =
        mat3x2(points[0].xy / depths.x, points[1].xy / depths.y, points[2].xy / depths.z);
    return vec4(min(min(flat_points[0], flat_points[1]), flat_points[2]),
                max(max(flat_points[0], flat_points[1]), flat_points[2]));
  }
  vec4 box = vec4(1e9, 1e9, -1e9, -1e9);
  for (int index = 0; index < 3; ++index) {
    const vec4 from = points[index];
    const vec4 to = points[(index + 1) % 3];
    if (from.w >= near) {
      box = vec4(min(box.xy, from.xy / from.w), max(box.zw, from.xy / from.w));
    }
    if ((from.w >= near) != (to.w >= near)) {
      const vec2 crossing = mix(from.xy, to.xy, (near - from.w) / (to.w - from.w)) / near;
      box = vec4(min(box.xy, crossing - 1.0), max(box.zw, crossing + 1.0));
    }
  }
  return box;
}

void trace_edges(mat3 planes, inout Outline outline) {
  const mat3 terms = transpose(planes);
  const vec3 least = 1e-6 * abs(terms[0]) + 1e-30;
  outline.starts = greaterThanEqual(terms[1], vec3(0.0));
  const vec3 run = -1.0 / mix(min(terms[1], -least), max(terms[1], least), outline.starts);
  outline.slopes = terms[0] * run;
  outline.offsets = (terms[2] + edge_overlap * (abs(terms[0]) + abs(terms[1]))) * run;
}

/// The mip is one for the whole facet, by its areas on the swatch and on the screen.
void lay_swatch(uvec4 facet, mat3 planes, float pixel_area, inout Outline outline) {
  mat3x2 uvs;
  for (int index = 0; index < 3; ++index) {
    uvs[index] = uintBitsToFloat(texelFetch(corner_rows, 2 * int(facet[index]) + 1).xy);
  }
  const mat2x3 terms = transpose(uvs);
  outline.uv_planes = mat3(planes * terms[0], planes * terms[1], planes * vec3(1.0));
  const float side = float(textureSize(color_swatches, 0).x);
  const float texel_area = abs(determinant(mat2(uvs[1] - uvs[0], uvs[2] - uvs[0]))) * side * side;
  outline.swatch = vec2(facet.w >> facet_swatch_shift & 0xFFFU,
                        round(0.5 * log2(max(texel_area / pixel_area, 1.0))));
}

/// Of what lies in the box `within`. False if that is no pixel's centre, or is hidden, or if the
/// facet turns its back.
bool outline_facet(MeshPose pose, Lens lens, uvec4 item, uint piece, ivec4 within,
                   out Outline outline) {
  const uvec4 facet = facet_of(pose, piece);
  mat3x4 points;
  for (int index = 0; index < 3; ++index) {
    const vec3 corner = blown(pose, texelFetch(corner_rows, 2 * int(facet[index])));
    points[index] = pose.pixel_from_model * vec4(corner, 1.0);
  }
  const vec4 box = box_round(points);
  outline.first = ivec2(ceil(clamp(box.xy - edge_overlap, vec2(0.0), vec2(lens.size))));
  const ivec2 last = ivec2(floor(clamp(box.zw + edge_overlap, vec2(-1.0), vec2(lens.size - 1))));
  outline.box = ivec4(max(outline.first, within.xy), min(last, within.zw));

  const vec3 heights = vec3(points[0].z, points[1].z, points[2].z);
  const vec3 depths = max(vec3(points[0].w, points[1].w, points[2].w), 1e-6);
  const vec3 nearnesses = heights / depths;
  outline.nearest = max(max(nearnesses.x, nearnesses.y), nearnesses.z);
  if (any(greaterThan(outline.box.xy, outline.box.zw)) ||
      is_occluded(lens, outline.box, outline.nearest, 2)) {
    return false;
  }
  float area;
  mat3 planes = corner_planes(points, vec2(outline.first), area);
  const bool has_back = is_sun || (facet.w & facet_is_two_sided) != 0U;
  if (abs(area) < 1e-20 || (area > 0.0 && !has_back)) {
    return false;
  }
  planes /= area;
  trace_edges(planes, outline);
  outline.nearness = planes * heights;
  outline.name = key_name(item.x, piece);
  outline.gate = item.y;
  outline.is_cut_out = (facet.w & facet_is_cut_out) != 0U;
  if (outline.is_cut_out) {
    const float depth = dot(depths, vec3(1.0 / 3.0));
    lay_swatch(facet, planes, abs(area) / (depth * depth * depth), outline);
  }
  return true;
}

bool is_cut_away(Outline outline, vec3 point) {
  const mat3 terms = transpose(outline.uv_planes);
  const vec3 uv = (terms[0] * point.x + terms[2]) + terms[1] * point.y;
  return textureLod(color_swatches, vec3(uv.xy / uv.z, outline.swatch.x), outline.swatch.y).a < 0.5;
}

/// The first row and the last that the facet covers in a column of its box.
vec2 rows_in_column(Outline outline, int x) {
  const vec2 rows = vec2(outline.box.yw - outline.first.y);
  const vec3 crossings = outline.slopes * float(x - outline.first.x) + outline.offsets;
  const vec3 starts = mix(rows.xxx, crossings, outline.starts);
  const vec3 ends = mix(crossings, rows.yyy, outline.starts);
  return vec2(ceil(max(max(starts.x, starts.y), max(starts.z, rows.x))),
              floor(min(min(ends.x, ends.y), min(ends.z, rows.y))));
}

float nearness_at(Outline outline, vec3 point) {
  return min(dot(outline.nearness.xz, point.xz) + outline.nearness.y * point.y, outline.nearest);
}

#endif

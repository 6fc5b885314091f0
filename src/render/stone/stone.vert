#version 460
// Cuts one mesh, a box with bevelled edges and corners, into each form of stone.

#include "render/noise.glsl"
#include "render/project.glsl"
#include "render/stone/stone_records.glsl"

layout(location = 0) out vec3 position;
layout(
    location = 1) out vec4 place;  ///< In the box from -1 to 1, and then 1 - nearness to an edge.
layout(location = 2) flat out uint instance;

const int cleavage_planes = 7;
const float octagon_side = 0.41421356;  // tan(pi / 8)

/// A point of the mesh.
struct Site {
  vec3 face;    ///< The normal of the box's face that it lies on.
  vec3 corner;  ///< The signs of its corner. For the middle of a face, the same as `face`.
  bool is_middle;
};

Site site_of(uint point) {
  const bool is_middle = point >= stone_corner_points;
  const uint bits = is_middle ? 7U * ((point - stone_corner_points) / 3U) : point / 3U;
  const vec3 corner = vec3(bits & 1U, (bits >> 1U) & 1U, bits >> 2U) * 2.0 - 1.0;
  const vec3 face = corner * vec3(equal(uvec3(point % 3U), uvec3(0U, 1U, 2U)));
  return Site(face, is_middle ? face : corner, is_middle);
}

/// Four rolls that belong to a stone and a name.
vec4 rolls_of(Stone stone, vec3 name) {
  return cell_rolls(vec2(dot(name, vec3(1.0, 5.0, 25.0)), float(stone.seed >> 10U)));
}

/// Every point stays on its face, so that faces are flat and neighbours meet.
vec4 block_point(Stone stone, Site site) {
  const vec4 rolls = rolls_of(stone, site.corner);
  const vec3 knock = 0.1 + 0.22 * rolls.xyz + 1.2 * rolls.w * rolls.w * rolls.w * rolls.yzx;
  const float depth = stone.chip * least_of(stone.half_size);
  vec3 inset = min(knock * depth / max(stone.half_size, 1e-6), 0.9);
  if (stone.form == stone_ashlar) {
    // Only its front shrinks. A bevel along Z would be a tunnel through the wall.
    inset *= site.corner.z < 0.0 ? vec3(0.0) : vec3(site.face.zz, 1.0);
  }
  return vec4(site.face + (site.corner - site.face) * (1.0 - inset), float(site.is_middle));
}

/// One of the eight points of a plate's outline.
vec2 outline_point(Stone stone, vec2 corner, vec2 face) {
  const vec4 rolls = rolls_of(stone, vec3(corner + face, 3.0));
  const vec4 side = rolls_of(stone, vec3(face, 4.0));
  const float along = mix(0.12, 0.92, rolls.x);
  return face * (1.0 - 0.2 * side.x - 0.22 * rolls.y * along) + (corner - face) * along * 0.85;
}

vec4 plate_point(Stone stone, Site site) {
  const vec4 rolls = rolls_of(stone, site.corner + site.face);
  const bool is_flat_side = site.face.y != 0.0;
  // A point of the rim is on the outline. The others lie between two points that are.
  vec4 first = vec4(site.corner.xz, site.face.xz);
  vec4 second = first;
  if (is_flat_side) {
    first.zw = vec2(site.corner.x, 0.0);
    second.zw = vec2(0.0, site.corner.z);
  } else if (site.is_middle) {
    first.xy += site.face.zx;
    second.xy -= site.face.zx;
  }
  const vec2 outline =
      0.5 * (outline_point(stone, first.xy, first.zw) + outline_point(stone, second.xy, second.zw));
  const float undercut = site.corner.y < 0.0 ? 0.2 * rolls.x : 0.06 * rolls.x;
  const float reach = is_flat_side ? 0.72 - 0.2 * rolls.x : 1.0 - undercut;
  const float height = is_flat_side ? 1.0 - 0.12 * rolls.y : 0.92 - 0.45 * rolls.y * rolls.y;
  const vec2 level = outline * reach;
  return vec4(level.x, site.corner.y * height, level.y,
              is_flat_side && site.is_middle ? 1.0 : float(is_flat_side) * (1.0 - reach));
}

/// A plate's outline, drawn up to a slanting break.
vec4 crag_point(Stone stone, Site site) {
  const vec4 rolls = rolls_of(stone, site.corner + site.face + 7.0);
  const vec2 slant = normalize(rolls_of(stone, vec3(0.0, 0.0, 6.0)).xy - 0.499);
  vec4 point = plate_point(stone, site);
  const bool is_end = site.face.y != 0.0;
  if (site.corner.y > 0.0) {
    point.xz += is_end && site.is_middle ? 0.3 * slant : vec2(0.0);
    const float height = is_end ? (site.is_middle ? 0.8 : 0.76) : 0.68;
    point.y = height + 0.3 * dot(point.xz, slant) - (is_end ? 0.06 : 0.3) * rolls.x * rolls.x;
  } else if (site.corner.y == 0.0) {
    point.xyz =
        vec3(point.x, 0.0, point.z) * (0.92 + 0.2 * rolls.y) + vec3(0, 0.5 * rolls.x - 0.45, 0);
  }
  point.w = site.is_middle ? 1.0 : 0.1;
  return point;
}

/// A lump, of which random planes have cut pieces away.
vec4 boulder_point(Stone stone, Site site) {
  const vec4 rolls = rolls_of(stone, site.corner + site.face);
  const vec3 way = normalize(mix(site.face, site.corner, 0.56) + 0.4 * (rolls.xyz - 0.5));
  float reach = site.is_middle ? 0.9 + 0.12 * rolls.w : 1.0 + 0.16 * rolls.w;
  for (int plane = 0; plane < cleavage_planes; ++plane) {
    const vec4 cut = rolls_of(stone, vec3(plane, 0.0, 5.0));
    const vec3 normal = normalize(cut.xyz - 0.499);
    reach = min(reach, (0.58 + 0.25 * cut.w) / max(dot(normal, way), 1e-3));
  }
  return vec4(way * reach, site.is_middle ? 1.0 : 0.3);
}

vec4 crystal_point(Site site) {
  const vec3 across = site.face.y != 0.0 ? vec3(0.5) : vec3(octagon_side);
  const vec3 point = site.face + (site.corner - site.face) * across;
  return vec4(point.x, site.corner.y, point.z, float(site.is_middle));
}

vec4 point_of(Stone stone, Site site) {
  switch (stone.form) {
    case stone_plate:
      return plate_point(stone, site);
    case stone_boulder:
      return boulder_point(stone, site);
    case stone_crag:
      return crag_point(stone, site);
    case stone_crystal:
      return crystal_point(site);
    default:
      return block_point(stone, site);
  }
}

void main() {
  instance = uint(this_instance());
  const Stone stone = fetch_stone(this_instance());
  place = point_of(stone, site_of(uint(gl_VertexIndex)));

  vec3 own = place.xyz * stone.half_size;
  own.xz *= (1.0 + stone.taper * place.y) * vec2(1.0 + stone.wedge * place.z, 1.0);
  own.xz += stone.shear * place.y;
  position = stone.centre + to_local_axes(stone, own);
  project(position);
}

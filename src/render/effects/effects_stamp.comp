#version 460
// Makes the stamps of one slab, in sorted order, and finds the tiles that bound each.

#define COATS_BINDING 7
#include "render/coats/coated_stamp.glsl"
#include "render/effects/outline.glsl"

layout(local_size_x = 64) in;
layout(binding = 5) writeonly buffer Stamps {
  uvec4 stamp_rows[];
};
layout(binding = 6) writeonly buffer TileBounds {
  uvec2 tile_bounds[];  // For x and y: the first tile, and in the high half one past the last.
};

layout(binding = 8) uniform sampler2D texture_pool;

layout(constant_id = 1) const uint inking = inking_color;
layout(constant_id = 2) const bool has_coats = false;

const float least_softness = 1e-4;

/// The plane through the eye and two corners. Swapping the corners gives exactly its negative, so
/// a pixel is inside just one of two triangles that share an edge.
vec3 edge_through(vec3 from, vec3 to) {
  const bool in_order = from.x != to.x   ? from.x < to.x
                        : from.y != to.y ? from.y < to.y
                                         : from.z < to.z;
  const vec3 first = in_order ? from : to;
  precise const vec3 step = (in_order ? to : from) - first;
  precise const vec3 edge = first.yzx * step.zxy - first.zxy * step.yzx;
  return in_order ? edge : -edge;
}

/// False if the primitive is seen edge on.
bool set_edges(inout Stamp stamp, PrimitiveOutline outline) {
  const vec3 normal = cross(outline.u_corner - outline.origin, outline.v_corner - outline.origin);
  const float volume = dot(outline.origin, normal);
  const float scale = stamp.is_triangle != 0U ? sign(volume) : 1.0 / normal.z;
  stamp.u_edge = scale * edge_through(outline.v_corner, outline.origin);
  stamp.v_edge = scale * edge_through(outline.origin, outline.u_corner);
  stamp.origin_edge = stamp.is_triangle != 0U
                          ? scale * edge_through(outline.u_corner, outline.v_corner)
                          : vec3(0.0, 0.0, 1.0) - stamp.u_edge - stamp.v_edge;
  stamp.depth_scale = scale * volume;
  return abs(volume) > 0.0;
}

/// How much of the erosion order lies between whole and gone, at the edge of what is left.
float erosion_width(uint shape) {
  const bool is_solid = shape == shape_leaf || shape == shape_chip;
  const bool is_fire = shape == shape_flame || shape == shape_flame_wall;
  return is_solid ? 0.08 : is_fire ? 0.25 : 0.6;
}

/// A bolt's heat starts at this erosion order and is full at that, so its halo keeps its colour.
const vec2 bolt_heat_span = vec2(0.3, 0.85);

vec4 heat_weights(uint shape, float width) {
  const vec2 span = shape == shape_bolt ? bolt_heat_span + width : vec2(0.0, 1.0 + width);
  return vec4(1.0, 0.0, 0.0, -span.x) / (span.y - span.x);
}

/// The weights that give a texel's tone, whose square mixes the two colours. Without a light that
/// is its heat. With one it is half-Lambert, and thin parts glow when the light is behind them.
vec4 tone_weights(uint shape, vec3 light, float width) {
  const vec4 heat = heat_weights(shape, width);
  const vec2 relief = 0.9 * light.xy;
  const float thickness = 0.1 + 0.25 * light.z;
  const float middle = 0.62 + 0.15 * light.z - thickness * (0.5 + width);
  const vec4 lit = vec4(thickness, 2.0 * relief, middle - relief.x - relief.y);
  return light == vec3(0.0) ? heat : lit;
}

void set_look(inout Stamp stamp, Primitive primitive) {
  const PrimitiveOutline outline = primitive.outline;
  const PrimitiveSurface surface = primitive.surface;
  const vec2 motion = unpackUnorm2x16(surface.motion);
  // The short way skips a sprite's empty corners, which the debug views show.
  const bool is_still = inking == inking_color && primitive.border > 0.0 && motion.x == 0.0;
  const float opacity = is_still ? outline.origin_opacity : 1.0;
  const uint shape = surface.layer / shape_variants;
  const float width = erosion_width(shape);
  const uvec2 corner =
      2U * shape_cell_corner(slab.shape_resolution, primitive.level) - uint(2.0 * primitive.border);

  stamp.hardness = 1.0 / max(outline.softness, least_softness);
  stamp.second_color = opacity * surface.second_color;
  stamp.alpha = opacity * surface.alpha;
  stamp.color_step = opacity * (surface.color - surface.second_color);
  stamp.threshold = mix(-width, 1.0, surface.erosion);
  stamp.tone = tone_weights(shape, unpackSnorm4x8(surface.light).xyz, width);
  stamp.cell_corner = corner.x | corner.y << 16U;
  stamp.cell_side = float(slab.shape_resolution >> primitive.level) + 2.0 * primitive.border;
  stamp.sharpness = (is_still ? 1.0 : -1.0) / width;
  stamp.layer = float(surface.layer);
  stamp.is_triangle = surface.is_triangle;
  stamp.uv_origin = outline.uv_origin;
  stamp.uv_span = outline.uv_span;
  stamp.origin_opacity = outline.origin_opacity / opacity;
  stamp.opacity_step = outline.u_corner_opacity - outline.origin_opacity;
  stamp.turbulence = motion.x;
  stamp.phase = motion.y;
}

/// Widens a box (low xy, high zw) to hold where a side starts, or else comes through the near
/// plane, and where it ends, or else goes back through it.
vec4 include_side(vec4 box, vec3 from, vec3 to) {
  const float near = slab.near_distance;
  const vec3 crossing = mix(from, to, (near - from.z) / (to.z - from.z));
  const vec2 start = project(from.z < near ? crossing : from);
  const vec2 end = project(to.z < near ? crossing : to);
  const vec4 wider = vec4(min(box.xy, min(start, end)), max(box.zw, max(start, end)));
  return max(from.z, to.z) < near ? box : wider;
}

vec4 triangle_box(PrimitiveOutline outline) {
  vec4 box = vec4(1e30, 1e30, -1e30, -1e30);
  box = include_side(box, outline.origin, outline.u_corner);
  box = include_side(box, outline.u_corner, outline.v_corner);
  return include_side(box, outline.v_corner, outline.origin);
}

/// A still sprite stays within its ellipse, give or take the half texel that filtering adds.
vec4 sprite_box(PrimitiveOutline outline, Stamp stamp) {
  const vec2 origin = project(outline.origin);
  const vec2 across = 0.5 * (project(outline.u_corner) - origin);
  const vec2 along = 0.5 * (project(outline.v_corner) - origin);
  const vec2 centre = origin + across + along;
  const vec2 corner = abs(across) + abs(along);
  const vec2 ellipse = sqrt(across * across + along * along) * (1.0 + 1.0 / stamp.cell_side);
  const vec2 reach = stamp.sharpness > 0.0 ? min(ellipse, corner) : corner;
  return vec4(centre - reach, centre + reach);
}

uvec2 tiles_under(vec4 box) {
  const float slack = 0.05;
  const vec2 size = vec2(slab.picture_size);
  const vec2 first_centre = point_of(uvec2(0U));
  const uvec2 first = uvec2(clamp(ceil(box.xy - first_centre - slack), vec2(0.0), size));
  const uvec2 end = uvec2(clamp(floor(box.zw - first_centre + slack) + 1.0, vec2(0.0), size));
  const uvec2 end_tile = (end + slab.tile_size - 1U) / slab.tile_size;
  return all(lessThan(first, end)) ? first / slab.tile_size | end_tile << 16U : uvec2(0U);
}

/// By whole rows, which a GPU stores in one go, and only those that shade.glsl will read.
void write_shape(uint row, Stamp stamp) {
  const vec3 shape = vec3(stamp.cell_side, stamp.sharpness, stamp.layer);
  stamp_rows[row + 2U] = floatBitsToUint(vec4(stamp.second_color, stamp.alpha));
  stamp_rows[row + 3U] = floatBitsToUint(vec4(stamp.color_step, stamp.threshold));
  stamp_rows[row + 4U] = floatBitsToUint(stamp.tone);
  stamp_rows[row + 5U] = uvec4(stamp.cell_corner, floatBitsToUint(shape));
  if (takes_short_way(stamp)) {
    return;
  }
  stamp_rows[row + 6U] = uvec4(floatBitsToUint(stamp.origin_edge), stamp.is_triangle);
  stamp_rows[row + 7U] = floatBitsToUint(vec4(stamp.uv_origin, stamp.uv_span));
  stamp_rows[row + 8U] = floatBitsToUint(
      vec4(stamp.origin_opacity, stamp.opacity_step, stamp.turbulence, stamp.phase));
}

void write_coated(uint row, Stamp stamp, uint index) {
  const CoatedRows rows =
      CoatedRows(uvec2(outline_row(4U * index + 1U).w, outline_row(4U * index + 2U).w),
                 outline_row(4U * index + 3U),
                 uvec4[3](surface_row(3U * index), surface_row(3U * index + 1U),
                          surface_row(3U * index + 2U)));
  const Coated it = unpack_coated(rows);
  const CoatHead coat = read_coat(it.coat);
  if (!is_software && has(coat, coat_is_plain) && !it.is_triangle && it.dissolves.x == 0.0 &&
      inking == inking_color) {
    const vec2 footprint = vec2(length(stamp.u_edge.xy), length(stamp.v_edge.xy));
    const uvec4 plain[4] =
        pack_plain(plain_stamp(coat, it, footprint, vec2(textureSize(texture_pool, 0))));
    for (uint each = 0U; each < 4U; ++each) {
      stamp_rows[row + 2U + each] = plain[each];
    }
    return;
  }
  for (uint each = 0U; each < 3U; ++each) {
    stamp_rows[row + 2U + each] = rows.surface[each];
  }
  stamp_rows[row + 5U] = uvec4(rows.words, 0U, floatBitsToUint(any_coat_layer));
  stamp_rows[row + 6U] = uvec4(floatBitsToUint(stamp.origin_edge), stamp.is_triangle);
  stamp_rows[row + 7U] = rows.uvs;
}

/// Only what refracts is binned to find how the picture bends.
bool leaves_ink(Primitive primitive) {
  return inking != inking_bend ||
         (is_coated(primitive) &&
          has(read_coat(primitive.surface.layer & ~coated_bit), coat_refracts));
}

void main() {
  const uint place = gl_GlobalInvocationID.x;
  const Primitive primitive = read_primitive(place);
  Stamp stamp;
  set_look(stamp, primitive);
  const bool has_area = set_edges(stamp, primitive.outline);
  const vec4 box = stamp.is_triangle != 0U ? triangle_box(primitive.outline)
                                           : sprite_box(primitive.outline, stamp);
  const bool is_binned = primitive.exists && has_area && leaves_ink(primitive);
  tile_bounds[place] = is_binned ? tiles_under(box) : uvec2(0U);
  if (!primitive.exists) {
    return;
  }
  const uint row = place * rows_per_stamp;
  stamp_rows[row] = floatBitsToUint(vec4(stamp.u_edge, stamp.depth_scale));
  stamp_rows[row + 1U] = floatBitsToUint(vec4(stamp.v_edge, stamp.hardness));
  if (has_coats && is_coated(primitive)) {
    write_coated(row, stamp, primitive.index);
  } else {
    write_shape(row, stamp);
  }
}

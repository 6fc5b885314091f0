// How a compute shader writes translucent primitives into the frame's list.
//
// This takes bindings 0 to 4 (render/effects/primitive_list.hpp), so an emitter's own start at 5.
// Every place that an emitter claimed must be written once, by emit_sprite, emit_panel or
// emit_nothing. Positions are in local space. What cannot be seen is culled here.
#ifndef CANTRIP_RENDER_EFFECTS_EMIT_GLSL
#define CANTRIP_RENDER_EFFECTS_EMIT_GLSL

#include "render/effects/primitive.shared.h"
#include "render/view.glsl"

layout(binding = 1) uniform PrimitiveHeaderBlock {
  PrimitiveHeader primitive_list;
};
layout(binding = 2) writeonly buffer PrimitiveKeys {
  uint primitive_keys[];
};
layout(binding = 3) writeonly buffer PrimitiveOutlines {
  uvec4 outline_rows[];
};
layout(binding = 4) writeonly buffer PrimitiveSurfaces {
  uvec4 surface_rows[];
};

/// Colours are linear, premultiplied, and already lit and fogged. Each pixel shows a mix of the
/// two. With a light direction, `color` is the side of the shape's relief that faces the light and
/// `second_color` the far side. Without, `color` is the hot core and `second_color` the cool edge.
struct PrimitiveLook {
  uint shape;
  uint variant;  ///< Any number, such as a hash. Panels of one sheet must share it.
  vec3 color;
  vec3 second_color;
  float alpha;           ///< How much it hides of what is behind. At 0 it only adds light.
  vec3 light_direction;  ///< Toward the light, of unit length; or zero.
  float erosion;         ///< From 0 (whole) to 1 (gone): thin parts dissolve first.
  float softness;        ///< It fades out over this many metres in front of an opaque surface.
  float turbulence;      ///< From 0 to 1: how far the shape sways and licks.
  float phase;           ///< Age times speed. Turbulence and sheets loop once for each unit.
};

/// One flat colour, whole and still.
PrimitiveLook plain_look(uint shape, vec3 color, float alpha) {
  return PrimitiveLook(shape, 0U, color, color, alpha, vec3(0.0), 0.0, 0.0, 0.0, 0.0);
}

/// A rectangle that faces the camera. Its half-axes are in metres along view.right and view.up.
struct Sprite {
  vec3 centre;
  vec2 across;
  vec2 along;  ///< Toward the tip of a flame or the head of a streak.
};

/// Upright at an angle of 0, and turning anticlockwise.
Sprite turned_sprite(vec3 centre, float radius, float angle) {
  const vec2 across = radius * vec2(cos(angle), sin(angle));
  return Sprite(centre, across, vec2(-across.y, across.x));
}

/// Points along `reach`, and is longer at each end by as much of it as the camera sees.
Sprite stretched_sprite(vec3 centre, float radius, vec3 reach) {
  const vec3 ray = (centre - view.eye) / max(depth_of(centre), view.near_distance);
  const vec3 level = reach - ray * dot(reach, view.forward);
  const vec2 seen = vec2(dot(level, view.right), dot(level, view.up));
  const float extra = length(seen);
  const vec2 heading = extra > 1e-6 ? seen / extra : vec2(0.0, 1.0);
  return Sprite(centre, vec2(heading.y, -heading.x) * radius, heading * (radius + extra));
}

/// A quad in space, seen from both sides. It need not be flat. Panels that are given the very same
/// numbers for two corners meet along that edge with no gap and no overlap.
struct Panel {
  vec3 start_foot;
  vec3 end_foot;
  vec3 start_top;
  vec3 end_top;
  vec2 u;        ///< At the start and the end, in repeats of the shape. The top is at v = 1.
  vec2 opacity;  ///< At the start and the end. It scales both colours and alpha.
};

/// Thinner sprites are widened to this half-width and dimmed to match, so that they do not twinkle.
/// A texel of the smallest cell is then most of a pixel, and a spark's core about two.
const float least_sprite_pixels = 1.75;

float pixels_per_metre_at_unit_depth() {
  return 0.5 * primitive_list.picture_size.y / view.tan_half_height;
}

/// As a corner of a PrimitiveOutline. It is exact, so that shared corners stay shared.
vec3 outline_corner(vec3 position) {
  precise const vec3 offset = position - view.eye;
  precise const vec3 turned = offset.x * vec3(view.right.x, view.up.x, view.forward.x) +
                              offset.y * vec3(view.right.y, view.up.y, view.forward.y) +
                              offset.z * vec3(view.right.z, view.up.z, view.forward.z);
  const float scale = pixels_per_metre_at_unit_depth();
  return turned * vec3(scale, -scale, 1.0);
}

bool is_finite(float value) {
  return abs(value) < 1e30;
}

bool can_be_seen(PrimitiveLook look) {
  const float strength = dot(abs(look.color) + abs(look.second_color), vec3(1.0)) + look.alpha;
  return strength > 0.0 && is_finite(strength) && look.erosion < 1.0;
}

PrimitiveSurface surface_of(PrimitiveLook look, vec3 light, bool is_triangle) {
  const uint layer = look.shape * shape_variants + look.variant % shape_variants;
  return PrimitiveSurface(look.color, clamp(look.alpha, 0.0, 1.0), look.second_color,
                          max(look.erosion, 0.0), packSnorm4x8(vec4(light, 0.0)),
                          packUnorm2x16(vec2(look.turbulence, fract(look.phase))), layer,
                          uint(is_triangle));
}

/// Writes the sort key of a place. Returns whether the rest of it is needed.
bool store_key(uint index, bool visible, float depth) {
  if (index < primitive_list.count) {
    primitive_keys[index] = visible ? floatBitsToUint(depth) : no_primitive;
  }
  return index < primitive_list.count && visible;
}

void store_primitive(uint index, bool visible, float depth, PrimitiveOutline outline,
                     PrimitiveSurface surface) {
  if (store_key(index, visible, depth)) {
    outline_rows[4U * index] = floatBitsToUint(vec4(outline.origin, outline.softness));
    outline_rows[4U * index + 1U] = floatBitsToUint(vec4(outline.u_corner, outline.origin_opacity));
    outline_rows[4U * index + 2U] =
        floatBitsToUint(vec4(outline.v_corner, outline.u_corner_opacity));
    outline_rows[4U * index + 3U] = floatBitsToUint(vec4(outline.uv_origin, outline.uv_span));
    surface_rows[3U * index] = floatBitsToUint(vec4(surface.color, surface.alpha));
    surface_rows[3U * index + 1U] = floatBitsToUint(vec4(surface.second_color, surface.erosion));
    surface_rows[3U * index + 2U] =
        uvec4(surface.light, surface.motion, surface.layer, surface.is_triangle);
  }
}

void emit_nothing(uint index) {
  store_key(index, false, 0.0);
}

/// A sprite among the corners of an outline.
struct PlacedSprite {
  vec3 origin;
  vec3 u_corner;
  vec3 v_corner;
  float opacity;  ///< Below 1 if it was widened, or is near the camera.
  bool is_in_view;
};

PlacedSprite placed_sprite(Sprite sprite) {
  const vec3 centre = outline_corner(sprite.centre);
  const float depth = centre.z;
  const vec2 scale = vec2(1.0, -1.0) * pixels_per_metre_at_unit_depth();

  const vec2 radii = vec2(length(sprite.across), length(sprite.along));
  const vec2 widening = max(least_sprite_pixels * depth / (radii * scale.x), 1.0);
  const vec3 across = vec3(sprite.across * scale * widening.x, 0.0);
  const vec3 along = vec3(sprite.along * scale * widening.y, 0.0);
  const float near_fade = clamp((depth - view.near_distance) / near_fade_distance, 0.0, 1.0);
  const float opacity = near_fade / (widening.x * widening.y);

  const vec2 reach = abs(across.xy) + abs(along.xy);
  const vec2 gap = abs(centre.xy) - reach - 0.5 * primitive_list.picture_size * depth;
  const vec3 origin = centre - across - along;
  return PlacedSprite(origin, origin + 2.0 * across, origin + 2.0 * along, opacity,
                      gap.x < 0.0 && gap.y < 0.0 && opacity > 0.0 && is_finite(gap.x + gap.y));
}

/// A direction along a sprite's two axes, and toward the viewer.
vec3 direction_on(Sprite sprite, vec3 direction) {
  const vec3 seen = direction * mat3(view.right, view.up, -view.forward);
  const vec2 radii = vec2(length(sprite.across), length(sprite.along));
  return vec3(seen.xy * mat2(sprite.across, sprite.along) / radii, seen.z);
}

void emit_sprite(uint index, Sprite sprite, PrimitiveLook look) {
  const PlacedSprite placed = placed_sprite(sprite);
  store_primitive(index, placed.is_in_view && can_be_seen(look), placed.origin.z,
                  PrimitiveOutline(placed.origin, look.softness, placed.u_corner, placed.opacity,
                                   placed.v_corner, placed.opacity, vec2(0.0), vec2(1.0)),
                  surface_of(look, direction_on(sprite, look.light_direction), false));
}

/// Writes places `index` and `index + 1`. A panel is sorted by the depth of its centre.
void emit_panel(uint index, Panel panel, PrimitiveLook look) {
  const vec3 start_foot = outline_corner(panel.start_foot);
  const vec3 end_foot = outline_corner(panel.end_foot);
  const vec3 start_top = outline_corner(panel.start_top);
  const vec3 end_top = outline_corner(panel.end_top);
  const vec3 centre = 0.25 * (start_foot + end_foot + start_top + end_top);
  const float depth = max(centre.z, view.near_distance);
  const float deepest = max(max(start_foot.z, end_foot.z), max(start_top.z, end_top.z));
  const bool visible = deepest > view.near_distance && is_finite(dot(centre, vec3(1.0))) &&
                       panel.opacity.x + panel.opacity.y > 0.0 && can_be_seen(look);

  const vec3 along_u = panel.end_foot + panel.end_top - panel.start_foot - panel.start_top;
  const vec3 along_v = panel.start_top + panel.end_top - panel.start_foot - panel.end_foot;
  const vec3 normal = normalize(cross(along_u, along_v));
  const vec3 to_viewer = faceforward(normal, panel.start_foot - view.eye, normal);
  const vec3 light = look.light_direction * mat3(normalize(along_u), normalize(along_v), to_viewer);
  const PrimitiveSurface surface = surface_of(look, light, true);

  const vec2 span = vec2(panel.u.y - panel.u.x, 1.0);
  store_primitive(index, visible, depth,
                  PrimitiveOutline(start_foot, look.softness, end_foot, panel.opacity.x, start_top,
                                   panel.opacity.y, vec2(panel.u.x, 0.0), span),
                  surface);
  store_primitive(index + 1U, visible, depth,
                  PrimitiveOutline(end_top, look.softness, start_top, panel.opacity.y, end_foot,
                                   panel.opacity.x, vec2(panel.u.y, 1.0), -span),
                  surface);
}

#endif

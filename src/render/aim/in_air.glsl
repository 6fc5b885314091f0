// For kernels that stand an indicator in the air, as a veil. This takes binding 7 as well as a
// veil's own. The kernel defines `draw_indicator`, which is called for the face that is nearer to
// the camera, and `draw_far_face`. Two faces give a ghost thickness, and show it from the side.
#ifndef CANTRIP_RENDER_AIM_IN_AIR_GLSL
#define CANTRIP_RENDER_AIM_IN_AIR_GLSL

#include "draw/indicator.shared.h"
#include "render/veils/veil.glsl"
#include "render/view.glsl"

layout(binding = 7) uniform IndicatorBlock {
  Indicator indicator;
};

#include "render/aim/ink.glsl"

/// A ghost fades out over this many metres as it sinks behind a surface.
const float soft_depth = 0.1;

void draw_far_face(Place place);

/// `side` is 1 for the face toward the camera, and -1 for the other.
void add_face(VeilPixel pixel, const float side) {
  const vec3 normal = sheet_normal();
  const float eye_height = dot(view.eye - indicator.origin, normal);
  const float face_height = side * (eye_height < 0.0 ? -indicator.depth : indicator.depth);
  const float depth = (face_height - eye_height) / dot(pixel.ray, normal);
  if (!(depth > view.near_distance && depth < pixel.scene_depth)) {
    return;
  }
  const Place place = place_on_sheet(pixel.ray, depth, pixel.spread);
  if (!is_in_pattern(place.point)) {
    return;
  }
  ink = no_ink;
  if (side > 0.0) {
    draw_indicator(place);
  } else {
    draw_far_face(place);
  }
  fade_ink(saturate((pixel.scene_depth - depth) / soft_depth));
  const vec4 paint = ink_over(texelFetch(scene_colors, pixel.place, 0).rgb);
  add_veil(pixel, vec4(paint.rgb + indicator.underlay.rgb * paint.a, paint.a), depth);
}

void draw_veils(VeilPixel pixel) {
  if (indicator.depth > 0.0) {
    add_face(pixel, -1.0);
  }
  add_face(pixel, 1.0);
}

#endif

#version 460
// Projects the marks of one style straight down onto the ground in the G-buffer.

#include "render/gbuffer_images.glsl"
#include "render/marks/burns.glsl"
#include "render/marks/indicators.glsl"
#include "render/marks/marks.shared.h"
#include "render/pixel_kernel.glsl"
#include "render/view.glsl"

layout(binding = 4) uniform sampler2D depth_map;
layout(binding = 5) uniform Marks {
  Mark marks[max_marks_of_a_style];
};
layout(push_constant) uniform Push {
  MarkBatch batch;
};

layout(constant_id = 0) const uint style = 0U;

const float stain_roughness = 0.95;

Paint paint_of(Mark mark, Spot spot) {
  switch (style) {
    case mark_scorch:
      return paint_scorch(mark, spot);
    case mark_front:
      return paint_front(mark, spot);
    case mark_crater:
      return paint_crater(mark, spot);
    case mark_cracks:
      return paint_cracks(mark, spot);
    case mark_shock_ring:
      return paint_shock_ring(mark, spot);
    case mark_reach:
      return paint_reach(mark, spot);
    default:
      return paint_zone(mark, spot);
  }
}

void apply(Mark mark, vec3 position, float footprint, inout Surface surface) {
  const vec3 offset = position - mark.centre;
  const mat2 level_from_pattern = mat2(mark.heading.y, -mark.heading.x, mark.heading);
  const vec2 point = offset.xz * level_from_pattern;
  const float range = length(point);
  const Spot spot =
      Spot(point, point + mark.seed * 61.0, range, point / max(range, 1e-5), footprint);
  const Paint paint = paint_of(mark, spot);

  const float presence = mark.opacity * within(abs(offset.y), mark.reach, 0.3 * mark.reach);
  const float stain = saturate(paint.stain * mark.stain.a * presence);
  const vec2 tilt = level_from_pattern * paint.tilt;
  surface.albedo = mix(surface.albedo, min(mark.stain.rgb * paint.shade, 1.0), stain);
  surface.roughness = mix(surface.roughness, stain_roughness, stain);
  // A crust is new ground. The other styles lie on the old.
  const vec3 beneath =
      style == mark_crater ? mix(surface.normal, vec3(0, 1, 0), stain) : surface.normal;
  surface.normal = normalize(beneath + vec3(tilt.x, 0.0, tilt.y) * stain);
  surface.emission = surface.emission * (1.0 - stain) + paint.glow * presence;
}

void main() {
  const ivec2 pixel = batch.first_pixel + this_pixel();
  const ivec2 size = textureSize(depth_map, 0);
  if (is_outside(pixel, size)) {
    return;
  }
  const float depth = texelFetch(depth_map, pixel, 0).x;
  Surface surface = load_surface(pixel);
  if (depth >= sky_depth || !surface.is_ground) {
    return;
  }
  const vec3 ray = view_ray(centre_of(pixel, size));
  const float footprint = pixel_width(depth, size.y) * inversesqrt(abs(normalize(ray).y) + 1e-3);
  for (uint index = 0U; index < batch.count; ++index) {
    apply(marks[index], view.eye + ray * depth, footprint, surface);
  }
  store_surface(pixel, surface);
}

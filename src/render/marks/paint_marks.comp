#version 460
// Projects marks straight down onto the ground in the G-buffer.

#include "render/gbuffer_images.glsl"
#include "render/marks/burns.glsl"
#include "render/marks/marks.shared.h"
#include "render/marks/platform.glsl"
#include "render/marks/pool.glsl"
#include "render/pixel_kernel.glsl"
#include "render/view.glsl"

layout(binding = 4) uniform sampler2D depth_map;
layout(binding = 5) uniform Marks {
  Mark marks[max_marks];
};
layout(push_constant) uniform Push {
  MarkBatch batch;
};

/// A pipeline for one style paints one mark. Any other value paints a batch of all styles.
layout(constant_id = 0) const uint only_style = mark_style_count;
const bool paints_batch = only_style >= mark_style_count;

const float soot_roughness = 0.95;
const float water_roughness = 0.06;

bool is_new_ground(uint style) {
  return style == mark_crater || style == mark_pool;
}

/// Whether a style changes the normal and the roughness too.
bool reshapes(uint style) {
  return detail > 0 || is_new_ground(style);
}

Paint paint_of(uint style, Mark mark, Spot spot) {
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
    case mark_pool:
      return paint_pool(mark, spot);
    default:
      return paint_platform(mark, spot);
  }
}

/// Returns whether the surface changed.
bool apply(uint style, Mark mark, vec3 position, float footprint, inout Surface surface) {
  const vec3 offset = position - mark.centre;
  const mat2 level_from_pattern = mat2(mark.heading.y, -mark.heading.x, mark.heading);
  const vec2 point = offset.xz * level_from_pattern;
  const float range = length(point);
  const float off_mark = style == mark_front ? abs(point.x) : range - mark.radius * mark.spread;
  if (off_mark > mark_margin(mark)) {
    return false;
  }
  const Spot spot =
      Spot(point, point + mark.seed * 61.0, range, point / max(range, 1e-5), footprint);
  const Paint paint = paint_of(style, mark, spot);

  const float presence = mark.opacity * within(abs(offset.y), mark.reach, 0.3 * mark.reach);
  const float stain = saturate(paint.stain * mark.stain.a * presence);
  const vec2 tilt = level_from_pattern * paint.tilt;
  surface.albedo = mix(surface.albedo, min(mark.stain.rgb * paint.shade, 1.0), stain);
  surface.emission = surface.emission * (1.0 - stain) + paint.glow * presence;
  if (reshapes(style)) {
    surface.roughness =
        mix(surface.roughness, mix(soot_roughness, water_roughness, mark.gloss), stain);
    // A crust or a pool is new ground. The other styles lie on the old.
    const vec3 beneath =
        is_new_ground(style) ? mix(surface.normal, vec3(0, 1, 0), stain) : surface.normal;
    surface.normal = normalize(beneath + vec3(tilt.x, 0.0, tilt.y) * stain);
  }
  return stain > 0.0 || paint.glow != vec3(0.0);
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
  const vec3 position = view.eye + ray * depth;
  bool changed = false;
  if (paints_batch) {
    for (uint index = 0U; index < batch.count; ++index) {
      changed = apply(marks[index].style, marks[index], position, footprint, surface) || changed;
    }
  } else {
    changed = apply(only_style, marks[0], position, footprint, surface);
  }
  if (changed) {
    const PackedSurface texels = pack_surface(surface);
    imageStore(color_image, pixel, texels.color);
    imageStore(emission_image, pixel, texels.emission);
    if (paints_batch || reshapes(only_style)) {
      imageStore(shape_image, pixel, texels.shape);
    }
  }
}

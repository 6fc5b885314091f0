#version 460
// Projects marks straight down onto the ground in the G-buffer.

#include "render/debug/layer_probe.glsl"
#include "render/gbuffer_images.glsl"
#include "render/marks/burns.glsl"
#include "render/marks/coated.glsl"
#include "render/marks/marks.shared.h"
#include "render/marks/platform.glsl"
#include "render/marks/pool.glsl"
#include "render/pixel_kernel.glsl"
#include "render/view.glsl"

layout(binding = 4) uniform sampler2D depth_map;
layout(binding = 5) uniform Marks {
  Mark marks[max_marks];
};
layout(binding = 6) uniform MarkBoxes {
  vec4 boxes[max_marks];  ///< Round each mark from above: the least x and z, and then the most.
};
layout(push_constant) uniform Push {
  MarkBatch batch;
};

/// A pipeline for one style paints one mark. Any other value paints a batch of all styles.
layout(constant_id = 0) const uint only_style = mark_style_count;
const bool paints_batch = only_style >= mark_style_count;

/// Then every mark is mark_coated. In other pipelines none is, and it costs them nothing.
layout(constant_id = 2) const bool paints_coats = false;

/// Without it every mark is taken to lie level, which spares a software device the other branch.
layout(constant_id = 3) const bool has_inclines = true;

const float soot_roughness = 0.95;
const float water_roughness = 0.06;

bool is_new_ground(uint style) {
  return style == mark_crater || style == mark_pool;
}

/// Whether a style changes the normal and the roughness too.
bool reshapes(uint style) {
  return detail > 0 || paints_coats || is_new_ground(style);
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

/// A mark is painted as it was before its layer was scaled, so that its finest grain grows too.
Mark unscaled(uint style, Mark mark, float scale) {
  mark.centre /= scale;
  mark.radius /= scale;
  mark.width /= scale;
  mark.detail /= scale;
  if (style == mark_pool) {
    mark.own[pool_ripples].y /= scale;
    mark.own[pool_depths].y /= scale;
  }
  return mark;
}

/// The size of a pixel on the ground, if that is level, and the direction that it is seen in.
struct Sight {
  float footprint;
  vec3 direction;
};

/// A hillside can face the eye squarely just where level ground would be seen edge on.
float footprint_on(Mark mark, Sight sight) {
  const vec3 normal = normalize(vec3(-mark.incline.x, 1.0, -mark.incline.y));
  const float facing = max(abs(dot(sight.direction, normal)), 0.3 * (1.0 - normal.y));
  return sight.footprint * sqrt((abs(sight.direction.y) + 1e-3) / (facing + 1e-3));
}

/// Returns whether the surface changed.
bool apply(uint style, Mark mark, vec3 position, Sight sight, inout Surface surface) {
  const vec3 offset = position - mark.centre;
  const mat2 level_from_pattern = mat2(mark.heading.y, -mark.heading.x, mark.heading);
  const vec2 point = offset.xz * level_from_pattern;
  const float range = length(point);
  const float off_mark = style == mark_front ? abs(point.x) : range - mark.radius * mark.spread;
  if (off_mark > mark_margin(mark)) {
    return false;
  }
  mark.incline = has_inclines ? mark.incline : vec2(0.0);
  const bool is_level = !has_inclines || mark.incline == vec2(0.0);
  const float footprint = is_level ? sight.footprint : footprint_on(mark, sight);
  const float scale = 1.0 + mark.extra_scale;
  const vec2 own = point / scale;
  const Spot spot =
      Spot(own, own + mark.seed * 61.0, range / scale, point / max(range, 1e-5), footprint / scale);
  const CoatedPaint coated =
      paints_coats ? paint_coated(mark, point, footprint)
                   : CoatedPaint(paint_of(style, unscaled(style, mark, scale), spot), vec3(1.0));
  const Paint paint = coated.paint;

  const float presence = mark.opacity * within(abs(offset.y), mark.reach, 0.3 * mark.reach);
  const float stain = saturate(paint.stain * mark.stain.a * presence);
  const vec2 tilt = level_from_pattern * paint.tilt;
  surface.albedo = mix(surface.albedo, min(mark.stain.rgb * coated.tint * paint.shade, 1.0), stain);
  const bool is_riser = is_steep(surface.normal);
  surface.emission =
      surface.emission * (1.0 - stain) + paint.glow * (is_riser ? riser_glow * presence : presence);
  if (reshapes(style)) {
    surface.roughness =
        mix(surface.roughness, mix(soot_roughness, water_roughness, mark.gloss), stain);
    // A crust or a pool is new ground. The other styles lie on the old.
    const vec3 beneath =
        is_new_ground(style) && !is_riser
            ? mix(surface.normal, normalize(vec3(-mark.incline.x, 1.0, -mark.incline.y)), stain)
            : surface.normal;
    surface.normal =
        normalize(beneath + vec3(tilt.x, 0.0, tilt.y) * (paints_coats ? presence : stain));
  }
  const bool changed =
      stain > 0.0 || paint.glow != vec3(0.0) || (paints_coats && tilt != vec2(0.0));
  count_layer(changed);
  return changed;
}

/// A group has a thread for each mark of a batch.
const uint mask_words = max_marks / 32U;
const float box_steps_per_metre = 16.0;

shared ivec4 group_box;
shared uint group_marks[mask_words];

bool overlaps(vec4 box, vec4 other) {
  return all(lessThanEqual(vec4(box.xy, other.xy), vec4(other.zw, box.zw)));
}

/// Sets a bit for each mark that comes near the ground that this group's pixels show.
void find_group_marks(vec2 place, bool is_solid) {
  const uint thread = gl_LocalInvocationIndex;
  if (thread < mask_words) {
    group_marks[thread] = 0U;
  }
  if (thread == 0U) {
    group_box = ivec4(1, 1, -1, -1) * (1 << 30);
  }
  barrier();
  if (is_solid) {
    const ivec2 steps = ivec2(floor(clamp(place, -1e7, 1e7) * box_steps_per_metre));
    atomicMin(group_box.x, steps.x);
    atomicMin(group_box.y, steps.y);
    atomicMax(group_box.z, steps.x + 1);
    atomicMax(group_box.w, steps.y + 1);
  }
  barrier();
  if (thread < batch.count && overlaps(boxes[thread], vec4(group_box) / box_steps_per_metre)) {
    atomicOr(group_marks[thread / 32U], 1U << (thread % 32U));
  }
  barrier();
}

bool apply_group_marks(vec3 position, Sight sight, inout Surface surface) {
  bool changed = false;
  for (uint word = 0U; 32U * word < batch.count; ++word) {
    for (uint left = group_marks[word]; left != 0U; left &= left - 1U) {
      const uint index = 32U * word + findLSB(left);
      if (overlaps(boxes[index], position.xzxz)) {
        changed = apply(marks[index].style, marks[index], position, sight, surface) || changed;
      }
    }
  }
  return changed;
}

void main() {
  const ivec2 size = textureSize(depth_map, 0);
  const ivec2 pixel = batch.first_pixel + this_pixel();
  const float depth = texelFetch(depth_map, min(pixel, size - 1), 0).x;
  const bool is_solid = !is_outside(pixel, size) && depth < sky_depth;
  const vec3 ray = view_ray(centre_of(pixel, size));
  const vec3 position = view.eye + ray * depth;
  if (paints_batch) {
    find_group_marks(position.xz, is_solid);
  }
  if (!is_solid) {
    return;
  }
  Surface surface = load_surface(pixel);
  if (!surface.is_ground) {
    return;
  }
  const float footprint = pixel_width(depth, size.y) * inversesqrt(abs(normalize(ray).y) + 1e-3);
  const Sight sight = Sight(footprint, normalize(ray));
  const bool changed = paints_batch ? apply_group_marks(position, sight, surface)
                                    : apply(only_style, marks[0], position, sight, surface);
  if (counts_layers) {
    imageStore(emission_image, pixel, imageLoad(emission_image, pixel) + counted_layers);
  } else if (changed) {
    const PackedSurface texels = pack_surface(surface);
    imageStore(color_image, pixel, texels.color);
    imageStore(emission_image, pixel, texels.emission);
    if (paints_batch || reshapes(only_style)) {
      imageStore(shape_image, pixel, texels.shape);
    }
  }
}

#version 460
// Sphere-traces each pixel's ray against bodies of water (docs/strokes.md).

#include "layers/stream/gpu/water_light.glsl"

layout(binding = 7) uniform Waters {
  WaterBody waters[most_traced_bodies];
};

layout(constant_id = 0) const int detail = 2;

/// For each surface. Water that lets light through may show more surfaces behind it.
const int most_steps = 24 + 8 * detail;
const int most_surfaces = 1 + (detail + 1) / 2;

/// Ripples make the field steeper than a distance.
const float step_share = 0.8;

/// Where a ray meets water, or grazes it.
struct Touch {
  float range;
  float coverage;  ///< Of the pixel.
};

bool meets_crown(WaterBody body, vec3 direction, inout vec2 span) {
  const SplashCrown crown = body.crown;
  const vec3 middle = crown.centre + vec3(0.0, 0.5 * crown.height, 0.0) - view.eye;
  const vec2 extent = vec2(crown_overreach * (crown.radius + crown.flare), 0.5 * crown.height) +
                      water_cling * body.scale;
  const float range = dot(middle, direction);
  const float room = dot(extent, extent) - dot(middle, middle) + range * range;
  if (crown.height <= 0.0 || room <= 0.0) {
    return false;
  }
  span = vec2(min(span.x, range - sqrt(room)), max(span.y, range + sqrt(room)));
  return true;
}

/// A ray that misses by less than a pixel is partly covered where it came closest.
Touch trace(WaterBody body, WaterParts parts, vec3 direction, vec2 span, float spread) {
  Touch best = Touch(span.y, 0.0);
  float range = span.x;
  for (int count = 0; count < most_steps && range < span.y && best.coverage < 1.0; ++count) {
    const float gap = water_at(body, parts, view.eye + direction * range).range;
    const float pixel_size = spread * range;
    const float coverage = saturate(1.15 - gap / pixel_size);
    if (coverage > best.coverage) {
      best = Touch(range, coverage);
    }
    range += max(step_share * gap, 0.5 * pixel_size);
  }
  return best;
}

/// The normal comes from the corners of a tetrahedron as wide as a pixel.
WaterHit hit_at(WaterBody body, WaterParts parts, vec3 direction, float range, float spread) {
  WaterHit hit;
  hit.position = view.eye + direction * range;
  hit.direction = direction;
  vec3 slope = -1e-9 * direction;
  for (int index = 0; index < 4; ++index) {
    const vec3 corner = vec3((ivec3(9, 12, 10) >> index) & 1) * 2.0 - 1.0;
    hit.water = water_at(body, parts, hit.position + corner * (0.4 * spread * range));
    slope += corner * hit.water.range;
  }
  hit.normal = normalize(slope);
  return hit;
}

void add_water(WaterBody body, uvec4 near, VeilPixel pixel) {
  const float ray_length = length(pixel.ray);
  const vec3 direction = pixel.ray / ray_length;
  vec2 span = vec2(1e9, -1e9);
  WaterParts parts;
  parts.limbs = limbs_on_ray(body.first_limb, near[water_spine_set], direction, span);
  parts.drops =
      limbs_on_ray(body.first_limb + body.limb_count, near[water_drop_set], direction, span);
  parts.crown = near[water_crown_set] != 0U && meets_crown(body, direction, span);
  span = vec2(max(span.x, view.near_distance), min(span.y, pixel.scene_depth * ray_length));

  vec4 color = vec4(0.0);
  float weighted_range = 0.0;
  for (int count = 0; count < most_surfaces && span.x < span.y && color.a < 0.97; ++count) {
    const Touch touch = trace(body, parts, direction, span, pixel.spread);
    if (touch.coverage <= 0.0) {
      break;
    }
    const WaterHit hit = hit_at(body, parts, direction, touch.range, pixel.spread);
    const vec4 added = shade_water(body, pixel, hit) * touch.coverage * (1.0 - color.a);
    color += added;
    weighted_range += added.a * touch.range;
    // The scale's share of the cling is kept apart, so that it does not change how the sum rounds.
    const float girth = hit.water.girth + 0.5 * water_cling * (body.scale - 1.0);
    span.x = touch.range + 2.0 * girth + water_cling;
  }
  if (color.a > 0.0) {
    add_veil(pixel, color, weighted_range / (color.a * ray_length));
  }
}

void draw_veils(VeilPixel pixel) {
  for (uint index = 0U; index < veil_count; ++index) {
    const uvec4 near = parts_near(index, pixel.uv);
    if (near != uvec4(0U)) {
      add_caustic(waters[index], near[water_caustic_set], pixel);
      add_water(waters[index], near, pixel);
    }
  }
}

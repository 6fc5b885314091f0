#version 460
// The land's shade, on whatever each pixel shows: how much of the sun clears the horizon, and how
// much of the sky is above it.

#define LAND_BINDING 4
#include "kits/terrain/gpu/land.glsl"
#include "render/pixel_kernel.glsl"

layout(binding = 1) uniform sampler2D depth_map;
layout(binding = 2) uniform sampler2D open_before;
layout(binding = 3) uniform writeonly image2D open_image;

layout(constant_id = 0) const int sun_steps = 56;
layout(constant_id = 1) const int sky_ways = 6;

/// The sun is looked for as far as this many cells of the map.
const float farthest_shadow = 2200.0;

/// Half the angle over which a ridge hides the sun, as a tangent. It is wider than the true disc,
/// to stand for the crags that the grid does not have.
const float penumbra = 0.016;

float sun_share(vec3 point, float cell) {
  const vec3 to_sun = own_direction(view.sun_direction);
  const float run = max(length(to_sun.xz), 1e-4);
  const vec3 way = to_sun / run;
  // The steps are spread over the way to where the ray is clear of the highest ground.
  const float to_clear = (land.highest - point.y) / max(way.y - penumbra, 1e-4);
  const float farthest = max(min(to_clear, farthest_shadow * land.sheets[0].cell), 4.0 * cell);
  const float growth = pow(farthest / cell, 1.0 / float(sun_steps));
  float clearance = penumbra;
  float range = cell;
  for (int step = 0; step < sun_steps && clearance > -penumbra; ++step) {
    const vec3 along = point + way * range;
    const float ground = coarse_height(along.xz, 0.4 * range * (growth - 1.0));
    clearance = min(clearance, (along.y - ground) / (range + 6.0 * cell));
    range *= growth;
  }
  return smoothstep(-penumbra, penumbra, clearance);
}

/// Opposite horizons are taken together, so that an even slope is as open as a plain: its normal
/// has already turned it from the sky.
float sky_share(vec3 point, float cell) {
  const mat2 turn = rotation_by(tau / float(sky_ways));
  vec2 way = vec2(0.96, 0.28);
  float hidden = 0.0;
  for (int index = 0; index < sky_ways / 2; ++index) {
    vec2 tangents = vec2(-1e3);
    float range = 2.5 * cell;
    for (int step = 0; step < 3; ++step) {
      const vec2 heights = vec2(coarse_height(point.xz + way * range, 0.4 * range),
                                coarse_height(point.xz - way * range, 0.4 * range));
      tangents = max(tangents, (heights - point.y) / range);
      range *= 5.5;
    }
    const vec2 sines = tangents * inversesqrt(1.0 + tangents * tangents);
    hidden += saturate(0.5 * (sines.x + sines.y));
    way = turn * way;
  }
  return saturate(1.0 - 0.9 * hidden / float(sky_ways / 2));
}

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = imageSize(open_image);
  if (is_outside(pixel, size)) {
    return;
  }
  const vec2 uv = centre_of(pixel, size);
  vec4 open = textureLod(open_before, uv, 0.0);
  // At the skyline, the nearest of the surfaces under the pixel speaks for it.
  const vec4 depths = textureGather(depth_map, uv);
  const float depth = min(min(depths.x, depths.y), min(depths.z, depths.w));
  if (depth < sky_depth) {
    vec3 point = own_point(view_ray(uv) * depth);
    const SheetPlace at = sheet_place(point.xz);
    const float cell =
        mix(land.sheets[at.sheet].cell, land.sheets[min(at.sheet + 1U, land.sheet_count - 1U)].cell,
            at.next_share);
    // The fine relief dips under the grid, which must not shade it for that.
    point.y = max(point.y, land_sample(land_heights, at, 0.0).x) + 0.05 * cell;
    open.xy *= vec2(sun_share(point, cell), sky_share(point, cell));
  }
  imageStore(open_image, pixel, open);
}

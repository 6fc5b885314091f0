#version 460
// The shade of a land's planted trees, on whatever each pixel shows. They hide the sky from what is
// under them and pass on a green light in its place, and beyond the sun's cascades they hide the
// sun.

#define LAND_BINDING 7
#define CANOPY_BINDING 12
#include "kits/terrain/gpu/land.glsl"
#include "kits/terrain/gpu/planted.glsl"
#include "render/gbuffer.glsl"
#include "render/lighting/sun_shadow.glsl"
#include "render/pixel_kernel.glsl"

layout(binding = 1) uniform sampler2D depth_map;
layout(binding = 2) uniform sampler2D open_before;
layout(binding = 3) uniform writeonly image2D open_image;
layout(binding = 4) uniform sampler2D color_map;
layout(binding = 5) uniform sampler2D shape_map;
layout(binding = 6, rgba16f) uniform image2D emission_image;

layout(constant_id = 1) const int sun_steps = 14;

/// The share of the sun that a metre of crown stops.
const float crown_density = 0.3;

/// Leaves shade others of their own crown, which the map is too coarse to show. These are the
/// shares of those in sight that the cascades leave lit, with the sun ahead of the eye and behind
/// it.
const vec2 sunlit_leaves = vec2(0.54, 0.9);

/// In metres. A lower sun's shadows end there.
const float longest_shadow = 170.0;

/// The share of the sky that a closed canopy hides from its floor.
const float deepest_gloom = 0.45;

/// What comes down through lit leaves, for each unit of their colour, and off trunks and floor.
const vec3 leaf_light = vec3(2.1, 1.7, 1.1);
const vec3 floor_light = vec3(0.04, 0.036, 0.03);

/// An eye that is in a wood opens to its gloom. So that light is up to this many times as bright,
/// within about `adapted_range` metres.
const float most_adaptation = 2.4;
const float adapted_range = 140.0;

/// It comes in a little before the last cascade fades (render/lighting/sun_shadow.glsl). The darker
/// of the two holds, so they would leave a light ring if they kept step.
float share_beyond_cascades(vec3 position) {
  const uint last = view.cascade_count - 1U;
  const vec3 inside = (view.cascade_from_local[last] * vec4(position, 1.0)).xyz;
  const vec3 reach = abs(vec3(inside.xy, inside.z * 2.0 - 1.0));
  return float(cascade_at(position, cascade_margin, view.cascade_count) == last) *
         smoothstep(0.76, 0.88, max(max(reach.x, reach.y), reach.z));
}

float sun_share(vec3 point, float height, float width) {
  const vec3 to_sun = own_direction(view.sun_direction);
  const vec3 ahead = point + to_sun * (0.3 * longest_shadow);
  const float climb = (ahead.y - coarse_height(ahead.xz, 0.0) - height) / (0.3 * longest_shadow);
  // It starts clear of the point's own leaves, which the map has only roughly.
  const float first = 0.8 * max(canopy.texel, width);
  const float span = clamp((canopy.tallest - height) / max(climb, 1e-3), first, longest_shadow);
  float thickness = 0.0;
  for (int step = 0; step < sun_steps; ++step) {
    const float along = (float(step) + 0.5) / float(sun_steps);
    const float range = first + span * along * (0.3 + 0.7 * along);
    const float stride = span * (0.3 + 1.4 * along) / float(sun_steps);
    const Overhead over = overhead_at(point.xz + to_sun.xz * range, max(0.5 * stride, 0.7 * width));
    const float depth_in_crown = over.top - height - climb * range;
    thickness += stride * over.cover * saturate(depth_in_crown / 3.0);
  }
  return exp(-crown_density * thickness);
}

/// The crowns straight above count for most, and then the wood round about.
float hidden_sky(vec2 place, float height, float width) {
  const Overhead near = overhead_at(place, max(7.0, width));
  const Overhead wide = overhead_at(place, max(26.0, width));
  const vec2 depths = clamp(1.35 - 1.35 * height / max(vec2(near.top, wide.top), 0.1), 0.0, 1.0);
  return dot(vec2(0.45 * near.cover, 0.55 * wide.cover), depths);
}

float adaptation_at(vec2 place) {
  const float range = distance(place, land.eye.xz) / adapted_range;
  const float height = land.eye.y - coarse_height(land.eye.xz, 0.0);
  const float gloom = saturate(1.5 * hidden_sky(land.eye.xz, height, 30.0));
  return mix(1.0, most_adaptation, gloom / (1.0 + range * range));
}

void add_leaf_light(ivec2 pixel, vec2 place, float hidden, vec2 open) {
  const vec4 root = texelFetch(color_map, pixel, 0);
  const vec4 shape = texelFetch(shape_map, pixel, 0);
  // Most of it comes from above, and from the side of the sun.
  const float facing = dot(from_octahedron(shape.xy), view.sun_direction + vec3(0.0, 0.7, 0.0));
  const float share = hidden * (0.8 + 0.3 * facing) *
                      mix(0.4, 1.0, unpack_airiness(shape).openness) * adaptation_at(place);
  const vec3 daylight = view.sun_light * open.x * saturate(0.2 + 0.8 * view.sun_direction.y) +
                        ambient_light(vec3(0.0, 1.0, 0.0)) * open.y;
  const vec3 light = daylight * (leaves_at(place, 20.0).rgb * leaf_light + floor_light) * share;
  imageStore(emission_image, pixel,
             imageLoad(emission_image, pixel) + vec4(light * root.rgb * root.rgb, 0.0));
}

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = imageSize(open_image);
  if (is_outside(pixel, size)) {
    return;
  }
  const vec2 uv = centre_of(pixel, size);
  vec4 open = textureLod(open_before, uv, 0.0);
  const float depth = texelFetch(depth_map, pixel, 0).x;
  const vec3 offset = view_ray(uv) * min(depth, 1e6);
  const vec3 point = own_point(offset);
  if (depth < sky_depth && overhead_at(point.xz, longest_shadow).cover > 0.0) {
    const float height = max(point.y - coarse_height(point.xz, 0.0), 0.0);
    const float width = depth * land.pixel_spread;
    const float hidden = hidden_sky(point.xz, height, width);
    if (hidden > 0.0) {
      add_leaf_light(pixel, point.xz, hidden, open.xy);
    }
    open.y *= 1.0 - deepest_gloom * hidden;
    const float beyond = float(canopy.casts_shadows) * share_beyond_cascades(view.eye + offset);
    if (beyond > 0.0 && open.x > 0.0) {
      const bool is_leaf = unpack_airiness(texelFetch(shape_map, pixel, 0)).translucency > 0.0;
      const float behind = 0.5 - 0.5 * dot(normalize(offset), view.sun_direction);
      const float own_share = is_leaf ? mix(sunlit_leaves.x, sunlit_leaves.y, behind) : 1.0;
      open.x *= mix(1.0, own_share * sun_share(point, height, width), beyond);
    }
  }
  imageStore(open_image, pixel, open);
}

#version 460
// Marches each pixel's ray through bodies of fire, front to back (docs/strokes.md).

#include "layers/flame/flame.shared.h"
#include "render/veils/veil.glsl"
#include "render/veils/whip_limbs.glsl"

layout(binding = 7) uniform Flames {
  FlameBody flames[most_traced_bodies];
};

layout(constant_id = 0) const int detail = 2;

/// The limbs are consulted once a stride, and the noise at every step.
const int steps_in_stride = 4;
const int most_strides = 24 + 12 * detail;
const float jitter = 0.6;
const float opaque_below = 0.015;

/// Soot lies where the fuel is short of burning by up to this much.
const float soot_depth = 0.3;

/// In tongues, for each radius out.
const float sweep_back = 0.55;

/// The state of the gas at a point.
struct Gas {
  float fuel;  ///< It burns above 0. About 1 on the spine.
  float heat;  ///< From 0 to 1 along the ramp.
  float soot;  ///< Fresh fire burns clean.
};

BodyPoint between(BodyPoint from, BodyPoint to, float share) {
  return BodyPoint(mix(from.offset, to.offset, share), mix(from.excess, to.excess, share),
                   mix(from.pattern, to.pattern, share), mix(from.radius, to.radius, share),
                   mix(from.vigour, to.vigour, share), 0.0);
}

/// 1 at the body's plain surface. Fire reaches further above its spine than below.
float radii_out(FlameBody flame, BodyPoint point) {
  vec3 offset = point.offset;
  offset.y /= offset.y > 0.0 ? 1.0 + flame.lick : 1.0;
  return (length(offset) + point.excess) / (point.radius + 1e-4);
}

Gas gas_at(FlameBody flame, BodyPoint point, float out_by) {
  vec3 place = point.pattern * flame.frequency;
  // What has strayed from a whip's spine falls behind, so its tongues sweep back.
  place.x += sweep_back * out_by * saturate(1.0 - flame.frequency.x / flame.frequency.z);
  // Above the spine, they are drawn out upward too.
  place.y -= 0.45 * max(point.offset.y, 0.0) * flame.frequency.y * saturate(flame.lick);
  place += flame.turbulence * eddies(place * 1.7, flame.phase, min(2 + detail, 3));

  const float tongues = value_noise(place) - 0.5;
  place = next_solid_octave * place * 1.25;
  const float wisps = value_noise(place) - 0.5;
  const float threads = detail > 0 ? value_noise(next_solid_octave * place * 1.25) - 0.5 : 0.0;
  // Creases in the second octave draw the tongues out into sheets and points.
  const float crease = sqrt(wisps * wisps + 0.006);
  const float noise = 0.72 * tongues + 0.68 * (0.165 - crease) + 0.16 * threads;

  const float spent = 1.0 - point.vigour;
  const float strayed = max(out_by - 1.0, 0.0);
  const float starved = 0.3 * spent * spent + 2.5 * pow(max(spent, 0.0), 7.0) +
                        0.9 * strayed * strayed +
                        3.0 * smoothstep(0.85 * flame_extent, flame_extent, out_by);
  const float fuel = 1.0 - out_by + flame.tear * (1.5 + 1.5 * out_by) * noise - starved;
  const float core = 1.0 - smoothstep(0.1, 0.8, out_by - tongues);
  const float burn =
      0.4 + 0.25 * fuel + 0.33 * core + 0.16 * threads - 0.45 * crease - 0.05 * out_by;
  const float fresh =
      mix(0.4, 1.0, sqrt(max(point.vigour, 0.0))) + 0.28 * smoothstep(0.8, 1.0, point.vigour);
  return Gas(fuel, flame.heat * burn * fresh, flame.soot * (0.3 + 1.4 * spent));
}

/// Hotter is also much brighter, as a black body is.
vec3 radiance_of(FlameBody flame, float heat) {
  const float place = heat * float(flame_ramp_stops - 1);
  vec3 color = flame.ramp[0].rgb;
  for (int stop = 1; stop < flame_ramp_stops; ++stop) {
    color = mix(color, flame.ramp[stop].rgb, saturate(place - float(stop - 1)));
  }
  return color * (0.14 + 1.5 * min(heat * heat, 1.5));
}

/// The share of a step over which the fuel, taken as linear, is above a level. Counting whole
/// steps would show them as slices.
float share_above(float level, float before, float after) {
  return saturate((max(before, after) - level) / (abs(after - before) + 0.02));
}

/// The premultiplied light of one step.
vec4 light_between(FlameBody flame, Gas before, Gas after, float step_length) {
  const float burning = share_above(0.0, before.fuel, after.fuel);
  const float smoking = share_above(-soot_depth, before.fuel, after.fuel) - burning;
  const vec2 weights = max(vec2(before.fuel, after.fuel), 0.0) + 0.05;
  const float heat =
      max(dot(weights, vec2(before.heat, after.heat)) / (weights.x + weights.y), 0.0);

  const float fire = burning * (0.4 + 1.0 * heat * heat);
  const float soot = 0.35 * smoking * after.soot;
  const vec3 lit_soot =
      flame.soot_color * (ambient_light(vec3(0.0, 1.0, 0.0)) + flame.ramp[2].rgb * heat);
  const vec3 color = (fire * radiance_of(flame, heat) + soot * lit_soot) / (fire + soot + 1e-6);
  return vec4(color, 1.0) * (1.0 - exp(-flame.density * (fire + soot) * step_length));
}

void march(FlameBody flame, uint near_limbs, VeilPixel pixel) {
  const float ray_length = length(pixel.ray);
  const vec3 direction = pixel.ray / ray_length;

  vec2 span = vec2(1e9, -1e9);
  const uint met = limbs_on_ray(flame.first_limb, near_limbs, direction, span);
  const float end = min(span.y, pixel.scene_depth * ray_length);
  float range = max(span.x, view.near_distance);
  if (range >= end) {
    return;
  }

  const float step_length = flame.step * (2.0 - 0.5 * float(detail));
  const float stride = step_length * float(steps_in_stride);
  vec4 light = vec4(0.0);
  float weighted_range = 0.0;
  // Sheets thinner than a step would still show as stripes. White noise hides them with no grid.
  range += jitter * step_length * cell_rolls(vec2(pixel.place)).x;
  Gas before = Gas(-1.0, 0.0, 0.0);
  BodyPoint near = locate(flame.first_limb, met, view.eye + direction * range);
  for (int count = 0; count < most_strides && range < end && light.a < 1.0 - opaque_below;
       ++count) {
    // Empty air is crossed in one stride. So is the part of a limb's reach where nothing can burn.
    const float idle = (radii_out(flame, near) - flame_extent) * near.radius;
    const float clear = max(near.gap, 0.0) + min(idle, 2.0 * stride);
    const float advance = max(clear, stride);
    const BodyPoint far = locate(flame.first_limb, met, view.eye + direction * (range + advance));
    for (int index = 1; index <= steps_in_stride && clear <= stride; ++index) {
      const float share = float(index) / float(steps_in_stride);
      const BodyPoint point = between(near, far, share);
      const Gas after = gas_at(flame, point, radii_out(flame, point));
      const float here = range + stride * share;
      const float seen = clamp(end - here + step_length, 0.0, step_length);
      const vec4 added = light_between(flame, before, after, seen) * (1.0 - light.a);
      light += added;
      weighted_range += added.a * here;
      before = after;
    }
    range += advance;
    near = far;
  }
  if (light.a > 0.0) {
    add_veil(pixel, light, weighted_range / (light.a * ray_length));
  }
}

void draw_veils(VeilPixel pixel) {
  for (uint index = 0U; index < veil_count; ++index) {
    const uint near_limbs = parts_near(index, pixel.uv).x;
    if (near_limbs != 0U) {
      march(flames[index], near_limbs, pixel);
    }
  }
}

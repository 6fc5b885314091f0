// What a surface of water shows, and the light that it throws on the ground.
#ifndef CANTRIP_LAYERS_STREAM_GPU_WATER_LIGHT_GLSL
#define CANTRIP_LAYERS_STREAM_GPU_WATER_LIGHT_GLSL

#include "layers/stream/gpu/water_field.glsl"
#include "render/veils/veil.glsl"

/// Water thinner than this bends too little to matter, and simply lets the picture through.
const float refracting_thickness = 0.2;

/// A refracted ray is taken to meet the scene no further than this behind the water.
const float backdrop_range = 1.6;

/// Only the first of the frame's lights make glints.
const uint most_glinting_lights = 24U;

/// A white sky, mirrored over a blue body, would read as pink.
const vec3 sky_tint = vec3(0.55, 0.85, 1.0);

struct WaterHit {
  vec3 position;
  vec3 normal;
  vec3 direction;  ///< Of the ray.
  Water water;
};

/// Thin, bright, curling lines, from 0 to 1: the folds in which a rippled surface gathers light.
float light_web(vec3 pattern, float phase) {
  const vec3 folds = abs(eddies(pattern, phase, 3));
  const vec2 lines = 1.0 / (1.0 + 90.0 * folds.xy * folds.xy);
  return 0.4 * (lines.x + lines.y) + 0.6 * lines.x * lines.y;
}

/// The lit scene, along the ray that has been bent going in, and as much again coming out.
vec4 refracted_scene(VeilPixel pixel, WaterHit hit, vec3 inward, float thickness) {
  const float behind = min(pixel.scene_depth - depth_of(hit.position), backdrop_range);
  const vec3 outward = normalize(2.0 * inward - hit.direction);
  const vec2 uv =
      clamp(uv_of(hit.position + inward * min(thickness, behind) + outward * behind), 0.0, 1.0);
  const ivec2 size = imageSize(scene_depths);
  // What stands in front of the water is not seen through it.
  const float found = imageLoad(scene_depths, min(ivec2(uv * vec2(size)), size - 1)).x;
  return textureLod(scene_colors, found > depth_of(hit.position) ? uv : pixel.uv, 0.0);
}

/// The water's own glow. It gathers on the side away from the light, as in a lens, and in webs at
/// two depths, whose parallax shows that the body is clear.
vec3 inner_glow(WaterBody body, WaterHit hit, vec3 inward, float thickness) {
  const vec3 across = inward * thickness * body.frequency;
  const float webs = light_web(3.0 * (hit.water.pattern + 0.25 * across), body.phase) +
                     0.6 * light_web(2.1 * (hit.water.pattern + 0.9 * across) + 7.0, -body.phase);
  const float lens =
      smoothstep(-0.35, 0.95, -dot(hit.normal, normalize(view.up + 0.4 * view.sun_direction)));
  const float filled = 1.0 - exp(-4.0 * thickness / body.scale - 0.25);
  const float level = filled * (0.03 + 0.6 * lens * lens + webs * webs * (0.4 + 1.3 * lens));
  // The dimmest of it has crossed the most water, and the brightest the least.
  const vec3 deep = body.inner_light * exp(-0.7 * body.absorption * thickness);
  const vec3 pale = body.foam_color * luminance(body.inner_light) * 2.5;
  return level *
         mix(mix(deep, body.inner_light, saturate(2.0 * level)), pale, saturate(0.5 * level - 0.1));
}

/// A highlight with a crisp edge, as of a source whose angular radius is `spread`.
float glint_of(vec3 mirrored, vec3 to_light, float spread) {
  const float off = 2.0 * (1.0 - dot(mirrored, to_light)) / (spread * spread);
  return 1.0 / (1.0 + off * off * off);
}

vec3 glints(WaterHit hit, vec3 mirrored) {
  vec3 sum = 9.0 * view.sun_light * glint_of(mirrored, view.sun_direction, 0.2) +
             6.0 * view.rim_light * glint_of(mirrored, view.rim_direction, 0.2);
  for (uint index = 0U; index < min(view.light_count, most_glinting_lights); ++index) {
    const PointLight light = fetch_light(light_rows, int(index));
    const vec3 offset = light.position - hit.position;
    const float range_squared = dot(offset, offset) + 1e-6;
    sum += 1.5 * light.intensity * light_falloff(light, range_squared) *
           glint_of(mirrored, offset * inversesqrt(range_squared), 0.16);
  }
  return sum;
}

/// How much of the surface is foam: lace where it is thin, and solid where it is thick.
float foam_cover(WaterBody body, Water water) {
  const vec3 place = water.pattern * 4.5 + 1.1 * eddies(water.pattern * 4.4, body.phase, 2);
  const float lace = 1.0 - abs(2.0 * value_noise(place) - 1.0);
  const float bubbles = value_noise(next_solid_octave * place * 3.0);
  const float amount = body.foam * (0.55 + 1.35 * water.froth);
  return smoothstep(0.0, 0.35, amount + 0.42 * lace * lace + 0.42 * bubbles - 1.02) *
         saturate(8.0 * body.foam);
}

/// Premultiplied.
vec4 shade_water(WaterBody body, VeilPixel pixel, WaterHit hit) {
  const float facing = clamp(-dot(hit.normal, hit.direction), 0.15, 1.0);
  const vec3 inward = refract(hit.direction, hit.normal, 1.0 / body.refraction);
  const float thickness = 2.0 * hit.water.girth * saturate(-dot(inward, hit.normal));

  const vec3 passed = exp(-body.absorption * thickness);
  const float bent = smoothstep(0.0, refracting_thickness, thickness / body.scale);
  // The scene is clear only where a backdrop is still to be put behind it. One alpha cannot
  // tint that, so it passes only what the water passes of every colour.
  const float grey = min(min(passed.r, passed.g), passed.b);
  const vec4 behind = refracted_scene(pixel, hit, inward, thickness);
  vec4 color = vec4(behind.rgb * passed, 1.0 - (1.0 - behind.a) * grey) * bent;
  color.a += (1.0 - bent) * (1.0 - luminance(passed));
  color.rgb += inner_glow(body, hit, inward, thickness);

  // Schlick's curve, made gentler, so that the rim is wider than a pixel.
  const float grazing = (1.0 - facing) * (1.0 - facing) * (1.0 - facing);
  const float fresnel = mix(0.025, 1.0, grazing);
  const vec3 mirrored = reflect(hit.direction, hit.normal);
  const vec3 sky = sky_toward(sky_map, mirrored, 0.0) * body.reflection * sky_tint;
  color = mix(color, vec4(sky + 0.8 * body.inner_light, 1.0), fresnel);
  // A glint on the very outline would be thinner than a pixel, and would break up into dots.
  color.rgb += body.glint * 0.45 * smoothstep(0.15, 0.4, facing) * glints(hit, mirrored);

  const vec3 on_foam = ambient_light(hit.normal) + 0.4 * body.inner_light +
                       view.sun_light * (0.4 + 0.35 * dot(hit.normal, view.sun_direction)) +
                       luminance(body.inner_light) * (1.3 + 0.7 * hit.normal.y);
  return mix(color, vec4(body.foam_color * on_foam, 1.0), 0.85 * foam_cover(body, hit.water));
}

/// How much water hangs over a point, from 0 to 1.
float water_overhead(WaterBody body, uint limbs, vec3 position) {
  float most = 0.0;
  for (; limbs != 0U; limbs &= limbs - 1U) {
    const WhipLimb limb = fetch_limb(body.first_limb + uint(findLSB(limbs)));
    const vec3 level = vec3(1.0, 0.0, 1.0);
    const vec3 offset = (position - limb.from) * level;
    const vec3 axis = (limb.to - limb.from) * level;
    const float share = nearest_share(offset, axis);
    const float near = saturate(1.0 - length(offset - axis * share) / caustic_reach);
    const float below = saturate(4.0 * (mix(limb.from.y, limb.to.y, share) - position.y));
    most = max(most, near * below * saturate(5.0 * mix(limb.from_radius, limb.to_radius, share)));
  }
  const SplashCrown crown = body.crown;
  const float past_crown = distance(position, crown.centre) - crown.radius - crown.flare;
  return max(most,
             crown.radius > 0.0 ? saturate(1.0 - past_crown / body.scale / caustic_reach) : 0.0);
}

/// The web brightens whatever lies there, so the ground keeps its joints and its colour.
void add_caustic(WaterBody body, uint limbs, VeilPixel pixel) {
  const vec3 position = view.eye + pixel.ray * min(pixel.scene_depth, 1e4);
  const float overhead = water_overhead(body, limbs, position);
  if (overhead > 0.0 && body.caustic != vec3(0.0)) {
    const vec2 level = (position.xz - body.origin) * body.frequency * 1.5;
    const float web = light_web(vec3(level.x, body.seed, level.y), body.phase);
    const float ground = sqrt(luminance(texelFetch(scene_colors, pixel.place, 0).rgb));
    const vec3 light = body.caustic * ground * overhead * overhead * (0.25 + 4.5 * web * web);
    add_veil(pixel, vec4(light, 0.0), pixel.scene_depth);
  }
}

#endif

#version 460
// What the water's surface mirrors, and the caustics under it, which need to know where the sun
// shines.

#include "kits/water/gpu/optics.glsl"
#include "kits/water/gpu/outlook.glsl"
#include "render/noise.glsl"

/// A light glints on water from this many times as far as it lights anything.
const float glint_reach = 8.0;
const int most_glinting_lights = 48;

/// The light that facets with normal slopes mirror, as a multiple of what a white surface that
/// faces it shows. After Cox and Munk, "Measurement of the Roughness of the Sea Surface from
/// Photographs of the Sun's Glitter" (1954). `radius` is the light's, as an angle.
float glint_of(Facet facet, vec3 to_eye, vec3 to_light, float radius) {
  const vec3 halfway = normalize(to_eye + to_light);
  const float upright = max(halfway.y, 0.02);
  const vec2 astray = facet.slope + halfway.xz / upright;
  const float variance = facet.roughness * facet.roughness + 0.25 * radius * radius + 1e-4;
  const float facing = max(to_eye.y, 0.0) + 0.6 * facet.roughness + 0.03;
  return fresnel_of(dot(halfway, to_eye)) * exp(-dot(astray, astray) / variance) *
         smoothstep(-0.02, 0.03, to_light.y) / (4.0 * variance * facing * pow(upright, 4.0));
}

/// A pixel holds so few facets that face the sun that their number twinkles. Its mean is 1.
float twinkle_of(Facet facet, vec3 to_eye, float pixel_angle) {
  // Each noise is cut by a shell round the eye, which swells and shrinks, so that nothing slides.
  const vec3 way = to_eye * vec3(0.45, 0.9, 0.45);
  const float turn = tau * 0.05 * water.seconds;
  const vec2 shells = vec2(1.0, 0.5) / pixel_angle + 12.0 * vec2(sin(turn), cos(turn));
  const float noise = mix(value_noise(way * shells.x), value_noise(way.zyx * shells.y), 0.4);
  // Toward the horizon it holds ever more of them.
  const float deviation =
      smoothstep(0.01, 0.08, facet.roughness) * mix(0.25, 0.85, saturate(6.0 * to_eye.y));
  return exp(deviation * (noise - 0.5) / 0.14 - 0.5 * deviation * deviation);
}

/// A broad sheen is held well under white, and only the sparks of single facets pass it.
vec3 sun_glitter(Facet facet, vec3 to_eye, float pixel_angle) {
  const float brightest = mix(2.5, 0.32, smoothstep(0.01, 0.09, facet.roughness));
  const float glint = glint_of(facet, to_eye, own_direction(view.sun_direction), 0.02);
  const float twinkle = detail > 0 ? twinkle_of(facet, to_eye, pixel_angle) : 1.0;
  return view.sun_light * twinkle * glint / (1.0 + glint / brightest);
}

vec3 lamp_glints(Facet facet, vec3 to_eye, vec3 position) {
  vec3 sum = vec3(0.0);
  for (int index = 0; index < min(int(view.light_count), most_glinting_lights); ++index) {
    PointLight light = fetch_light(light_rows, index);
    light.radius *= glint_reach;
    const vec3 offset = own_direction(light.position - position);
    const float range = length(offset) + 1e-3;
    const float glint = glint_of(facet, to_eye, offset / range, 0.5 * light.source_radius / range);
    sum += light.intensity * light_falloff(light, range * range) * glint;
  }
  return 0.5 * sum / (1.0 + 0.3 * luminance(sum));
}

/// Slopes that change from pixel to pixel count as roughness, or what they mirror would sparkle.
/// After Kaplanyan et al., "Filtering Distributions of Normals for Shading Antialiasing" (2016).
Facet filtered_facet(vec2 uv) {
  Facet facet = facet_at(facet_map, uv);
  const Facet below = facet_at(facet_map, uv + vec2(0.0, 1.0 / float(imageSize(veil_colors).y)));
  const float change = min(distance(facet.slope, below.slope) * below.gloss, 0.1);
  facet.roughness = length(vec2(facet.roughness, 0.6 * change));
  return facet;
}

void draw_veils(VeilPixel pixel) {
  const Facet facet = filtered_facet(pixel.uv);
  const Crossing crossing = crossing_at(crossing_map, texel_under(crossing_map, pixel.uv));
  const float depth = min(crossing.depth, crossing.behind);
  // Another land or its water may have been drawn in front.
  if (facet.gloss <= 0.0 || crossing.is_submerged || depth >= sky_depth ||
      pixel.scene_depth < 0.98 * depth) {
    return;
  }
  const vec3 position = view.eye + pixel.ray * depth;
  const vec3 to_eye = -normalize(own_direction(pixel.ray));

  // At a low angle, only the sides of ripples that face the eye are seen.
  const vec2 lean =
      to_eye.xz * min(facet.roughness, 0.13) * 1.2 * (1.0 - abs(to_eye.y)) - facet.slope;
  const vec3 normal = normalize(vec3(lean.x, 1.0, lean.y));
  vec3 way = reflect(-to_eye, normal);
  way.y = max(abs(way.y), 0.004);

  const vec4 far = outlook_along(own_point(pixel.ray * depth), way, depth, facet.roughness);
  vec4 nearby = nearby_reflection(position, local_direction(way));
  // One ray cannot speak for a wide spread of them.
  nearby.a /= 1.0 + 12.0 * facet.roughness;
  const float mirrored = fresnel_of(max(dot(normal, to_eye), 0.5 * length(facet.slope)));
  const float sunlit = textureLod(daylight_map, pixel.uv, 0.0).x;
  const vec3 glints = sun_glitter(facet, to_eye, pixel.spread) * sunlit * (1.0 - nearby.a) +
                      lamp_glints(facet, to_eye, position);
  vec4 color = vec4(mix(far.rgb, nearby.rgb, nearby.a), 1.0) * mirrored;
  color.rgb += water.glitter * glints;

  const float sun = sunlit * sun_share_of_light();
  const float focus = textureLod(caustic_map, pixel.uv, 0.0).x * sun * (1.0 - mirrored);
  color += vec4(texelFetch(scene_colors, pixel.place, 0).rgb * max(focus, 0.0), max(-focus, 0.0));
  add_clear_veil(color * facet.gloss, depth);
}

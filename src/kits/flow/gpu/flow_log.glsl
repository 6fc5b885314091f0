// A log's surface: furrowed bark that has come away in places, splintered ends, and a wet belly.
// Its coordinates are how far along its tube a point is, its share of the radius, and 1 on a limb.
#ifndef CANTRIP_KITS_FLOW_GPU_FLOW_LOG_GLSL
#define CANTRIP_KITS_FLOW_GPU_FLOW_LOG_GLSL

#define LOG_POSES_BINDING 5
#include "kits/flow/gpu/log_pose.glsl"
#include "kits/terrain/gpu/land_rock.glsl"
#include "render/surface/material.glsl"

const vec3 fresh_wood = vec3(0.34, 0.235, 0.13);
const vec3 bare_wood = vec3(0.17, 0.125, 0.08);
const vec3 bleached_wood = vec3(0.25, 0.22, 0.18);
const vec3 log_moss = vec3(0.04, 0.05, 0.018);
const vec3 root_earth = vec3(0.035, 0.026, 0.018);

/// Noise and its gradient, with so many features to a radius along the log and across it. It fades
/// out where a pixel is wider than they are.
vec4 grain_of(vec3 own, float along, float across, float footprint, uint seed) {
  const vec3 counts = vec3(along, across, across);
  const vec4 grain = rock_grain(own * counts, seed);
  return vec4(grain.x, grain.yzw * counts / across) * resolved(1.0 / across, footprint);
}

struct Timber {
  vec3 albedo;
  vec3 bump;  ///< A gradient, in the log's own space.
};

/// Plates between deep furrows, which are where a noise that is drawn out along it crosses zero.
Timber bark_of(vec3 color, vec3 own, vec4 fibres, float footprint) {
  const vec4 cracks = grain_of(own, 5.0, 7.0, footprint, 11U);
  const vec4 ridges = grain_of(own + 0.045 * cracks.x + 0.02 * fibres.x, 0.6, 6.5, footprint, 12U);
  const float sharpness = resolved(0.1, footprint);
  const float furrow = (1.0 - smoothstep(0.0, 0.45, abs(ridges.x))) * sharpness;
  const float tone = 0.55 + 0.2 * sharpness + 0.25 * cracks.x + 0.25 * fibres.x + 0.15 * ridges.x;
  // The tops of the plates have weathered grey.
  const vec3 weathered = mix(color, vec3(color.g), saturate(0.3 + 0.5 * cracks.x));
  return Timber(
      weathered * tone * (1.0 - 0.75 * furrow),
      ridges.yzw * (sign(ridges.x) * (0.12 + 0.3 * furrow)) + 0.2 * cracks.yzw + 0.16 * fibres.yzw);
}

/// With long, dark splits.
Timber wood_of(vec3 color, vec3 own, vec4 fibres, float footprint) {
  const vec4 streaks = grain_of(own, 0.14, 3.5, footprint, 13U);
  const float split = (1.0 - smoothstep(0.0, 0.06, abs(streaks.x))) * resolved(0.05, footprint);
  return Timber(color * (1.0 + 0.45 * streaks.x + 0.35 * fibres.x) * (1.0 - 0.75 * split),
                0.15 * streaks.yzw + 0.12 * fibres.yzw);
}

Timber mix_timbers(Timber first, Timber second, float share) {
  return Timber(mix(first.albedo, second.albedo, share), mix(first.bump, second.bump, share));
}

Surface shade_material(MaterialPoint point) {
  const LogPose pose = log_pose(point.instance);
  const LogTraits traits = traits_of(pose.seed);
  const vec4 rolls = log_rolls(pose.seed, 20U);
  const vec3 offset = point.position - pose.centre;
  const vec3 own = offset * axes_of(pose) / pose.girth + 40.0 * rolls.xyz;
  const float footprint = point.footprint / pose.girth;
  const float along = point.coordinates.x;
  const bool is_limb = point.coordinates.z > 0.5;

  const vec4 fibres = grain_of(own, 1.2, 17.0, footprint, 14U);
  const float blotch = rock_grain(own * vec3(0.22, 0.7, 0.7), 15U).x;
  const float fray = grain_of(own, 0.9, 3.0, footprint, 16U).x + 0.4 * fibres.x;

  // Bark goes from the ends first.
  const float endmost = is_limb ? along * float(!traits.has_roots) : abs(2.0 * along - 1.0);
  const float loss = blotch + 0.35 * fray + 0.5 * smoothstep(0.8, 1.0, endmost) +
                     (traits.is_bleached ? 0.6 : 0.75 * rolls.w * rolls.w - 0.7);
  const float edge = 0.02 + 0.3 * min(footprint, 1.0);
  const float stain = grain_of(own, 0.45, 1.3, footprint, 17U).x;
  const vec3 wood_color =
      (traits.is_bleached ? bleached_wood : bare_wood) * (0.7 + 0.35 * rolls.z + 0.35 * stain);
  const Timber wood = wood_of(wood_color, own, fibres, footprint);
  Timber bark = bark_of(pose.color * (1.0 + 0.4 * stain), own, fibres, footprint);
  const float moss = smoothstep(0.25, 0.7, 0.6 * fray - blotch + 0.6 * rolls.y - 0.45);
  bark.albedo = mix(bark.albedo, log_moss * (1.0 + 0.6 * fibres.x), 0.8 * moss);
  bark.albedo *= 1.0 - 0.5 * smoothstep(-0.12, 0.0, loss);
  Timber timber = mix_timbers(bark, wood, smoothstep(-edge, edge, loss));

  const float radial = point.coordinates.y;
  const float rings = sin(40.0 * radial + 3.0 * fray) * resolved(0.1, footprint);
  const vec3 heart = mix(fresh_wood, bleached_wood, traits.is_bleached ? 0.8 : 0.2);
  const Timber broken =
      Timber(heart * (0.65 + 0.35 * radial + 0.3 * fibres.x + 0.1 * rings), 0.35 * fibres.yzw);
  timber = mix_timbers(timber, broken, 1.0 - smoothstep(0.88, 0.97, radial));

  const float from_butt = 0.5 + dot(offset, pose.along) / pose.span;
  const float earthy =
      traits.has_roots ? smoothstep(0.0, 0.06, 0.07 + 0.04 * fray - from_butt) : 0.0;
  timber.albedo = mix(timber.albedo, root_earth * (1.0 + 0.6 * fray), 0.85 * earthy);

  const float freeboard = (dot(pose.waterline.xyz, offset) + pose.waterline.w) / pose.girth;
  const float lapped = 1.0 - smoothstep(0.2, 0.5, freeboard + 0.22 * fray + 0.15 * blotch);
  const float wet = max(pose.soak * mix(0.2, 1.0, lapped), 0.7 * pose.splashed);

  const vec3 bump = axes_of(pose) * timber.bump * (1.0 - 0.6 * wet);
  const vec3 normal = normalize(point.normal - (bump - point.normal * dot(bump, point.normal)));
  // Far off, the gloss of many facets evens out.
  const float roughness = mix(0.88, mix(0.42, 0.24, lapped) + 0.3 * min(footprint, 1.0), wet);
  return Surface(clamp(timber.albedo * mix(1.0, 0.42, wet), 0.0, 0.9), 0.0, normal, roughness,
                 vec3(0.0), 0.0, false);
}

#endif

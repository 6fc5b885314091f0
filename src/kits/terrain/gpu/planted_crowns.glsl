// The farthest of a land's planted trees. The fan holds the body of their canopy, and a ray looks
// for the crowns that stand out of that on its way there, as in Tatarchuk, "Dynamic Parallax
// Occlusion Mapping with Approximate Soft Shadows" (2006).
#ifndef CANTRIP_KITS_TERRAIN_GPU_PLANTED_CROWNS_GLSL
#define CANTRIP_KITS_TERRAIN_GPU_PLANTED_CROWNS_GLSL

#include "kits/terrain/gpu/land.glsl"
#include "kits/terrain/gpu/planted.glsl"
#include "render/gbuffer.glsl"

const int crown_steps = 16;

/// Each step is at most this many texels or pixels long.
const float longest_crown_step = 2.0;

/// The top of a crown faces the sky, for this many metres down.
const float crest_depth = 2.0;

const vec3 canopy_level_color = vec3(0.3, 0.04, 0.55);

/// Where a ray ends, and the share of its pixel that is planted canopy.
struct CrownHit {
  float depth;
  float share;
  float crest;  ///< 1 at the very top of a crown, and 0 well below that.
};

/// `depth` is where the ray meets the fan.
CrownHit crown_hit(vec3 local_ray, float depth) {
  const float stretch = length(local_ray);
  const float presence = planted_presence(depth * stretch);
  const vec3 end = own_point(local_ray * depth);
  const float width = max(depth * land.pixel_spread, canopy.texel);
  const float reach = float(crown_steps) * longest_crown_step * width;
  if (presence == 0.0 || overhead_at(end.xz, 2.0 * reach).cover == 0.0) {
    return CrownHit(depth, 0.0, 0.0);
  }
  // The ground is taken to be even along so short a way.
  const float run = min(reach / stretch, 0.5 * depth);
  const vec3 far_back = own_point(local_ray * (depth - run));
  const float end_height = end.y - coarse_height(end.xz, 0.0);
  const float climb = far_back.y - coarse_height(far_back.xz, 0.0) - end_height;
  const float start = saturate((presence * canopy.tallest - end_height) / max(climb, 1e-3));
  for (int step = crown_steps; step > 0; --step) {
    const float back = start * float(step) / float(crown_steps);
    const Overhead over = overhead_at(mix(end.xz, far_back.xz, back), 0.7 * width);
    const float under_top = presence * over.top - end_height - back * climb;
    if (over.cover > 0.5 && under_top > 0.0) {
      // The ray went in somewhere since its last step.
      const float entry = back + 0.4 * start / float(crown_steps);
      return CrownHit(depth - entry * run, 1.0, saturate(1.0 - under_top / crest_depth));
    }
  }
  // Crowns that are too small to be hit only colour the ground.
  const float body = overhead_at(end.xz, 4.0 * width).cover;
  const float is_raised = smoothstep(2.0, 4.0, end_height) * smoothstep(0.1, 0.3, body);
  return CrownHit(depth, max(is_raised, presence * overhead_at(end.xz, width).cover), 0.5);
}

/// It is given what an imposter would show from that side, so that the two are lit alike.
Surface crown_surface(vec2 place, vec3 to_eye, float width, float crest, out Airiness air) {
  const float blur = max(width, canopy.texel);
  const vec2 toward = unit_or_zero(to_eye.xz);
  const vec2 across = vec2(-toward.y, toward.x);
  const Overhead left = overhead_at(place - across * blur, blur);
  const Overhead right = overhead_at(place + across * blur, blur);
  const float fall = (left.cover * left.top - right.cover * right.top) / (2.0 * blur);
  const vec2 sideways = 0.6 * across * fall * inversesqrt(1.0 + fall * fall);

  const vec4 leaves = leaves_at(place, 0.7 * blur);
  air = Airiness(leaves.a, canopy.translucency);
  const vec2 lean = canopy.lean * vec2(1.3 - 1.1 * crest, 0.8 + 0.6 * crest);
  const vec3 normal = to_eye * lean.x + vec3(sideways.x, lean.y, sideways.y);
  return Surface(canopy.shows_levels != 0U ? canopy_level_color : leaves.rgb, 0.0,
                 unit_or_zero(normal), canopy.roughness, vec3(0.0), 0.0, false);
}

#endif

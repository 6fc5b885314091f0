// The waves of a land, as a function of place. This takes the four bindings of a ShownWaves from
// `WAVES_BINDING`, which the includer has defined. Whatever floats calls `wave_height`.
#ifndef CANTRIP_KITS_WATER_GPU_WAVES_GLSL
#define CANTRIP_KITS_WATER_GPU_WAVES_GLSL

#include "kits/terrain/land_noise.shared.h"
#include "kits/water/gpu/water_view.shared.h"
#include "render/math.glsl"

layout(binding = WAVES_BINDING) uniform WaveBlock {
  WaveView waves;
};
layout(binding = WAVES_BINDING + 1) uniform sampler2D long_waves;
layout(binding = WAVES_BINDING + 2) uniform sampler2D middle_waves;
layout(binding = WAVES_BINDING + 3) uniform sampler2D short_waves;

/// How far the swash climbs over the sea's level, as a share of the breakers' height.
const float run_up = 0.22;

/// 1 for water that stands at the level of the sea.
float sea_share(float level) {
  return 1.0 - smoothstep(0.15, 0.9, abs(level - waves.sea_level));
}

struct Swell {
  vec3 level;         ///< The height in x, and its gradient.
  float lost_slopes;  ///< The mean square of the slopes that are too fine to see.
  float breaking;     ///< See wave_layer.comp.
};

Swell layer_at(sampler2D map, vec4 layer, vec2 place, float gain, float footprint) {
  const mat2 tile_from_own = mat2(layer.x, -layer.y, layer.y, layer.x);
  const float frequency = length(layer.xy);
  const float mip = log2(max(footprint * frequency * float(textureSize(map, 0).x), 1.0));
  const vec4 texel = textureLod(map, tile_from_own * place, mip);
  const vec2 slope = texel.yz * tile_from_own / frequency;
  const float lost = smoothstep(0.08, 0.6, footprint / layer.z);
  return Swell(vec3(texel.x, slope) * gain, lost * layer.w * gain * gain, texel.w * gain);
}

/// Calm water, as waves find it.
struct Calm {
  vec2 place;
  float level;
  float depth;
  float exposure;  ///< 1 on the open sea, and 0 on a lake or in the lee of land.
};

/// The waves of open water, which give way to the surf as it shoals.
Swell swell_at(Calm calm, float footprint) {
  const float room = calm.depth / max(waves.height, 1e-6);
  const vec3 gains = smoothstep(vec3(0.5, 0.2, 0.0), vec3(6.0, 3.0, 1.2), vec3(room)) *
                     mix(vec3(0.0, 0.15, 1.0) * waves.inland, vec3(1.0), calm.exposure);
  const Swell first = layer_at(long_waves, waves.layers[0], calm.place, gains.x, footprint);
  // The shorter layers are bent by what is far longer than their tiles, which hides their repeats.
  const float frequency = length(waves.layers[1].xy);
  const vec3 bend = swell(calm.place * frequency * 0.6, 91U);
  const vec2 bent = calm.place + bend.yz * 0.04 / frequency;
  const Swell second = layer_at(middle_waves, waves.layers[1], bent, gains.y, footprint);
  const Swell third = layer_at(short_waves, waves.layers[2], bent, gains.z, footprint);
  return Swell(
      first.level + second.level + third.level,
      first.lost_slopes + second.lost_slopes + third.lost_slopes,
      0.55 * second.breaking + 0.22 * first.breaking + 0.42 * third.breaking + 0.3 * bend.x);
}

struct Surf {
  vec3 level;  ///< The height in x, and its gradient.
  float foam;
};

/// From the trough before a breaker to the one after it, at 0 and 1. `face` is where its crest is.
float breaker_profile(float through, float face) {
  const float back = sqrt(max(through - face, 0.0) / (1.0 - face));
  return smoothstep(0.0, face, through) * (1.0 - smoothstep(0.0, 1.0, back));
}

/// Breakers come in with the wind, and the shallows slow them, crowd them and turn them to the
/// shore. `deepening` is the gradient of the depth, and has no bearing on their height.
Surf surf_at(Calm calm, vec2 deepening) {
  const float tallest = max(waves.surf, 1e-6);
  const float room = calm.depth / tallest;
  const float spacing = 14.0 + 32.0 * tallest;
  const vec2 along = calm.place / (1.4 * spacing);
  const vec2 upwind = -unit_or_zero(waves.wind) / spacing;
  const float root = sqrt(max(room + 0.5, 0.01));
  const float count =
      1.5 * root + dot(calm.place, upwind) + waves.surf_count + 0.5 * swell(along, 92U).x;
  const vec2 crowding = 0.75 * deepening / (root * tallest) + upwind;
  const float through = fract(count);
  const uint breaker = uint(whole_below(count)) & 7U;
  const float vigour = saturate(0.6 + 1.2 * swell(1.3 * along, 93U + breaker).x);

  const float zone =
      calm.exposure * smoothstep(-2.0 * run_up, -run_up, room) * (1.0 - smoothstep(3.0, 8.0, room));
  const float rise = zone * tallest * clamp(run_up + 0.3 * room, run_up, 0.8);
  const float face = mix(0.05, 0.4, smoothstep(1.0, 6.0, room));
  const float profile = breaker_profile(through, face);
  const float rate = (breaker_profile(through + 0.01, face) - profile) / 0.01;

  const float broken = 1.0 - smoothstep(0.7, 1.3, room / (0.1 + 2.3 * vigour));
  const float behind = max(through - face, 0.0);
  const float wake = (0.68 * exp(-11.0 * behind) + 0.32 * (1.0 - smoothstep(0.0, 0.8, behind))) *
                     smoothstep(0.0, 0.4 * face, through);
  const float litter = 0.05 * (1.0 - smoothstep(0.5, 2.2, room));
  return Surf(rise * vec3(vigour * profile - 0.15 * saturate(room), vigour * rate * crowding),
              zone * max(broken * wake * (0.5 + 0.5 * vigour), litter));
}

float wave_height(Calm calm, float footprint) {
  return swell_at(calm, footprint).level.x + surf_at(calm, vec2(0.0)).level.x;
}

/// What the waves add to water whose calm surface is at `level`, and which is `depth` deep there,
/// if no land shelters it. Waves that are shorter than a few times `footprint` are left out.
float wave_height(vec2 place, float level, float depth, float footprint) {
  return wave_height(Calm(place, level, depth, sea_share(level)), footprint);
}

#endif

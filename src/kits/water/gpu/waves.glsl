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

/// The waves of open water, which give way to the surf as it shoals.
Swell swell_at(vec2 place, float level, float depth, float footprint) {
  const float sea = sea_share(level);
  const float room = depth / max(waves.height, 1e-6);
  const vec3 gains = smoothstep(vec3(0.5, 0.2, 0.0), vec3(6.0, 3.0, 1.2), vec3(room)) *
                     mix(vec3(0.0, 0.15, 1.0) * waves.inland, vec3(1.0), sea);
  const Swell first = layer_at(long_waves, waves.layers[0], place, gains.x, footprint);
  // The shorter layers are bent by what is far longer than their tiles, which hides their repeats.
  const vec2 bend = swell(place * length(waves.layers[1].xy) * 0.6, 91U).yz;
  const vec2 bent = place + bend * 0.04 / length(waves.layers[1].xy);
  const Swell second = layer_at(middle_waves, waves.layers[1], bent, gains.y, footprint);
  const Swell third = layer_at(short_waves, waves.layers[2], bent, gains.z, footprint);
  return Swell(first.level + second.level + third.level,
               first.lost_slopes + second.lost_slopes + third.lost_slopes,
               0.62 * second.breaking + 0.3 * first.breaking + 0.22 * third.breaking);
}

struct Surf {
  float height;
  float foam;
};

/// Breakers follow the contours of the bed, and crowd together as the shallows slow them.
Surf surf_at(vec2 place, float level, float depth) {
  const float tallest = max(waves.surf, 1e-6);
  const float room = depth / tallest;
  const vec2 along = place / (20.0 + 45.0 * tallest);
  const float count =
      1.7 * sqrt(max(room + 0.5, 0.0)) + waves.surf_count + 0.55 * swell(along, 92U).x + 8.0;
  // From the trough before a breaker to the one after it.
  const float through = fract(count);
  const float vigour = saturate(0.65 + 1.1 * swell(1.3 * along, 93U + (uint(count) & 7U)).x);

  const float face = mix(0.1, 0.45, smoothstep(1.0, 5.0, room));
  const float front = smoothstep(0.0, face, through);
  const float back = 1.0 - smoothstep(0.0, 1.0, sqrt(max(through - face, 0.0) / (1.0 - face)));
  const float zone = sea_share(level) * smoothstep(-2.0 * run_up, -run_up, room) *
                     (1.0 - smoothstep(3.0, 8.0, room));
  const float rise = tallest * vigour * clamp(run_up + 0.3 * room, run_up, 0.75);

  const float broken = 1.0 - smoothstep(0.7, 1.3, room / (0.3 + 2.2 * vigour));
  const float wake = smoothstep(0.0, 0.5 * face, through) * exp(-3.5 * max(through - face, 0.0)) *
                     (1.0 - smoothstep(0.7, 1.0, through));
  const float litter = 0.22 * (1.0 - smoothstep(0.5, 2.2, room));
  return Surf(zone * rise * (front * back - 0.25 * saturate(room)),
              zone * max(broken * wake * (0.55 + 0.45 * vigour), litter));
}

/// What the waves add to water whose calm surface is at `level`, and which is `depth` deep there.
/// Waves that are shorter than a few times `footprint` are left out. All are in metres.
float wave_height(vec2 place, float level, float depth, float footprint) {
  return swell_at(place, level, depth, footprint).level.x + surf_at(place, level, depth).height;
}

#endif

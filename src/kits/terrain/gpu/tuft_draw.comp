#version 460
// Draws one blade, sprig or stalk of a tuft (tufts.glsl).

#define LAND_BINDING 1
#include "kits/terrain/gpu/land.glsl"
#include "kits/terrain/gpu/mottle.glsl"
#include "kits/terrain/gpu/tufts.glsl"

layout(local_size_x = 64, local_size_y = 2) in;
layout(binding = 6) uniform sampler2D root_map;
layout(binding = 7) uniform sampler2D plant_map;
layout(binding = 8) uniform sampler2D lie_map;
layout(binding = 9, r32ui) uniform uimage2D color_words;
layout(binding = 10, r32ui) uniform uimage2D shape_words;
layout(push_constant) uniform Push {
  TuftGrid grid;
};

layout(constant_id = 0) const bool has_flowers = false;

/// A flower's head is this share of its stem.
const float head_length = 0.036;

/// Between them these keep a thread within a software device's limit on loops.
const int blade_pieces = 4;
const float widest_blade = 14.0;
const int longest_piece = 600;

struct Blade {
  vec3 root;  ///< From the eye, in the land's frame.
  vec3 rise;  ///< The way that it starts, at its full length.
  vec3 sag;   ///< How far its tip has come from that line.
  float width;
  float tip_width;  ///< As a share of that.
  float beading;    ///< How far its width comes and goes, as leaves and seeds make it.
  vec3 color;
  vec3 tip_color;
  vec3 normal;
  float head;  ///< The width of its flower, which has `tip_color`, or 0.
};

/// Gusts cross the ground as waves, and each blade also shakes by itself.
vec2 wind_at(vec2 place, float phase) {
  const vec2 way = land.wind_way;
  const float front = dot(place, way) * 0.55 + 3.0 * speckle(place / 6.0, 85U).x;
  const float gust = 0.55 + 0.45 * sin(front - 260.0 * land.cycle);
  const float shake = sin(1100.0 * land.cycle + tau * phase);
  return land.wind * gust * (0.6 * way + 0.12 * shake * vec2(-way.y, way.x));
}

Blade blade_of(vec4 root, vec4 plant, vec4 lie, float spacing, uint key) {
  const vec4 form = corner_rolls(key);
  const vec4 rolls = corner_rolls(key + 1U);
  const vec2 outward = vec2(cos(tau * form.x), sin(tau * form.x));
  const float range = length(root.xyz);
  const vec2 foot =
      outward * form.y *
      (0.05 + min(0.5 * grid.girth * spacing, 0.012 * grid.girth * grid.girth * range));
  const vec2 wind = wind_at(land.eye.xz + root.xz, rolls.w);

  Blade blade;
  blade.root = root.xyz + vec3(foot.x, 0.5 * dot(foot, lie.xy) - 0.01, foot.y);
  blade.color = plant.rgb * (1.0 + 0.7 * rolls.x);
  float height = root.w * (0.5 + 0.7 * form.z);
  float splay = 0.1 + 0.6 * form.y;
  float droop = 0.15 + 0.8 * form.w * form.w;
  float give = 1.0;
  blade.head = 0.0;
  if (plant.w == heather_kind) {
    height = root.w * (0.7 + 0.35 * form.z);
    splay = 0.2 + 0.8 * form.y;
    droop = -0.15;
    give = 0.12;
    blade.width = 0.0075;
    blade.tip_width = 0.8;
    blade.beading = 0.8;
    blade.tip_color = blade.color * (rolls.y < 0.7 ? vec3(1.65, 1.25, 1.6) : vec3(1.2, 1.35, 0.9));
  } else if (plant.w == rush_kind) {
    splay *= 0.5;
    droop *= 0.15;
    give = 0.4;
    blade.width = 0.004;
    blade.tip_width = 0.4;
    blade.beading = 0.0;
    blade.tip_color = blade.color * vec3(2.0, 1.1, 1.0);
  } else if (has_flowers && plant.w == flower_kind) {
    // A few stems bear flowers, and the rest are their leaves.
    const bool is_stem = rolls.y < 0.22;
    height *= is_stem ? 1.25 : 0.6;
    splay *= 0.6;
    droop *= is_stem ? 0.2 : 1.0;
    blade.width = is_stem ? 0.002 : 0.007;
    blade.tip_width = is_stem ? 1.0 : 0.15;
    blade.beading = 0.0;
    blade.head = is_stem ? 0.016 + 0.012 * rolls.x : 0.0;
    blade.color = vec3(0.07, 0.125, 0.028) * (1.0 + 0.7 * rolls.x);
    blade.tip_color = is_stem ? plant.rgb : blade.color;
  } else {
    // A few blades are dead, and a few are tall stalks in seed.
    const bool is_stalk = rolls.y < 0.025;
    const vec3 straw = vec3(0.4, 0.31, 0.15);
    height *= is_stalk ? 1.9 : 1.0;
    splay *= is_stalk ? 0.3 : 1.0;
    droop *= is_stalk ? 0.3 : 1.0;
    blade.width = is_stalk ? 0.0022 : 0.0045;
    blade.tip_width = is_stalk ? 2.0 : 0.15;
    blade.beading = is_stalk ? 0.6 : 0.0;
    blade.color = mix(blade.color, straw, rolls.y < 0.04 + 0.14 * land.autumn ? 0.6 : 0.0);
    blade.tip_color = mix(blade.color * 1.15, straw, 0.3 * land.autumn * rolls.z);
  }
  const vec2 bend = outward * droop + wind * give;
  blade.rise = height * normalize(vec3(outward * splay - 0.6 * lie.xy, 1.0).xzy);
  blade.sag = height * vec3(bend.x, -0.45 * dot(bend, bend), bend.y) * 0.75;

  // A leaf is thin, so whichever side the sun is on shows through.
  const vec3 to_sun = own_direction(view.sun_direction);
  const float turn = tau * rolls.z;
  vec3 facing = vec3(cos(turn), 0.0, sin(turn));
  facing *= dot(facing, to_sun) < 0.0 && rolls.w < 0.6 ? -1.0 : 1.0;
  blade.normal = local_direction(normalize(normal_of(vec3(0.0, lie.xy)) + 0.45 * facing));
  return blade;
}

/// A point of a blade: its pixel, and its depth.
vec3 blade_point(Blade blade, float along) {
  const vec3 position =
      view.eye + local_direction(blade.root + (blade.rise + blade.sag * along) * along);
  return vec3(uv_of(position) * vec2(imageSize(color_words)), depth_of(position));
}

void plot(ivec2 pixel, uint color_word, uint shape_word) {
  if (all(lessThan(uvec2(pixel), uvec2(imageSize(color_words))))) {
    imageAtomicMax(color_words, pixel, color_word);
    imageAtomicMax(shape_words, pixel, shape_word);
  }
}

/// Steps along the longer axis of a straight piece, and fills across the other.
void draw_piece(Blade blade, vec3 from, vec3 to, vec2 alongs, float thickness) {
  const bool is_upright = abs(to.y - from.y) >= abs(to.x - from.x);
  const vec2 start = is_upright ? from.yx : from.xy;
  const vec2 run = (is_upright ? to.yx : to.xy) - start;
  const int limit = imageSize(color_words)[int(is_upright)];
  const int first = max(int(ceil(min(start.x, start.x + run.x) - 0.5)), 0);
  const int end =
      min(min(int(ceil(max(start.x, start.x + run.x) - 0.5)), limit), first + longest_piece);
  const uint normal = normal_bits(blade.normal);
  for (int line = first; line < end; ++line) {
    const float share = (float(line) + 0.5 - start.x) / run.x;
    const float along = mix(alongs.x, alongs.y, share);
    const float depth = mix(from.z, to.z, share);
    const float beads = blade.beading * sin(along * 61.0 + blade.rise.x * 900.0) * along;
    float metres =
        blade.width * grid.girth * mix(1.0, blade.tip_width, along * along) * (1.0 + beads);
    float tip = smoothstep(0.45, 1.0, along);
    if (has_flowers && blade.head > 0.0) {
      const float from_middle = 2.0 * (1.0 - along) / head_length - 1.0;
      metres = max(metres, blade.head * sqrt(saturate(1.0 - from_middle * from_middle)));
      tip = float(from_middle < 1.0);
    }
    const float half_width =
        0.5 * thickness * clamp(metres / (depth * land.pixel_spread), 0.75, widest_blade);
    const float middle = start.y + run.y * share - 0.5;
    const uint nearness = nearness_bits(depth);
    const uint color = nearness | color_bits(mix(blade.color, blade.tip_color, tip));
    const uint shape = nearness | shade_bits(0.6 + 0.55 * along) | normal;
    for (int across = int(ceil(middle - half_width)); float(across) < middle + half_width;
         ++across) {
      plot(is_upright ? ivec2(across, line) : ivec2(line, across), color, shape);
    }
  }
}

void main() {
  const ivec2 thread = ivec2(gl_GlobalInvocationID.xy);
  const ivec2 texel = ivec2(thread.x / grid.blades, thread.y);
  if (any(greaterThanEqual(texel, textureSize(root_map, 0)))) {
    return;
  }
  const vec4 root = texelFetch(root_map, texel, 0);
  if (root.w <= 0.0) {
    return;
  }
  const vec4 lie = texelFetch(lie_map, texel, 0);
  const float spacing = grid.spacing * exp2(float(texel.y / grid.side));
  const Blade blade = blade_of(root, texelFetch(plant_map, texel, 0), lie, spacing,
                               hash(uint(lie.w), uint(thread.x % grid.blades)));
  vec3 from = blade_point(blade, 0.0);
  for (int piece = 0; piece < blade_pieces; ++piece) {
    const vec2 alongs = vec2(piece, piece + 1) / float(blade_pieces);
    const vec3 to = blade_point(blade, alongs.y);
    if (min(from.z, to.z) > nearest_blade) {
      draw_piece(blade, from, to, alongs, lie.z);
    }
    from = to;
  }
}

#version 460
// Decides what grows on each square round the eye. The tiers lie one under another in the images.

#define LAND_BINDING 1
#define SEDIMENT_BINDING 9
#define CANOPY_BINDING 10
#include "kits/terrain/gpu/forest_floor.glsl"
#include "kits/terrain/gpu/sediment.glsl"
#include "kits/terrain/gpu/tufts.glsl"
#include "render/pixel_kernel.glsl"

layout(binding = 6) uniform writeonly image2D root_image;   ///< From the eye, and its height.
layout(binding = 7) uniform writeonly image2D plant_image;  ///< Its colour and its kind.
layout(binding = 8)
    uniform writeonly image2D lie_image;  ///< Its lie as a slope, its vigour and its seed.
layout(push_constant) uniform Push {
  TuftGrid grid;
};

bool is_in_view(vec3 offset, float radius) {
  const vec3 local = local_direction(offset);
  const float depth = dot(local, view.forward) + radius;
  return abs(dot(local, view.right)) < depth * view.tan_half_width + radius &&
         abs(dot(local, view.up)) < depth * view.tan_half_height + radius;
}

/// Plants grow in bushes and tussocks, and lean away from the middle of each.
struct Clump {
  vec2 outward;    ///< Of length 1 at its rim.
  float fullness;  ///< 1 in the middle, and 0 outside.
  vec2 rolls;
};

Clump clump_at(vec2 place, float spacing, uint seed) {
  const vec2 point = place / spacing;
  Clump clump = Clump(vec2(0.0), 0.0, vec2(0.5));
  for (int index = 0; index < 4; ++index) {
    const vec2 cell = floor(point - 0.5) + vec2(index & 1, index >> 1);
    const vec4 rolls = corner_rolls(cell_key(cell, seed));
    const vec2 outward = (point - cell - 0.1 - 0.8 * rolls.xy) / (0.3 + 0.36 * rolls.z);
    const float fullness = sqrt(saturate(1.0 - dot(outward, outward))) * (0.55 + 0.45 * rolls.z);
    if (fullness > clump.fullness) {
      clump = Clump(outward, fullness, vec2(rolls.w, fract(11.0 * rolls.w)));
    }
  }
  return clump;
}

void main() {
  const ivec2 texel = this_pixel();
  if (is_outside(texel, imageSize(root_image))) {
    return;
  }
  imageStore(root_image, texel, vec4(0.0));
  const int tier = texel.y / grid.side;
  const float spacing = grid.spacing * exp2(float(tier));
  const vec2 cell = floor(land.eye.xz / spacing) + vec2(texel % grid.side - grid.side / 2);
  const uint key = cell_key(cell, 81U + uint(tier));
  const vec4 site = corner_rolls(key);
  const vec4 rolls = corner_rolls(key + 1U);
  const vec2 place = (cell + site.xy) * spacing;

  // Each tuft has its own range, and thins away as it comes to that.
  const float reach = 0.5 * spacing * float(grid.side - 2) * (0.55 + 0.45 * site.z);
  const vec2 level_offset = place - land.eye.xz;
  const vec3 rough_offset = vec3(level_offset, coarse_height(place, 0.0) - land.eye.y).xzy;
  if (length(level_offset) > reach || !is_in_view(rough_offset, 2.0 + land.sheets[0].cell * 0.6)) {
    return;
  }
  Habitat here = habitat_at(place, vec3(0.0, 1.0, 0.0), 0.0);
  here.forest = unplanted(here.forest, place);
  const Understorey under =
      is_planted ? understorey_at(here) : Understorey(0.0, 0.0, 0.0, 0.0, 0.0);
  const vec3 offset = vec3(level_offset, here.level.x - land.eye.y).xzy;
  const float vigour = saturate(4.0 * (1.0 - length(offset) / reach));
  const Barren barren = barren_at(here);
  const float bare =
      max(max(0.97 * max(barren.scree, barren.shingle), barren.rock),
          max(barren.snow, max(here.built, 1.0 - saturate(10.0 * here.above_water))));
  if (vigour == 0.0 || site.w <= max(bare, sediment_at(here).cover) ||
      !is_in_view(offset, 0.9 + spacing)) {
    return;
  }

  // A few tussocks of wood grass are left in the gloom, most of them on moss.
  if (is_planted && site.w <= max(under.litter * (0.99 - 0.13 * under.moss), under.trodden)) {
    return;
  }

  Sward sward = sward_at(here);
  if (is_planted) {
    sward.height *= (1.0 + 0.35 * under.glade) * (1.0 - 0.3 * under.litter - 0.7 * under.trodden);
    sward.grass = mix(sward.grass, 1.2 * moss_color(here.mottle), 0.7 * under.litter);
  }
  const Clump bush = clump_at(place, 0.85, 78U);
  const bool is_heather =
      bush.fullness > 0.0 && bush.rolls.x < sward.heather + 0.04 * (1.0 - meadow);
  const Clump clump = is_heather ? bush : clump_at(place, 0.42, 79U);
  const bool is_rush = !is_heather && clump.fullness > 0.4 && clump.rolls.x < 0.5 * sward.rushes;
  float kind = is_heather ? heather_kind : (is_rush ? rush_kind : grass_kind);
  const float tussock = clump.fullness * clump.rolls.y * clump.rolls.y;
  float height = sward.height * (0.5 + 0.3 * rolls.y + 1.5 * tussock);
  height = is_heather ? (0.08 + 0.3 * clump.fullness) * min(5.0 * sward.height + 0.2, 1.0) : height;
  height = is_rush ? 0.45 + 0.3 * rolls.y : height;
  const vec2 lie = here.level.yz - clump.outward * (is_heather ? 0.9 : 0.3 + tussock);

  vec3 color = is_heather ? heather_color(here.mottle, clump.rolls.y - 0.4) : sward.grass;
  color *= is_heather ? vec3(0.6 + 0.7 * clump.fullness) : 1.0 + vec3(0.6, 0.35, 0.4) * tussock;
  color *= (1.12 - 0.4 * land.wetness) * (1.0 - 0.5 * here.forest);
  color *= exp2(0.5 * (rolls.z - 0.5) + vec3(0.4, 0.0, 0.1) * (rolls.w - 0.5));
  if (meadow > 0.0 && kind == grass_kind) {
    const vec4 luck = corner_rolls(key + 2U);
    const vec4 flowers = flowers_at(here.mottle, luck.x);
    const float open = (1.0 - under.litter) * (1.0 - 0.8 * here.farmed) * (1.0 - land.autumn);
    if (luck.y < 0.16 * flowers.a * meadow_share(here) * open) {
      kind = flower_kind;
      color = flowers.rgb;
      height = 1.15 * sward.height + 0.1;
    }
  }

  imageStore(root_image, texel, vec4(offset, max(height, 0.0) * land.grass));
  imageStore(plant_image, texel, vec4(color, kind));
  imageStore(lie_image, texel, vec4(lie, vigour, float(corner_bits(key) >> 8U)));
}

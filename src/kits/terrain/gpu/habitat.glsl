// What lies and grows at a place. The ground's colour and the tufts on it both come from here.
#ifndef CANTRIP_KITS_TERRAIN_GPU_HABITAT_GLSL
#define CANTRIP_KITS_TERRAIN_GPU_HABITAT_GLSL

#include "kits/terrain/gpu/land.glsl"
#include "kits/terrain/gpu/mottle.glsl"

/// From moor at 0 to meadow at 1.
layout(constant_id = 1) const float meadow = 0.0;

struct Habitat {
  vec2 place;
  float footprint;
  vec3 level;
  vec3 coarse_level;  ///< Of the grid alone.
  float ruggedness;
  float crags;
  float wetness;
  float bulge;  ///< From -1 in a gully to 1 on a ridge.
  float forest;
  float farmed;
  float cleared;
  float built;
  float above_water;
  Mottle mottle;
};

/// Where cells are smaller than a pixel, the slope comes from the mips.
vec2 filtered_slope(vec2 place, Bedrock bedrock, float footprint) {
  const float share = saturate(footprint / bedrock.cell - 1.0);
  if (share == 0.0) {
    return bedrock.level.yz;
  }
  const vec2 step = vec2(0.5 * footprint, 0.0);
  const vec3 heights = vec3(coarse_height(place - step.xx, footprint),
                            coarse_height(place + vec2(step.x, -step.x), footprint),
                            coarse_height(place + vec2(-step.x, step.x), footprint));
  return mix(bedrock.level.yz, (heights.yz - heights.x) / footprint, share);
}

/// `width` is that of a pixel which faces `to_eye`, and 0 asks for every detail.
Habitat habitat_at(vec2 place, vec3 to_eye, float width) {
  const SheetPlace at = sheet_place(place);
  const vec4 soil = land_sample(land_soil, at, width);
  const vec4 use = land_sample(land_use, at, width);
  Bedrock bedrock = bedrock_at(at, soil);
  // A pixel is stretched along the view. The mean of its two sides blurs least for its aliasing.
  const float facing = max(abs(dot(normal_of(bedrock.level), to_eye)), 0.12);
  const float footprint = max(width * inversesqrt(facing), 1e-3);
  bedrock.level.yz = filtered_slope(place, bedrock, footprint);
  const vec3 level = finished_level(place, bedrock, 1.6 * footprint);
  const float water = sheet_sample(land_water, at.sheet, at.within, 0.0).x;
  return Habitat(place, footprint, level, bedrock.level, soil.x, soil.y, soil.z, 2.0 * soil.w - 1.0,
                 use.x, use.y, use.z, use.w, level.x - water, mottle_at(place, footprint));
}

/// The shares of a place at which nothing grows. Each lies over those before it.
struct Barren {
  float scree;
  float shingle;
  float rock;
  float snow;
};

/// From 0 in the glens to 1 where it is too cold for much to grow.
float exposure_of(Habitat here) {
  const float band = clamp(0.55 * land.snow_line, 100.0, 900.0);
  return smoothstep(-band, 0.1 * band,
                    here.level.x - land.snow_line + 0.2 * band * here.mottle.broad.w);
}

Barren barren_at(Habitat here) {
  const Mottle mottle = here.mottle;
  const float steepness = length(here.level.yz);
  const float fall = length(here.coarse_level.yz);
  const float exposure = exposure_of(here);

  const float rock =
      steepness - 1.12 + 0.25 * exposure + 0.16 * here.bulge * here.ruggedness +
      here.ruggedness * (0.5 * mottle.middle.w + 0.35 * mottle.fine.w + 0.2 * mottle.broad.z);
  const float scree = min(fall, 0.7) - 1.05 + 0.45 * exposure - 0.3 * here.bulge +
                      0.25 * here.wetness + 0.4 * mottle.broad.z + 0.16 * mottle.middle.z +
                      0.12 * mottle.fine.z;
  const float shingle = 0.12 - here.above_water + 0.6 * mottle.middle.y + 0.2 * mottle.fine.y;
  // Snow lingers in gullies and on slopes that face north, and slides off what is steep.
  const float snow = (here.level.x - land.snow_line) / 260.0 - 0.55 * here.bulge +
                     0.3 * here.wetness + 0.25 * here.coarse_level.z - 0.5 * max(fall - 0.6, 0.0) +
                     0.3 * mottle.broad.y + 0.55 * mottle.middle.x + 0.25 * mottle.fine.x;
  return Barren(
      patch_of(scree, 0.03, mottle) * saturate(3.0 * here.ruggedness),
      smoothstep(-0.1, 0.1, shingle), smoothstep(-0.07, 0.07, rock),
      smoothstep(-0.1, 0.1, snow) *
          (1.0 - smoothstep(1.2, 1.5,
                            0.5 * (steepness + fall) + 1.1 * mottle.middle.w + 0.35 * here.bulge)));
}

/// A town's field at a place.
struct Plot {
  vec4 rolls;
  float wall;
  float track;
  float across;  ///< In metres, across its furrows.
};

float line_cover(float distance, float half_width, float footprint) {
  const float width = max(half_width, 0.6 * footprint);
  return saturate((width - distance) / (0.3 * width + 0.5 * footprint) + 0.5) * half_width / width;
}

/// Fields lie in bent strips, with a track along every third.
Plot plot_at(vec2 place, float footprint) {
  const vec2 size = vec2(64.0, 92.0);
  const vec2 bent = mat2(0.9, 0.44, -0.44, 0.9) * place + 48.0 * speckle(place / 210.0, 21U).xy +
                    9.0 * speckle(place / 55.0, 20U).xy;
  const float strip = floor(bent.x / size.x);
  const vec4 strip_rolls = corner_rolls(cell_key(vec2(strip, 0.0), 22U));
  const float length_of_field = size.y * (0.45 + 1.4 * strip_rolls.x);
  const float along =
      (bent.y + bent.x * 0.4 * (strip_rolls.z - 0.5)) / length_of_field + strip_rolls.y;
  const float to_end = abs(along - round(along)) * length_of_field;
  const float to_side = abs(bent.x - round(bent.x / size.x) * size.x);
  const float to_track = abs(bent.x - 3.2 - round(bent.x / (3.0 * size.x)) * 3.0 * size.x);
  return Plot(corner_rolls(cell_key(vec2(strip, floor(along)), 23U)),
              line_cover(min(to_end, to_side), 1.1, footprint),
              line_cover(to_track, 1.7, footprint), bent.x);
}

struct Sward {
  vec3 grass;  ///< Its colour.
  float heather;
  float rushes;
  float height;  ///< Of its grass, in metres.
};

vec3 seasonal(vec3 summer, vec3 autumn, float lag) {
  return mix(summer, autumn, saturate(1.5 * land.autumn - 0.25 + lag));
}

vec3 heather_color(Mottle mottle, float flowering) {
  const vec3 bloom = vec3(0.1, 0.058, 0.064);
  const vec3 leaf = seasonal(vec3(0.045, 0.052, 0.026), vec3(0.068, 0.047, 0.029), mottle.middle.y);
  return mix(leaf, bloom,
             0.7 * smoothstep(-0.15, 0.7, 0.6 * mottle.broad.w + mottle.middle.z + flowering));
}

void farm(Habitat here, inout Sward sward) {
  const Plot plot = plot_at(here.place, here.footprint);
  const float tilled = smoothstep(0.0, 0.1, here.farmed - 0.1 - 0.9 * plot.rolls.z) *
                       smoothstep(0.8, 1.6, here.above_water);
  const vec3 pasture = mix(vec3(0.062, 0.1, 0.032), vec3(0.12, 0.14, 0.046), plot.rolls.x);
  const vec3 hay = mix(vec3(0.16, 0.145, 0.062), vec3(0.21, 0.165, 0.08), plot.rolls.x);
  const float swathes = sin(plot.across * 2.1) * resolved(1.5, here.footprint);
  vec3 color = plot.rolls.y < 0.72 ? pasture : hay * (1.0 + 0.1 * swathes);
  color = mix(color, sward.grass, 0.3 * plot.rolls.w) * (1.0 + 0.3 * here.mottle.middle.x);
  color = mix(color, vec3(0.03, 0.036, 0.022), plot.wall);
  color = mix(color, vec3(0.2, 0.175, 0.135), plot.track);
  sward =
      Sward(mix(sward.grass, color, tilled), mix(sward.heather, plot.wall, tilled),
            sward.rushes * (1.0 - tilled), mix(sward.height, 0.13 * (1.0 - plot.track), tilled));
}

/// Meadow gives way to moor toward the snow.
float meadow_share(Habitat here) {
  return meadow * (1.0 - smoothstep(0.35, 0.95, exposure_of(here)));
}

/// Flowers grow in drifts, each mostly of one kind. This is their colour, and how thick they stand.
vec4 flowers_at(Mottle mottle, float roll) {
  const vec3 buttercup = vec3(0.6, 0.45, 0.02);
  const vec3 daisy = vec3(0.6, 0.6, 0.54);
  const vec3 knapweed = vec3(0.3, 0.12, 0.42);
  const float kind = mottle.middle.y + 0.9 * (roll - 0.5);
  return vec4(
      kind < -0.02 ? buttercup : (kind < 0.36 ? daisy : knapweed),
      smoothstep(-0.25, 0.55, mottle.middle.w + 0.7 * mottle.fine.z + 0.4 * mottle.broad.x));
}

/// Deep grass, which is greenest in hollows and goes to seed on dry banks.
void grow_meadow(Habitat here, float wetness, inout Sward sward) {
  const Mottle mottle = here.mottle;
  const float dryness = 0.25 * here.bulge - 0.6 * wetness + 0.7 * mottle.broad.y +
                        0.8 * mottle.middle.x + 0.3 * mottle.fine.y;
  const vec3 lush = seasonal(vec3(0.05, 0.1, 0.02), vec3(0.095, 0.115, 0.03), mottle.middle.w);
  const vec3 ripe = seasonal(vec3(0.1, 0.142, 0.03), vec3(0.2, 0.17, 0.06), mottle.broad.x);
  vec3 color = mix(lush, ripe, patch_of(dryness + 0.15, 0.45, mottle));
  color = mix(color, vec3(0.18, 0.165, 0.066), 0.6 * patch_of(dryness - 0.5, 0.25, mottle));
  color *= 1.0 + 0.4 * mottle.fine.w + 0.3 * mottle.middle.z;
  const float height = 0.27 * (1.0 - 0.45 * here.cleared) * (1.0 + mottle.fine.x + mottle.middle.z);
  const float share = meadow_share(here);
  sward = Sward(mix(sward.grass, color, share), sward.heather * (1.0 - share),
                sward.rushes * (1.0 - 0.5 * share), mix(sward.height, height, share));
}

Sward sward_at(Habitat here) {
  const Mottle mottle = here.mottle;
  const float fall = length(here.coarse_level.yz);
  const float exposure = exposure_of(here);
  const float wetness = here.wetness + 0.5 * (land.wetness - 0.3);

  // Moor grass and deer grass, which turn straw and rust, with greener turf where water runs.
  const vec3 straw =
      seasonal(vec3(0.11, 0.125, 0.048), vec3(0.195, 0.145, 0.066), 0.6 * mottle.broad.x);
  const vec3 rust =
      seasonal(vec3(0.088, 0.095, 0.036), vec3(0.14, 0.08, 0.038), 0.6 * mottle.broad.y);
  const vec3 turf = seasonal(vec3(0.058, 0.092, 0.03), vec3(0.088, 0.093, 0.036), mottle.middle.w);
  vec3 color = mix(
      straw, rust,
      patch_of(mottle.broad.y + 0.7 * mottle.middle.y + 0.3 * mottle.fine.y - 0.05, 0.3, mottle));
  const float lush = 0.9 * wetness - 0.3 * here.bulge - 0.3 - 0.4 * exposure +
                     0.6 * mottle.broad.z + 0.55 * mottle.middle.z + 0.35 * mottle.fine.z +
                     0.15 * here.cleared;
  const float green = patch_of(lush, 0.35, mottle);
  color = mix(color, turf, green);
  color = mix(color, vec3(0.135, 0.12, 0.065), 0.6 * exposure);

  const float dry = 0.4 * here.forest + 0.4 * here.bulge - 0.55 * wetness + 0.5 * min(fall, 0.45) -
                    0.13 - 0.55 * exposure * exposure - 0.35 * here.cleared -
                    0.5 * (1.0 - saturate(2.0 * here.ruggedness));
  const float heather = patch_of(
      dry + 0.75 * mottle.broad.x + 0.8 * mottle.middle.x + 0.55 * mottle.fine.x, 0.1, mottle);
  const float rushes =
      patch_of(wetness - 0.75 + 0.6 * mottle.middle.w + 0.7 * mottle.fine.w, 0.03, mottle) *
      (1.0 - smoothstep(0.15, 0.35, fall)) * (1.0 - here.cleared);
  color = mix(color, vec3(0.05, 0.06, 0.022), 0.7 * rushes);

  color *= 1.0 + 0.55 * mottle.fine.y + 0.4 * mottle.middle.w;

  const float height = mix(0.25, 0.14, green) * (1.0 - 0.6 * exposure) * (1.0 - 0.5 * here.cleared);
  Sward sward = Sward(color, heather, rushes, height * (1.0 + 1.3 * mottle.fine.x));
  if (meadow > 0.0) {
    grow_meadow(here, wetness, sward);
  }
  if (here.farmed > 0.0) {
    farm(here, sward);
  }
  return sward;
}

#endif

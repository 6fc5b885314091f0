// The surface of the ground: its sward, and then whatever lies over that.
#ifndef CANTRIP_KITS_TERRAIN_GPU_LAND_MATERIAL_GLSL
#define CANTRIP_KITS_TERRAIN_GPU_LAND_MATERIAL_GLSL

#include "kits/terrain/gpu/forest.glsl"
#include "kits/terrain/gpu/forest_floor.glsl"
#include "kits/terrain/gpu/land_masonry.glsl"
#include "kits/terrain/gpu/sediment.glsl"
#include "render/gbuffer.glsl"

void lay_over(inout Surface surface, float share, vec3 albedo, vec3 normal, float roughness) {
  surface.albedo = mix(surface.albedo, albedo, share);
  surface.normal = mix(surface.normal, normal, share);
  surface.roughness = mix(surface.roughness, roughness, share);
}

vec3 leaning(vec3 normal, vec2 lean) {
  return normalize(normal + vec3(lean.x, 0.0, lean.y));
}

Surface sward_surface(Habitat here, vec3 normal, vec3 to_eye) {
  const Sward sward = sward_at(here);
  // The mat of moss and dead stalks that shows between the tufts.
  const vec4 thatch = mottle_band(here.place, 0.1, 3, here.footprint, 14U);
  const vec3 heather =
      heather_color(here.mottle, 0.7 * here.mottle.fine.z) * (1.0 + 0.7 * here.mottle.fine.y);
  const vec3 color = mix(sward.grass, heather, 0.88 * sward.heather) *
                     exp2(1.5 * thatch.x + vec3(0.5, 0.0, 0.2) * thatch.y);
  const vec2 lean = 0.5 * thatch.zw + here.mottle.fine.zw * (0.3 + 0.4 * sward.heather);
  // What is seen of upright plants is the sides that face the eye.
  return Surface(color, 0.0, leaning(normal, lean + 0.12 * to_eye.xz), 1.0, vec3(0.0), 0.0, true);
}

/// Loose stones of three sizes, the larger over the smaller.
RockFace rubble(Habitat here, vec3 normal, float width) {
  float tone = 1.0 + 0.5 * here.mottle.middle.y + 0.6 * here.mottle.fine.y;
  vec2 lean = 0.7 * here.mottle.fine.zw;
  for (uint size = 0U; size < 3U; ++size) {
    const float share = resolved(0.5 * width, here.footprint);
    if (share > 0.0) {
      const vec2 point = rotation_by(float(size) + 0.4) * here.place / width;
      const vec2 bent = point + 0.3 * speckle(1.7 * point, 26U).xy;
      const vec4 rolls = corner_rolls(cell_key(floor(bent), 27U + size));
      const vec2 offset = (fract(bent) - 0.4 - 0.2 * rolls.xy) / (0.2 + 0.22 * rolls.z);
      const float out_from_middle = length(offset);
      const float presence = share * float(size == 0U || rolls.w < 0.6);
      const float inside = presence * (1.0 - smoothstep(0.9, 1.0, out_from_middle));
      tone *= 1.0 - 0.45 * presence * (1.0 - smoothstep(1.0, 1.35, out_from_middle));
      tone = mix(tone, 0.7 + 0.9 * fract(7.0 * rolls.w), inside);
      lean = mix(lean, offset * rotation_by(float(size) + 0.4) * out_from_middle + rolls.xy - 0.5,
                 inside);
    }
    width *= 2.7;
  }
  return RockFace(vec3(0.175, 0.16, 0.145) * tone, leaning(normal, 0.7 * lean));
}

void lay_forest(inout Surface surface, Habitat here, vec3 normal, vec3 point) {
  const Crown crown = crown_at(here.place, here.forest, here.footprint);
  const vec3 pine = mix(vec3(0.022, 0.038, 0.02), vec3(0.042, 0.058, 0.026), crown.rolls.x);
  const vec3 birch =
      seasonal(vec3(0.06, 0.095, 0.022), vec3(0.13, 0.098, 0.028), crown.rolls.y - 0.7);
  const float birches = smoothstep(0.85, 1.0,
                                   0.35 * crown.rolls.x + here.mottle.middle.y +
                                       here.mottle.broad.w + 0.85 - 0.35 * here.forest);
  // Boughs lie in tiers, with dark gaps between.
  const vec4 boughs = rock_grain(point * vec3(0.9, 1.7, 0.9), 62U) * resolved(0.9, here.footprint);
  vec3 hue = mix(pine, birch, birches);
  if (is_planted) {
    const vec3 planted = mix(canopy.dark_color, canopy.pale_color, 0.7 * birches);
    hue = mix(hue, planted * (0.9 + 0.5 * crown.rolls.x), canopy.likeness);
  }
  const vec3 leaves = hue * (0.35 + 1.3 * crown.rise) * exp2(1.6 * boughs.x);
  const float presence = canopy_presence(distance(point.xz, land.eye.xz));
  lay_over(surface, here.forest * 0.6, vec3(0.04, 0.04, 0.02), surface.normal, 1.0);
  lay_over(surface, crown.cover * saturate(3.0 * presence), leaves,
           leaning(normal, 1.3 * crown.outward + 0.4 * boughs.yw), 1.0);
}

void lay_forest_floor(inout Surface surface, Habitat here) {
  const Understorey under = understorey_at(here);
  if (under.litter > 0.0) {
    const RockFace litter = litter_face(here, under);
    lay_over(surface, under.litter, litter.albedo, litter.normal, 1.0);
  }
  const vec3 yard = vec3(0.15, 0.12, 0.08) * (1.0 + 0.8 * here.mottle.fine.y);
  lay_over(surface, 0.85 * under.trodden, yard, surface.normal, 1.0);
}

void lay_sediment(inout Surface surface, Habitat here, Sediment sediment, vec3 point) {
  const vec3 normal = normal_of(here.level);
  const mat2x3 plane = facing_plane(normal);
  const vec4 grit = mottle_band(point * plane, 0.22, 3, here.footprint, 70U);
  const RockFace sand = sand_face(here, grit);
  const RockFace earth = earth_face(here, grit, point);
  const RockFace gravel = gravel_face(here, point * plane, plane, sediment.earth);

  Surface bed = surface;
  lay_over(bed, 1.0, mud_color(here, grit), leaning(normal, 0.25 * here.mottle.fine.zw), 0.7);
  lay_over(bed, sediment.sand, sand.albedo, sand.normal, 0.9);
  lay_over(bed, sediment.earth, earth.albedo, earth.normal, 0.9);
  lay_over(bed, sediment.gravel, gravel.albedo, gravel.normal, 0.85);
  lay_over(surface, sediment.cover, bed.albedo, bed.normal, bed.roughness);
}

/// `width` is that of a pixel at this depth, in metres.
Surface land_surface(vec3 point, vec3 to_eye, float width) {
  Habitat here = habitat_at(point.xz, to_eye, width);
  here.forest = unplanted(here.forest, here.place);
  const Barren barren = barren_at(here);
  const vec3 normal = normal_of(here.level);
  Surface surface = sward_surface(here, normal, to_eye);
  if (is_planted) {
    lay_forest_floor(surface, here);
  }

  const float loose = max(barren.scree, barren.shingle);
  if (loose > 0.0) {
    const RockFace stones = rubble(here, normal, mix(0.11, 0.05, barren.shingle));
    lay_over(surface, loose, stones.albedo * (1.0 - 0.25 * barren.shingle), stones.normal, 0.85);
  }
  if (barren.rock > 0.0) {
    const RockFace rock = rock_face(point, normal, 26.0, here.footprint);
    lay_over(surface, barren.rock,
             rock.albedo * (0.7 - 0.3 * here.wetness + 0.6 * here.mottle.middle.y), rock.normal,
             0.8);
  }
  if (here.forest > 0.0) {
    lay_forest(surface, here, normal, point);
  }
  const Sediment sediment = sediment_at(here);
  if (sediment.cover > 0.0) {
    lay_sediment(surface, here, sediment, point);
  }
  if (here.built > 0.0) {
    const RockFace masonry = masonry_face(here);
    lay_over(surface, masonry_cover(here), masonry.albedo, masonry.normal, 0.85);
  }
  surface.albedo *= 1.12 - 0.4 * land.wetness;
  surface.roughness -= 0.3 * land.wetness * max(loose, barren.rock);

  const vec3 drifted =
      leaning(mix(normal, normal_of(here.coarse_level), 0.3), 0.3 * here.mottle.fine.xy);
  lay_over(surface, barren.snow * saturate(4.0 * here.above_water),
           vec3(0.7, 0.72, 0.76) * (1.0 + 0.12 * here.mottle.middle.y), drifted, 0.65);
  surface.albedo = clamp(surface.albedo, 0.0, 1.0);
  surface.normal = normalize(surface.normal);
  return surface;
}

#endif

// Broken rock: flake scars, beds, grain, cracks, worn edges and moss.
//
// A stone's facets are flat, so each takes a plane pattern along the stone's nearest axis. The
// patterns then part only at edges, where those of real rock do too.
#ifndef CANTRIP_RENDER_STONE_ROCK_GLSL
#define CANTRIP_RENDER_STONE_ROCK_GLSL

#include "render/cells.glsl"
#include "render/stone/stone_records.glsl"
#include "render/surface/material.glsl"

layout(constant_id = 2) const int detail = 2;

const float scar_size = 0.3;
const float sheets = 4.0;
const float beds_per_metre = 8.0;
const float crack_width = 0.008;
const float worn_width = 0.05;

/// A point of a facet, along the stone's own axes.
struct Facet {
  vec3 point;
  vec3 normal;
  mat2x3 plane;  ///< The axes of the pattern.
  vec2 spot;     ///< In the pattern, in metres.
  float footprint;
};

/// What the patterns add up to.
struct Skin {
  vec3 slope;   ///< Of the surface's height.
  float vein;   ///< The share of the second colour.
  float shade;  ///< Multiplies the colour.
  float lumps;  ///< Coarse noise, from 0 to 1.
  float pits;   ///< Finer noise, from 0 to 1.
  vec2 warp;
};

Facet facet_of(Stone stone, MaterialPoint point, float scale) {
  const vec3 own = to_own_axes(stone, point.position - stone.centre) / scale;
  const vec3 normal = to_own_axes(stone, point.normal);
  // The weights keep rounding from choosing the axis of a facet at exactly 45 degrees.
  const vec3 lean = abs(normal) * vec3(1.0, 1.03, 1.07);
  const bool is_level = lean.y > max(lean.x, lean.z);
  const mat2x3 plane = mat2x3(is_level || lean.z > lean.x ? vec3(1, 0, 0) : vec3(0, 0, 1),
                              is_level ? vec3(0, 0, 1) : vec3(0, 1, 0));
  const vec2 shift = vec2(stone.seed & 255U, (stone.seed >> 8U) & 255U) * 0.173;
  return Facet(own, normal, plane, own * plane + shift, point.footprint / scale);
}

/// Falls to 0 as a pattern of this size gets too fine for the pixels.
float resolved(Facet facet, float size) {
  return saturate(0.5 * size / facet.footprint - 0.5);
}

/// Noise with `frequency` features to the metre. Its slope is along the axes of `spot`, and is per
/// feature, so each octave tilts the surface as much as the next.
vec3 octave_of(vec2 spot, mat2 turn, float frequency) {
  const vec3 noise = value_noise_and_slope(turn * spot * frequency);
  return vec3(noise.x, noise.yz * turn);
}

Skin grained(Facet facet, StoneLook look) {
  const mat2 turn = golden_turn;
  const vec3 lumps = octave_of(facet.spot, mat2(1.0), 3.1);
  const vec3 knobs = octave_of(facet.spot + 0.03 * lumps.yz, turn, 8.3);
  const vec3 pits = octave_of(facet.spot + 0.012 * knobs.yz, turn * turn, 23.0);
  const float shown = look.grain * resolved(facet, 0.04);
  const float pitted = shown * smoothstep(0.2, 0.8, 1.0 - 0.5 * (lumps.x + knobs.x));
  vec2 slope = look.relief * (0.2 * lumps.yz + 0.16 * knobs.yz) + 0.42 * pitted * pits.yz;
  float shade = (0.8 + 0.4 * knobs.x) * (1.0 - pitted * smoothstep(0.45, 0.05, pits.x));
  if (detail > 0) {
    const vec3 grit = octave_of(facet.spot + 0.004 * pits.yz, turn * turn * turn, 71.0);
    const float fine = look.grain * resolved(facet, 0.014);
    slope += 0.2 * fine * grit.yz;
    shade *= 1.0 + 0.7 * fine * (grit.x - 0.5);
  }

  // Rock flakes off in sheets, which leaves steps along the contours of its height.
  const vec3 height = 0.72 * lumps + 0.21 * knobs + 0.07 * pits;
  const float sheet = fract(sheets * height.x);
  const float riser = smoothstep(0.0, 0.06, sheet) * smoothstep(0.26, 0.08, sheet);
  const float stepped = look.relief * resolved(facet, 0.05);
  slope += stepped * riser * 1.1 * height.yz / (length(height.yz) + 0.3);
  shade *= 1.0 - stepped * min(0.55 * riser, 0.5);

  const float vein = smoothstep(0.3, 0.75, height.x);
  return Skin(facet.plane * slope, 0.7 * vein, shade, lumps.x, mix(knobs.x, pits.x, 0.4),
              0.03 * lumps.yz + 0.016 * knobs.yz + 0.005 * pits.yz);
}

/// Each flake leaves a small facet of its own, with a ridge between it and the next.
void scar(inout Skin skin, Facet facet, StoneLook look) {
  const Cell flake = cell_at((facet.spot + 0.6 * skin.warp) * vec2(0.75, 1.2) / scar_size);
  const float ridge = 1.0 - smoothstep(0.0, 0.35, flake.edge);
  const float depth = look.relief * resolved(facet, 0.5 * scar_size);
  skin.slope += facet.plane * (1.2 * (flake.rolls - 0.5) + 0.4 * ridge * flake.outward) * depth;
  skin.shade *= 1.0 + depth * (0.14 * (flake.rolls.x - 0.5) + 0.3 * ridge * ridge * ridge - 0.08);
}

/// Beds lie nearly across the stone's Y. Hard ones stand out as ledges.
void bed(inout Skin skin, Facet facet, Stone stone, StoneLook look) {
  const vec2 dip = vec2((stone.seed >> 16U) & 15U, (stone.seed >> 20U) & 15U) / 40.0 - 0.19;
  const float level = facet.point.y + dot(dip, facet.point.xz) + 0.05 * skin.lumps;
  const vec3 beds = value_noise_and_slope(
      vec2(beds_per_metre * level + 0.25 * skin.pits, float(stone.seed >> 24U) + skin.lumps));
  const float strength = look.strata * resolved(facet, 1.0 / beds_per_metre);
  skin.vein = mix(skin.vein, 1.0 - smoothstep(0.25, 0.65, beds.x), 0.75 * strength);
  skin.slope.y += 0.7 * strength * beds.y * abs(beds.y);
}

/// How much of the pixel is crack in x, and how near it is to one in y.
vec2 crack(inout Skin skin, Facet facet, StoneLook look) {
  const Cell piece = cell_at((facet.spot + skin.warp) / look.crack_size + 11.0);
  // Cracks gather in patches, so that they branch, and thin out at their ends.
  const float sound = 0.75 * value_noise(0.8 * facet.spot / look.crack_size) + 0.25 * piece.border;
  const float open = saturate(3.0 * (1.3 * look.cracks - sound)) * (0.2 + 1.6 * skin.pits);
  const float away = piece.edge * look.crack_size;
  const float width = crack_width * open;
  const float blur = max(facet.footprint, 1e-4);
  const float near = open * exp(-away / (5.0 * crack_width));
  skin.slope -= facet.plane * piece.outward * near * 0.7;
  return vec2(saturate((width - away) / blur + 0.5) * saturate(2.0 * width / blur), near);
}

/// In metres. It is 0 all over a block's chamfers.
float edge_distance(Stone stone, vec4 place) {
  if (stone.form != stone_block && stone.form != stone_ashlar) {
    return place.w * min(stone.half_size.x, stone.half_size.z);
  }
  const vec3 inside = (1.0 - abs(place.xyz)) * stone.half_size;
  const float middle = least_of(max(inside, inside.yzx));
  return place.w > 0.0 ? min(middle, 2.0 * place.w * least_of(stone.half_size)) : 0.0;
}

/// Light that is caught in a joint, so it is uneven. An ashlar has it deep between the chamfers.
float seam_at(Stone stone, vec3 place, float from_edge, Skin skin) {
  const vec2 from_joints = (1.0 - abs(place.xy)) * stone.half_size.xy;
  const float away =
      stone.form == stone_ashlar ? 2.0 * min(from_joints.x, from_joints.y) : from_edge;
  return exp(-away / (0.4 * worn_width)) * smoothstep(0.2, 0.8, mix(skin.lumps, skin.pits, 0.4));
}

/// Light that washes in from one side, and fades across the stone.
float spill_on(Stone stone, vec3 place, vec3 normal) {
  const float strength = length(stone.spill);
  const vec3 toward = stone.spill / max(strength, 1e-6);
  const float nearness = saturate(0.5 + 0.5 * dot(place, toward));
  return strength * nearness * nearness * nearness * saturate(0.5 + 0.8 * dot(normal, toward));
}

Surface rock_surface(Stone stone, StoneLook look, MaterialPoint point) {
  // From here on, a metre is one of the layer before it was scaled.
  stone.half_size /= look.scale;
  look.crack_size /= look.scale;
  const Facet facet = facet_of(stone, point, look.scale);
  Skin skin = grained(facet, look);
  if (detail > 0) {
    scar(skin, facet, look);
  }
  bed(skin, facet, stone, look);
  const vec2 cracked = crack(skin, facet, look);

  const float from_edge = edge_distance(stone, point.coordinates);
  const float ragged =
      worn_width * (0.1 + 4.0 * skin.pits * skin.pits * skin.lumps) + facet.footprint;
  const float worn = look.wear * (1.0 - smoothstep(0.6 * ragged, ragged, from_edge));
  const vec3 rounded = normalize(point.coordinates.xyz * abs(point.coordinates.xyz) + 1e-5);
  const vec3 slope = skin.slope - facet.normal * dot(skin.slope, facet.normal);
  const vec3 own_normal = normalize(mix(facet.normal, rounded, 0.9 * worn) - slope);
  const vec3 normal = to_local_axes(stone, own_normal);

  const float damp = 0.45 * skin.lumps + 0.25 * skin.pits + 0.22 * normal.y + 0.2 * cracked.y;
  const float mossy = saturate(7.0 * (damp + look.moss - 0.95)) * saturate(20.0 * look.moss);
  vec3 albedo = mix(look.color, look.vein_color, skin.vein) * stone.tone * (1.0 + 0.6 * worn);
  albedo = mix(albedo, look.moss_color, mossy) * max(skin.shade, 0.0);
  albedo *= (1.0 - 0.85 * cracked.x) * (1.0 - 0.3 * saturate(cracked.y));

  const float seam = seam_at(stone, point.coordinates.xyz, from_edge, skin);
  const float washed = spill_on(stone, point.coordinates.xyz, own_normal);
  const float ember = 0.2 + 2.4 * skin.pits * skin.pits;
  const float direct =
      look.crack_glow * cracked.y * (ember * cracked.x + 0.1 * skin.shade * cracked.y);
  const vec3 caught = (look.seam_glow * seam + washed) * sqrt(albedo) * skin.shade;
  const float roughness = mix(look.roughness * (1.1 - 0.25 * skin.pits), 1.0, mossy);
  return Surface(min(albedo, 1.0), look.metallic * (1.0 - mossy), normal, min(roughness, 1.0),
                 look.glow_color * stone.glow * max(direct + caught, 0.0), 0.0, false);
}

#endif

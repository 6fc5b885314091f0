#ifndef CANTRIP_KITS_IMPOSTER_GPU_WOOD_VIEW_SHARED_H
#define CANTRIP_KITS_IMPOSTER_GPU_WOOD_VIEW_SHARED_H

#include "core/shared.h"

#ifdef __cplusplus
#define CANTRIP_IMPOSTER_BEGIN namespace cantrip::imposter {
#else
#define CANTRIP_IMPOSTER_BEGIN
#endif

CANTRIP_IMPOSTER_BEGIN

/// The camera, or one of the sun's cascades. Pixels have their centres at whole numbers.
struct Lens {
  /// Gives a pixel's x and y, and its nearness, each times w. Nearness is the near distance over
  /// the depth for the camera, and a cascade's own depth for the sun.
  mat4 pixel_from_local;

  /// Of a pixel's ray: the camera's eye, or the way of the sun's light across the whole cascade.
  vec3 ray_constant;
  float spread;  ///< The width of a pixel where w is 1, in metres.

  /// The other half of the ray, which is the sum of these times the pixel's x, its y and 1.
  vec4 ray_terms[3];

  ivec2 corner;  ///< In its image.
  ivec2 size;
};

const uint most_lenses = 4U;

/// One wood in one frame, for the camera or for the sun. "Own" space is its world's.
struct WoodView {
  Lens lenses[most_lenses];
  vec4 local_from_own;  ///< A quaternion.
  vec3 origin;          ///< Of local space, in own space.
  uint planting_count;
  vec3 origin_excess;  ///< What a float loses of that.
  uint list_capacity;
  vec4 wind_phases;  ///< Of gusts, trunks, boughs and leaves, in radians.
  vec2 wind;
  vec2 canopy_ranges;
  float switch_range;
  float switch_band;
  float mesh_error;
  float usual_span;
  float level_range;  ///< Beyond this, the ground curves away.
  float curvature;    ///< One over the planet's diameter.
  float grid;
  float cell;
  uint guise;
  uint culls;
  uint shows_levels;
  uint patch_capacity;
  uvec3 unused;
  uint is_crowded_with_meshes;  ///< Many plantings are meshes however far off they are.
};

// Guise's values, and Planting::joins_canopy.
const uint guise_by_range = 0U;
const uint guise_mesh = 1U;
const uint guise_imposter = 2U;
const uint guise_bits = 3U;
const uint joins_canopy_bit = 4U;

// Each of these is read as rows of four words.

struct PlantingRows {
  vec3 position;
  float scale;
  uvec2 rotation;         ///< Four signed halves.
  uint tint_and_flags;    ///< Three bytes of half its tint, and then the bits above.
  uint species_and_spin;  ///< The low half, and the high.
};

struct SpeciesRows {
  vec3 centre;  ///< Of its drum.
  float radius;
  float half_height;
  float flex;
  float layer;  ///< In the atlases, or -1.
  float is_sphere;
  vec3 level_errors;  ///< Of all but the first.
  float slack;        ///< The most that a wind of strength 1 moves a corner, besides by `flex`.
  uvec4 level_ends;   ///< Among its own facets.
  vec3 glow;
  uint first_facet;
};

struct CornerRows {
  vec3 position;
  uint motion;  ///< Bytes: sway, flutter, phase and openness.
  vec2 uv;
  uint normal;  ///< A point of the octahedron, as signed halves.
  uint color;   ///< Bytes of its square root.
};

/// What a byte of 255 stands for in a corner's sway and flutter, in metres.
const vec2 motion_scales = vec2(0.5F, 0.1F);

// A facet is one row: three corners, and then its finish, its colour swatch and these.
const uint facet_swatch_shift = 16U;
const uint facet_is_cut_out = 1U << 30U;
const uint facet_is_two_sided = 1U << 31U;

struct FinishRows {
  vec3 color;
  float roughness;
  vec3 emissive;
  float metallic;
  float translucency;
  float color_layer;
  float relief_layer;
  float keeps_normal;
};

// The lists of work.
const uint batch_list = 0U;  ///< Runs of one mesh's facets.
const uint card_list = 1U;   ///< Tiles of one imposter.
const uint patch_list = 2U;  ///< Tiles of one large facet.
const uint list_count = 3U;

/// The camera's wood is drawn from near to far in rounds, each culled by all before it. The
/// last round is the sun's.
const uint most_rounds = 4U;

struct Round {
  vec2 ranges;  ///< Of the plantings that it takes: from the first, up to the second.
  uint number;
  uint list;  ///< For a kernel that works through one.
};

/// What the kernels count, of which all but the lengths is the camera's. A list's length may pass
/// its capacity.
struct WoodTally {
  uint lengths[most_rounds * list_count];
  uint meshes;
  uint imposters;
  uint triangles_low;
  uint triangles_high;
};

/// The threads in a group of the kernels that draw.
const uint drawing_group = 64U;

/// The pixels along each side of a tile of an imposter.
const int card_tile = 32;

// The pyramid of what is farthest: the pixels along a side of its finest texel, and its mips.
const int pyramid_texel = 8;
const int pyramid_mips = 5;

/// A column of a facet is drawn this many pixels at a time. The keys have rows to spare for that.
const int column_step = 4;

CANTRIP_SHARED_END

#endif

#version 460
#extension GL_EXT_control_flow_attributes : require
// Blends one slab, front to back. A group takes a tile, and each thread a few of its pixels, which
// stay in registers. All threads of a tile walk the same stamps, so they read the same memory and
// need neither shared memory nor barriers.

#define STAMPS_BINDING 0
#define SHAPES_BINDING 2
#define COAT_ROWS_BINDING 15
#define POOL_BINDING 17
#include "render/coats/shade_coated.glsl"

layout(local_size_x_id = 6, local_size_y_id = 7) in;
layout(constant_id = 8) const uint patch_width = 2U;
layout(constant_id = 9) const uint patch_height = 2U;
const uint patch_pixels = patch_width * patch_height;

BUFFER_READER(uint, read_mask, 3)
BUFFER_READER(uint, read_summary, 5)
layout(binding = 7) uniform usamplerBuffer queue;
layout(binding = 8) uniform Head {
  TileQueueHead head;
};
layout(binding = 9) buffer TileStates {
  TileState tile_states[];
};
layout(binding = 10) uniform sampler2D scene_depths;
layout(binding = 11, rgba32f) uniform image2D carried;
layout(binding = 12, rgba16f) uniform image2D picture;
layout(binding = 13) uniform sampler2D veil_colors;
layout(binding = 14) uniform sampler2D veil_depths;

/// Below this transmittance a pixel is opaque.
const float opaque_below = 1.0 / 4096.0;

const float largest_half = 65504.0;

// This thread's patch: one pixel in each block of the tile, a block being the size of the group.
uvec2 patch_corner;
vec3 light[patch_pixels];
float transmittance[patch_pixels];
float scene_depth[patch_pixels];
vec4 veil[patch_pixels];
float veil_depth[patch_pixels];

uvec2 offset_in_patch(uint pixel) {
  return uvec2(pixel % patch_width, pixel / patch_width) * gl_WorkGroupSize.xy;
}

vec2 patch_point(uint pixel) {
  return point_of(patch_corner) + vec2(offset_in_patch(pixel));
}

void load_patch() {
  [[unroll]] for (uint pixel = 0U; pixel < patch_pixels; ++pixel) {
    const uvec2 place = patch_corner + offset_in_patch(pixel);
    const ivec2 texel = ivec2(min(place, slab.picture_size - 1U));
    vec4 state = vec4(0.0, 0.0, 0.0, 1.0);
    if (slab.number > 0U) {
      state = imageLoad(carried, texel);
    }
    light[pixel] = state.rgb;
    transmittance[pixel] = place == uvec2(texel) ? state.a : 0.0;
    scene_depth[pixel] = texelFetch(scene_depths, texel, 0).r;
    if (has_veils) {
      veil[pixel] = texelFetch(veil_colors, texel, 0);
      veil_depth[pixel] = texelFetch(veil_depths, texel, 0).r;
    }
  }
}

void store_patch() {
  [[unroll]] for (uint pixel = 0U; pixel < patch_pixels; ++pixel) {
    const uvec2 place = patch_corner + offset_in_patch(pixel);
    if (all(lessThan(place, slab.picture_size))) {
      if (slab.is_last != 0U) {
        const vec4 scene = imageLoad(picture, ivec2(place));
        const vec4 blended =
            vec4(light[pixel], 1.0 - transmittance[pixel]) + transmittance[pixel] * scene;
        imageStore(picture, ivec2(place), min(blended, largest_half));
      } else {
        imageStore(carried, ivec2(place), vec4(light[pixel], transmittance[pixel]));
      }
    }
  }
}

bool patch_is_open() {
  float most = transmittance[0];
  [[unroll]] for (uint pixel = 1U; pixel < patch_pixels; ++pixel) {
    most = max(most, transmittance[pixel]);
  }
  return most >= opaque_below;
}

void blend_behind(uint pixel, Ink ink) {
  if (has_veils) {
    ink.color = seen_through_veil(ink, veil[pixel], veil_depth[pixel]);
  }
  const float seen = ink.amount * transmittance[pixel];
  light[pixel] += seen * ink.color.rgb;
  transmittance[pixel] -= seen * ink.color.a;
}

uint take_lowest_bit(inout uint bits) {
  const uint bit = findLSB(bits);
  bits &= bits - 1U;
  return bit;
}

/// An effect material is long, so it is written once and not for each pixel. The arrays stay in
/// registers only if nothing indexes them with a variable, so `pixel` is matched with each index.
void blend_coated(uint place, Stamp stamp, uint covered) {
  const CoatedRows rows = read_coated_rows(place);
  while (covered != 0U) {
    const uint pixel = take_lowest_bit(covered);
    float depth = 0.0;
    [[unroll]] for (uint each = 0U; each < patch_pixels; ++each) {
      depth = each == pixel ? scene_depth[each] : depth;
    }
    const Ink ink = shade_coated(stamp, unpack_coated(rows), patch_point(pixel), depth);
    [[unroll]] for (uint each = 0U; each < patch_pixels; ++each) {
      if (each == pixel) {
        blend_behind(each, ink);
      }
    }
  }
}

void blend_the_long_way(uint place, Stamp stamp) {
  read_rest(place, stamp);
  uint coated = 0U;
  [[unroll]] for (uint pixel = 0U; pixel < patch_pixels; ++pixel) {
    if (covers(stamp, patch_point(pixel))) {
      if (is_any_coat(stamp)) {
        coated |= 1U << pixel;
      } else if (inking != inking_bend) {
        blend_behind(pixel, shade_stamp(stamp, patch_point(pixel), scene_depth[pixel]));
      }
    }
  }
  if (has_coats && coated != 0U) {
    blend_coated(place, stamp, coated);
  }
}

void blend_stamp(uint place, Stamp stamp) {
  if (takes_short_way(stamp)) {
    [[unroll]] for (uint pixel = 0U; pixel < patch_pixels; ++pixel) {
      blend_behind(pixel, shade_still_sprite(stamp, patch_point(pixel), scene_depth[pixel]));
    }
  } else if (is_plain_coat(stamp)) {
    const PlainStamp plain = read_plain(place);
    [[unroll]] for (uint pixel = 0U; pixel < patch_pixels; ++pixel) {
      blend_behind(pixel, shade_plain(stamp, plain, patch_point(pixel), scene_depth[pixel]));
    }
  } else {
    blend_the_long_way(place, stamp);
  }
}

/// A place in the walk over a tile's stamps: the set bits that are left at each level.
struct Walk {
  uint next_summary_word;
  uint summary;
  uint word;
  uint mask;
};

/// Moves on until the mask has a stamp in it. False at the end of the slab.
bool find_stamps(uvec2 tile, inout Walk walk) {
  if (walk.mask != 0U) {
    return true;
  }
  if (walk.summary == 0U && walk.next_summary_word < slab.summary_words) {
    do {
      const uint place = tile_index(tile) * slab.summary_words + walk.next_summary_word++;
      walk.summary = read_summary(place);
    } while (walk.summary == 0U && walk.next_summary_word < slab.summary_words);
  }
  if (walk.summary == 0U) {
    return false;
  }
  const uvec2 lines = lines_of(tile);
  walk.word = (walk.next_summary_word - 1U) * word_bits + take_lowest_bit(walk.summary);
  walk.mask = read_mask(mask_word_place(lines.x, walk.word)) &
              read_mask(mask_word_place(lines.y, walk.word));
  return true;
}

void main() {
  const uint queue_place = gl_WorkGroupID.y * queue_row + gl_WorkGroupID.x;
  if (queue_place >= head.count) {
    return;
  }
  const uint packed_tile = texelFetch(queue, int(queue_place)).x;
  const uvec2 tile = uvec2(packed_tile & 0xFFFFU, packed_tile >> 16U);
  patch_corner = tile * slab.tile_size + gl_LocalInvocationID.xy;
  load_patch();

  const bool was_open = patch_is_open();
  bool is_open = was_open;
  Walk walk = Walk(0U, 0U, 0U, 0U);
  // Loops test at their ends: a software device runs the rest of a body even after a break.
  if (was_open && find_stamps(tile, walk)) {
    bool has_more = true;
    do {
      // Finding the next stamp before blending this one lets the two reads wait together.
      const uint place = walk.word * word_bits + take_lowest_bit(walk.mask);
      const Stamp stamp = read_stamp(place);
      has_more = find_stamps(tile, walk);
      blend_stamp(place, stamp);
      is_open = patch_is_open();
    } while (is_open && has_more);
  }

  store_patch();
  if (!is_open && (was_open || slab.number == 0U)) {
    atomicAdd(tile_states[tile_index(tile)].opaque_threads, 1U);
  }
}

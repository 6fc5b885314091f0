// Reads the frame's coats. Define COATS_BINDING, where PassContext::coats.rows is bound, or else
// define `uvec4 coat_row(uint index)` first.
#ifndef CANTRIP_RENDER_COATS_COAT_READER_GLSL
#define CANTRIP_RENDER_COATS_COAT_READER_GLSL

#include "render/coats/coat_rows.shared.h"

#ifdef COATS_BINDING
layout(binding = COATS_BINDING) uniform usamplerBuffer coat_rows;

uvec4 coat_row(uint index) {
  return texelFetch(coat_rows, int(index));
}
#endif

/// What is needed of every coat.
struct CoatHead {
  uint first_row;
  uint flags;
  uint color_map_row;
  float frame;
  float cover;
};

CoatHead read_coat(uint coat) {
  const uint first_row = first_row_of_coat(coat);
  const uvec4 basics = coat_row(first_row + row_basics);
  return CoatHead(first_row, basics.x, basics.y, uintBitsToFloat(basics.z),
                  uintBitsToFloat(basics.w));
}

vec4 numbers_of(CoatHead coat, uint row) {
  return uintBitsToFloat(coat_row(coat.first_row + row));
}

bool has(CoatHead coat, uint flag) {
  return (coat.flags & flag) != 0U;
}

vec4 unpack_halves(uvec2 words) {
  return vec4(unpackHalf2x16(words.x), unpackHalf2x16(words.y));
}

uvec2 pack_halves(vec4 numbers) {
  const float largest = 65504.0;
  const vec4 kept = clamp(numbers, -largest, largest);
  return uvec2(packHalf2x16(kept.xy), packHalf2x16(kept.zw));
}

/// Where an atlas's frame and the one after it lie in the pool, and how far to blend between them.
struct FramePair {
  vec2 corner;
  vec2 next_corner;
  float blend;
};

vec2 frame_corner(vec2 first_corner, vec4 cells, float frame) {
  const float row = floor((frame + 0.5) / cells.z);
  return first_corner + cells.xy * vec2(frame - row * cells.z, row);
}

FramePair frames_at(CoatHead coat, vec2 first_corner, float own_frame) {
  const vec4 cells = numbers_of(coat, row_texture_cells);
  const float place = coat.frame + own_frame;
  const float frame = floor(place) - cells.w * floor((floor(place) + 0.5) / cells.w);
  const float next = frame + 1.0 < cells.w ? frame + 1.0 : 0.0;
  return FramePair(frame_corner(first_corner, cells, frame),
                   frame_corner(first_corner, cells, next), fract(place));
}

/// The mip for a pixel that spans so many texels on each axis. A filter that is the same both ways
/// would blur a long, thin footprint, so the longer side counts for half.
float mip_for(vec2 texels, float last_mip) {
  const float span = max(sqrt(texels.x * texels.y), 0.5 * max(texels.x, texels.y));
  return clamp(log2(max(span, 1.0)), 0.0, last_mip);
}

/// How far inside a rectangle a tap must lie, in texels, to read nothing outside it.
vec2 inset_at(float mip, vec2 size) {
  return 0.5 * min(vec2(exp2(ceil(mip))), size);
}

#endif

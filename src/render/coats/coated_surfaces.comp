#version 460
// Writes the draw list's CoatQuads, and then its CoatSprites, into the list of primitives.

#define COATS_BINDING 5
#define LIGHTS_BINDING 6
#include "draw/coat.shared.h"
#include "render/coats/emit_coated.glsl"

layout(local_size_x = 64) in;
layout(binding = 7) uniform samplerBuffer vertex_rows;
layout(binding = 8) uniform usamplerBuffer quad_rows;
layout(binding = 9) uniform usamplerBuffer sprite_rows;

layout(push_constant) uniform Dispatch {
  uint first_place;
  uint quad_count;
  uint sprite_count;
};

CoatCorner corner_of(uint vertex) {
  const int row = 4 * int(vertex);
  const vec4 place = texelFetch(vertex_rows, row);
  const vec4 reach = texelFetch(vertex_rows, row + 1);
  const vec4 normal = texelFetch(vertex_rows, row + 2);
  const vec4 color = texelFetch(vertex_rows, row + 3);
  return reached(CoatCorner(place.xyz, normal.xyz, vec2(reach.w, normal.w), color, place.w),
                 reach.xyz);
}

/// Between a vertex and the next, before their reach. Ribbons of any width that share a path share
/// this, and so keep one order all along it.
vec3 spine_at(uint vertex) {
  const int row = 4 * int(vertex);
  return 0.5 * (texelFetch(vertex_rows, row).xyz + texelFetch(vertex_rows, row + 4).xyz);
}

void emit_quad(uint index) {
  const uvec4 row = texelFetch(quad_rows, int(index));
  const CoatQuad quad = CoatQuad(row.x, row.y, row.z, uintBitsToFloat(row.w));
  emit_coated_quad(first_place + index * primitives_per_panel, corner_of(quad.first),
                   corner_of(quad.first + 1U), corner_of(quad.below), corner_of(quad.below + 1U),
                   CoatLook(quad.coat, 0.0, quad.seed, vec3(0.0)),
                   0.5 * (spine_at(quad.first) + spine_at(quad.below)));
}

CoatSprite load_sprite(uint index) {
  const int row = 5 * int(index);
  const vec4 place = uintBitsToFloat(texelFetch(sprite_rows, row));
  const uvec4 heading = texelFetch(sprite_rows, row + 1);
  const vec4 color = uintBitsToFloat(texelFetch(sprite_rows, row + 2));
  const vec4 sizes = uintBitsToFloat(texelFetch(sprite_rows, row + 3));
  const vec4 rest = uintBitsToFloat(texelFetch(sprite_rows, row + 4));
  return CoatSprite(place.xyz, place.w, uintBitsToFloat(heading.xyz), heading.w, color, sizes.xy,
                    sizes.zw, rest.x, rest.y, rest.z, 0.0);
}

void emit_record(uint place, CoatSprite record) {
  // A unit sprite gives the heading as it is seen, and how much of its length is.
  const vec2 seen = stretched_sprite(record.centre, 1.0, record.heading).along;
  const vec2 up = rotation_by(record.angle) * normalize(seen);
  const vec2 across = vec2(up.y, -up.x) * record.half_size.x;
  const vec2 along = up * (record.half_size.y + record.stretch * (length(seen) - 1.0));
  const vec2 shift = across * record.shift.x + along * record.shift.y;
  const vec3 centre = record.centre + view.right * shift.x + view.up * shift.y;
  emit_coated_sprite(place, Sprite(centre, across, along),
                     CoatLook(record.coat, 0.0, record.seed, vec3(0.0)), record.color,
                     record.dissolve);
}

void main() {
  const uint index = gl_GlobalInvocationID.x;
  if (index < quad_count) {
    emit_quad(index);
  } else if (index - quad_count < sprite_count) {
    const uint sprite = index - quad_count;
    emit_record(first_place + quad_count * primitives_per_panel + sprite, load_sprite(sprite));
  }
}

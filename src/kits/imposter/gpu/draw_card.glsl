// The whole of a kernel. Its threads share a tile of an imposter, whose item ends with its first
// pixel and its last.
#ifndef CANTRIP_KITS_IMPOSTER_GPU_DRAW_CARD_GLSL
#define CANTRIP_KITS_IMPOSTER_GPU_DRAW_CARD_GLSL

#include "kits/imposter/gpu/card.glsl"
#include "kits/imposter/gpu/drum.glsl"
#include "kits/imposter/gpu/pyramid.glsl"
#include "kits/imposter/gpu/target.glsl"
#include "kits/imposter/gpu/work.glsl"

/// The camera and the sun piece a surface together from different views, which differ a little.
/// What the sun sees is moved back by this many texels, so that it never shades what the camera
/// does. Leaves go less far, as they are meant to shade each other.
const float solid_setback = 1.5;
const float leaf_setback = 0.5;

const int lanes_across = lanes < 8U ? int(lanes) : 8;

void main() {
  uvec4 item;
  if (!take_item(item)) {
    return;
  }
  const Lens lens = lens_of(lens_in(item.y));
  const Placed placed = placed_of(item.x);
  const ivec4 tile = ivec4(unpack_pixel(item.z), unpack_pixel(item.w));
  // One that fits in a tile has been tested already.
  const bool is_part = any(equal(tile.zw - tile.xy + 1, ivec2(card_tile)));
  if (is_part && is_occluded(lens, tile, greatest_nearness(drum_of(placed), lens), 2)) {
    return;
  }
  const Card card = card_of(placed, lens);
  const float setback_unit = is_sun ? card.texel * exp2(-card.mip) : 0.0;
  const int lane = int(this_lane());
  const ivec2 first = tile.xy + ivec2(lane % lanes_across, lane / lanes_across);
  const ivec2 last = tile.zw;
  for (int y = first.y; y <= last.y; y += int(lanes) / lanes_across) {
    for (int x = first.x; x <= last.x; x += lanes_across) {
      const ivec2 pixel = ivec2(x, y);
      const CardRay ray = ray_at(card, pixel);
      if (ray.span.x < ray.span.y && lets_through(item.y, pixel) &&
          !is_hidden(lens, pixel, nearness_on(ray, ray.span.x))) {
        const Sighting sighting = sighting_of(card, ray);
        if (sighting.is_hit) {
          const float setback = setback_unit * mix(solid_setback, leaf_setback, sighting.leafiness);
          plot(lens, pixel, nearness_on(ray, max(sighting.reach, ray.span.x) + setback),
               key_name(item.x, imposter_piece));
        }
      }
    }
  }
}

#endif

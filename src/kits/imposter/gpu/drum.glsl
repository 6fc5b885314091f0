// What a lens can see of a planting.
#ifndef CANTRIP_KITS_IMPOSTER_GPU_DRUM_GLSL
#define CANTRIP_KITS_IMPOSTER_GPU_DRUM_GLSL

#include "kits/imposter/gpu/wood.glsl"

/// The cylinder that holds a planting, in local space.
struct Drum {
  vec3 centre;
  float radius;
  vec3 axis;
  float half_height;
};

/// With room for all that the wind can do.
Drum drum_of(Placed placed) {
  const SpeciesRows species = placed.species;
  const float wind = strongest_gust * length(wood.wind);
  const float bend = species.flex * (abs(species.centre.y) + species.half_height);
  return Drum(placed.position + placed.local_from_model * species.centre * placed.scale,
              (species.radius + wind * (bend + species.slack)) * placed.scale,
              placed.local_from_model[1],
              (species.half_height + wind * species.slack) * placed.scale);
}

/// How far a rim goes along a vector, for each unit of that.
float rim_extent(Drum drum, vec3 way) {
  return drum.radius * length(way - drum.axis * dot(way, drum.axis));
}

/// The least and the greatest value of a plane in it.
vec2 range_of(Drum drum, vec4 plane) {
  const float extent =
      rim_extent(drum, plane.xyz) + drum.half_height * abs(dot(plane.xyz, drum.axis));
  return dot(plane, vec4(drum.centre, 1.0)) + vec2(-extent, extent);
}

bool is_in_view(Drum drum, Lens lens) {
  const mat4 rows = transpose(lens.pixel_from_local);
  const vec2 size = vec2(lens.size);
  const vec4 far_or_near = is_sun ? rows[2] : rows[3];
  return range_of(drum, rows[0] + rows[3]).y > 0.0 && range_of(drum, rows[1] + rows[3]).y > 0.0 &&
         range_of(drum, size.x * rows[3] - rows[0]).y > 0.0 &&
         range_of(drum, size.y * rows[3] - rows[1]).y > 0.0 && range_of(drum, far_or_near).y > 0.0;
}

float nearest_depth(Drum drum, Lens lens) {
  return range_of(drum, transpose(lens.pixel_from_local)[3]).x;
}

float greatest_nearness(Drum drum, Lens lens) {
  return is_sun ? range_of(drum, transpose(lens.pixel_from_local)[2]).y
                : view.near_distance / max(nearest_depth(drum, lens), 1e-6);
}

/// The first pixel and the last that it can cover. The first is beyond the last if there are none.
ivec4 pixels_of(Drum drum, Lens lens) {
  const mat4 rows = transpose(lens.pixel_from_local);
  vec4 box = vec4(1e9, 1e9, -1e9, -1e9);
  for (int end = -1; end <= 1; end += 2) {
    const vec4 hub =
        lens.pixel_from_local * vec4(drum.centre + drum.axis * drum.half_height * float(end), 1.0);
    const vec2 pixel = hub.xy / hub.w;
    const vec2 extent = vec2(rim_extent(drum, rows[0].xyz - pixel.x * rows[3].xyz),
                             rim_extent(drum, rows[1].xyz - pixel.y * rows[3].xyz)) /
                        (hub.w - rim_extent(drum, rows[3].xyz));
    box = vec4(min(box.xy, pixel - extent), max(box.zw, pixel + extent));
  }
  box = nearest_depth(drum, lens) > 1e-3 ? box : vec4(0.0, 0.0, lens.size);
  return ivec4(ceil(clamp(box.xy - 0.01, vec2(0.0), vec2(lens.size))),
               floor(clamp(box.zw + 0.01, vec2(-1.0), vec2(lens.size - 1))));
}

#endif

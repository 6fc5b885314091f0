#version 460
// Puts what each pixel's key names in the G-buffer. Nothing hidden is ever shaded.

#include "kits/imposter/gpu/card_surface.glsl"
#include "kits/imposter/gpu/keys.glsl"
#include "kits/imposter/gpu/mesh_surface.glsl"
#include "render/pixel_kernel.glsl"

layout(binding = 9) uniform usamplerBuffer keys;
layout(binding = 14) uniform writeonly image2D color_image;
layout(binding = 15) uniform writeonly image2D shape_image;
layout(binding = 16) uniform writeonly image2D emission_image;
layout(binding = 17) uniform writeonly image2D depth_image;

/// Red, orange, yellow and green for the levels of a mesh, and blue for an imposter.
vec3 level_color(Placed placed, uint piece) {
  const vec3 colors[5] = vec3[](vec3(0.6, 0.03, 0.03), vec3(0.7, 0.22, 0.02), vec3(0.6, 0.55, 0.03),
                                vec3(0.05, 0.5, 0.05), vec3(0.03, 0.16, 0.7));
  return colors[int(
      dot(vec4(greaterThanEqual(uvec4(piece), placed.species.level_ends)), vec4(1.0)))];
}

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = imageSize(depth_image);
  if (is_outside(pixel, size)) {
    return;
  }
  const uvec2 key = texelFetch(keys, key_index(pixel, size.x)).xy;
  const uint piece = piece_in(key);
  if (piece > imposter_piece) {
    return;
  }
  const Placed placed = placed_of(planting_in(key));
  Airiness air;
  Surface surface;
  if (piece == imposter_piece) {
    surface = card_surface(placed, pixel, nearness_in(key), air);
  } else {
    surface = mesh_surface(placed, piece, pixel, air);
  }
  surface.normal = placed.local_from_model * normalize(surface.normal + vec3(0.0, 1e-6, 0.0));
  surface.albedo *= mix(placed.tint.ggg, placed.tint, saturate(3.0 * air.translucency));
  surface.albedo = wood.shows_levels != 0U ? level_color(placed, piece) : min(surface.albedo, 1.0);

  const PackedSurface texels = pack_surface(surface);
  imageStore(color_image, pixel, texels.color);
  imageStore(shape_image, pixel, vec4(texels.shape.xyz, pack_airiness(air)));
  imageStore(emission_image, pixel, texels.emission);
  imageStore(depth_image, pixel, vec4(view.near_distance / nearness_in(key)));
}

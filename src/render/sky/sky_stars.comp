#version 460
// Draws stars and the Milky Way where the sky shows, from hashes. Directions here are in the
// galaxy's axes, with its pole along y and its centre along z.

#define SKY_BINDING 1
#include "render/noise.glsl"
#include "render/pixel_kernel.glsl"
#include "render/sky/air.glsl"

layout(binding = 3) uniform sampler2D depth_map;
layout(binding = 4) uniform writeonly image2D lit_image;
layout(push_constant) uniform Push {
  float pixel_angle;  ///< Of the finished picture.
};

/// From the world's east, up and south. The band climbs from the north, and arches over the east.
const mat3 galaxy_from_map =
    mat3(0.5716, 0.7954, -0.2017, 0.8160, -0.5250, 0.2419, 0.0865, -0.3029, -0.9491);

/// Turns a lattice away from the others.
const mat3 askew = mat3(0.36, 0.48, -0.8, -0.8, 0.6, 0.0, 0.48, 0.64, 0.6);

/// A star is about this wide an angle. In a coarser picture it is spread wider, and dimmer.
const float star_width = 0.0005;

/// One star at most in each cell of a cube's faces. It is a Gaussian spot that is never narrower
/// than a pixel and keeps its energy, so it holds steady as the camera turns.
vec3 star_layer(vec3 direction, float cells, float share, float faintest, float pixel) {
  const vec3 size = abs(direction);
  const int axis = size.x > max(size.y, size.z) ? 0 : (size.y > size.z ? 1 : 2);
  const vec3 own = axis == 0 ? direction.yzx : (axis == 1 ? direction.zxy : direction);
  const vec2 place = own.xy / abs(own.z) * (0.5 * cells);
  const vec2 cell = floor(place);
  const float face = float(2 * axis) + step(0.0, own.z);
  const vec4 rolls = cell_rolls(cell + vec2(512.0 * face, 8.0 * cells));

  const vec2 centre = cell + 0.25 + 0.5 * rolls.xy;
  const vec3 offset = normalize(vec3(centre / (0.5 * cells), sign(own.z))) - own;
  const float width = clamp(star_width, 0.62 * pixel, 0.9 * pixel);
  const float peak = min(star_width * star_width / (width * width), 1.0);
  const float spot = peak * exp(-0.5 * dot(offset, offset) / (width * width));
  const vec2 inside = 1.0 - smoothstep(0.42, 0.5, abs(place - cell - 0.5));

  // Cells at a face's corners cover less sky, so fewer of them have a star.
  const float rank = rolls.z / (share * 2.0 * abs(own.z) * own.z * own.z);
  const float flux = rank < 1.0 ? faintest * pow(rank + 0.012, -0.7) : 0.0;
  const vec3 white = vec3(0.92, 1.0, 1.2);
  const vec3 color = rolls.w < 0.4 ? mix(vec3(1.3, 0.95, 0.7), white, rolls.w / 0.4)
                                   : mix(white, vec3(0.7, 0.95, 1.7), (rolls.w - 0.4) / 0.6);
  return color * flux * spot * inside.x * inside.y;
}

/// A band that swells toward the centre, broken into clouds and cut by lanes of dust.
float milky_way(vec3 direction) {
  const float inward = 0.5 + 0.5 * direction.z;
  const float clouds =
      0.4 * value_noise(direction * 8.0) + 0.3 * value_noise(askew * direction * 21.0) +
      0.2 * value_noise(direction * askew * 55.0) + 0.1 * value_noise(direction * 150.0);
  const float latitude = direction.y / mix(0.11, 0.2, inward * inward);
  const float lane = (direction.y + 0.3 * (clouds - 0.5)) / 0.035;
  return exp(-latitude * latitude) * mix(0.35, 1.0, inward * inward) *
         (0.2 + 3.0 * clouds * clouds) * (1.0 - 0.75 * inward * exp(-lane * lane));
}

vec3 starlight(vec3 direction, float pixel) {
  const float band = milky_way(direction);
  return band * mix(vec3(0.007, 0.010, 0.017), vec3(0.014, 0.016, 0.021), saturate(band)) +
         star_layer(direction, 22.0, 0.3, 0.5, pixel) +
         star_layer(askew * direction, 64.0, 0.3, 0.085, pixel) +
         star_layer(direction * askew, 120.0, 0.4, 0.012 + 0.05 * band, pixel);
}

void main() {
  const ivec2 texel = this_pixel();
  const ivec2 size = imageSize(lit_image);
  if (is_outside(texel, size) || texelFetch(depth_map, texel, 0).x < sky_depth) {
    return;
  }
  const vec3 ray = view_ray(centre_of(texel, size));
  const vec2 level = along_map(ray);
  const vec3 direction = normalize(galaxy_from_map * vec3(level.x, ray.y, level.y));
  imageStore(lit_image, texel, vec4(sky.stars * starlight(direction, pixel_angle), 1.0));
}

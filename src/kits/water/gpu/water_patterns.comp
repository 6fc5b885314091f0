#version 460
// Makes the two tiles that ripples, foam and caustics are cut from. It runs once.
//
// The ripple map is the complex gradient of waves of about one length, in x and then in z. Turning
// its phase makes each of them travel. The lace map has foam in x, clouds in y and the net of
// caustics in z, each with a mean of 0 and a deviation of about 1.

#include "kits/water/gpu/complex.glsl"
#include "render/noise.glsl"
#include "render/pixel_kernel.glsl"

layout(binding = 0) uniform writeonly image2D ripple_image;
layout(binding = 1) uniform writeonly image2D lace_image;

const int ripple_count = 72;
const int cloud_count = 40;

vec4 ripples_at(vec2 uv) {
  vec4 sum = vec4(0.0);
  for (int index = 0; index < ripple_count; ++index) {
    const vec4 rolls = cell_rolls(vec2(index, 3));
    // Most run near +Y.
    const float off = 2.0 * (float(index) + rolls.x) / float(ripple_count) - 1.0;
    const float bearing = off * (0.7 + 1.3 * off * off);
    const vec2 mode = round(vec2(sin(bearing), cos(bearing)) * 16.0 * exp2(1.5 * rolls.y - 0.75));
    const vec2 wave = phasor(dot(mode, uv) + rolls.z);
    const vec2 way = normalize(mode);
    sum += vec4(wave * way.x, wave * way.y);
  }
  return sum * sqrt(2.0 / float(ripple_count));
}

/// Two unrelated ones, with equal strength in each octave from 2 to 32 cycles.
vec2 clouds_at(vec2 uv) {
  vec2 sum = vec2(0.0);
  for (int index = 0; index < cloud_count; ++index) {
    const vec4 rolls = cell_rolls(vec2(index, 7));
    const float cycles = exp2(1.0 + 4.0 * float(index) / float(cloud_count));
    const float turns = dot(round(phasor(0.382 * float(index) + 0.1 * rolls.x) * cycles), uv);
    sum += cos(tau * fract(turns + rolls.yz)) * 2.4 * inversesqrt(cycles);
  }
  return sum * sqrt(2.0 / float(cloud_count));
}

/// The distances to the nearest two of the points that are scattered over a tile of cells.
vec2 nearest_points(vec2 uv, float cells) {
  const vec2 point = uv * cells;
  vec2 nearest = vec2(9.0);
  for (int index = 0; index < 9; ++index) {
    const vec2 cell = floor(point) + vec2(index % 3 - 1, index / 3 - 1);
    const vec2 site = cell + cell_rolls(mod(cell + 0.5, cells) + 64.0 * cells).xy;
    const float range = distance(site, point);
    nearest = vec2(min(nearest.x, range), min(nearest.y, max(nearest.x, range)));
  }
  return nearest;
}

/// High on the walls between round holes.
float walls_at(vec2 uv, float cells) {
  const vec2 nearest = nearest_points(uv, cells);
  const float wall = nearest.x / (nearest.x + nearest.y);
  return (1.3 * wall * wall * wall + 0.12 * nearest.x - 0.13) / 0.067;
}

void main() {
  const ivec2 texel = this_pixel();
  const ivec2 size = imageSize(lace_image);
  if (is_outside(texel, size)) {
    return;
  }
  const vec2 uv = centre_of(texel, size);
  const vec2 clouds = clouds_at(uv);
  const vec2 bent = uv + 0.006 * clouds;
  const float lace = 0.74 * walls_at(bent, 9.0) + 0.5 * walls_at(bent, 22.0) +
                     0.34 * walls_at(bent, 53.0) + 0.28 * clouds.y;
  const vec4 ripples = ripples_at(uv);
  const vec2 mesh = nearest_points(uv + 0.009 * clouds.yx + 0.006 * ripples.xz, 13.0);
  const float net = (exp(-10.0 * (mesh.y - mesh.x) + 0.4 * clouds.y) - 0.24) / 0.33;
  imageStore(ripple_image, texel, ripples);
  imageStore(lace_image, texel, vec4(lace, clouds.x, net, 0.0));
}

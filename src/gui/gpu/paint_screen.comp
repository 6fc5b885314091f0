#version 460
// Paints one screen over the graded picture, working out each of its shapes afresh for each pixel.

#include "gui/gpu/outline_coverage.glsl"
#include "gui/gpu/screen_pixel.glsl"

layout(binding = 0, rgba8) uniform image2D display;
layout(binding = 1) uniform samplerBuffer shape_rows;
layout(binding = 2) uniform samplerBuffer outline_steps;
layout(binding = 3) uniform usamplerBuffer tile_lists;  ///< Where each ends, and then the lists.
layout(binding = 4) uniform sampler2D depth_map;
layout(binding = 5) uniform sampler2D scene_colors;  ///< Its alpha is what covers a solid screen.

/// An outline whose box covers less of a pixel than this is drawn as that box, at its density.
const float least_traced_area = 0.75;

/// The share of the pixel that a shape covers, before its clip.
float shape_coverage(int row, ScreenPixel here, vec4 manner) {
  const vec4 place = texelFetch(shape_rows, row);
  const vec4 form = texelFetch(shape_rows, row + 1);
  const vec4 figure = texelFetch(shape_rows, row + 7);
  const vec2 half_size = place.zw;
  const mat2 turn = mat2(form.x, -form.y, form.y, form.x);
  const vec2 point = turn * (here.point - place.xy);
  const mat2 steps = turn * here.steps;
  const float radius = form.z;
  const float border = form.w;
  const float blur = manner.y;

  float coverage = box_coverage(point, steps, half_size, radius, 2.0 * blur);
  if (border > 0.0) {
    coverage -= box_coverage(point, steps, half_size - border, max(radius - border, 0.0), 0.0);
  }
  coverage = blur > 0.0 ? smoothstep(0.0, 1.0, coverage) : coverage;

  const bool is_outline = figure.y > 0.0;
  const bool is_traced =
      is_outline && 4.0 * half_size.x * half_size.y > least_traced_area * abs(determinant(steps));
  const vec2 reach = half_size + 0.5 * (abs(steps[0]) + abs(steps[1]));
  const bool is_touched = is_traced && all(lessThan(abs(point), reach));
  float traced = 0.0;
  if (is_touched) {
    traced = outline_coverage(outline_steps, int(figure.x), int(figure.y), point / figure.z,
                              inverse(steps) * figure.z);
  }
  return is_traced ? traced : max(coverage, 0.0) * (is_outline ? manner.w : 1.0);
}

vec4 shape_ink(uint shape, ScreenPixel here) {
  const int row = int(shape * screen_shape_rows);
  const vec4 gradient = texelFetch(shape_rows, row + 4);
  const vec4 clip = texelFetch(shape_rows, row + 5);
  const vec4 manner = texelFetch(shape_rows, row + 6);

  const vec2 offset = here.point - gradient.xy;
  const float reach = max(length(gradient.zw), 1e-6);
  const float along = (manner.z > 0.0 ? length(offset) : dot(offset, gradient.zw) / reach) / reach;
  const vec4 color =
      mix(texelFetch(shape_rows, row + 2), texelFetch(shape_rows, row + 3), saturate(along));
  return color * min(shape_coverage(row, here, manner),
                     box_coverage(here.point - clip.xy, here.steps, clip.zw, manner.x, 0.0));
}

/// How much of a solid screen shows. The edge of what hides it is eased inward, since it was
/// smoothed before the screen was painted.
float uncovered_share(ivec2 pixel) {
  const vec2 texel = 1.0 / vec2(textureSize(scene_colors, 0));
  const vec2 centre = (vec2(pixel) + 0.5) * texel;
  const vec2 corner = 0.4 * texel;
  const float round_about = textureLod(scene_colors, centre + corner, 0.0).a +
                            textureLod(scene_colors, centre - corner, 0.0).a +
                            textureLod(scene_colors, centre + corner * vec2(1.0, -1.0), 0.0).a +
                            textureLod(scene_colors, centre - corner * vec2(1.0, -1.0), 0.0).a;
  return saturate(1.0 - max(texelFetch(scene_colors, pixel, 0).a, 0.25 * round_about));
}

void main() {
  if (is_outside(this_pixel(), screen.pixel_count)) {
    return;
  }
  const ivec2 pixel = screen.first_pixel + this_pixel();
  const ScreenPixel here = screen_pixel(pixel);
  float shown = face_coverage(here);
  if (screen.is_in_scene != 0U) {
    shown *= float(is_unhidden(here, texelFetch(depth_map, pixel, 0).x));
    shown = screen.is_under_glass != 0U ? min(shown, uncovered_share(pixel)) : shown;
  }

  const uvec2 tile = uvec2(this_pixel()) / uvec2(screen_tile_width, screen_tile_height);
  const int list = int(tile.y * screen.tiles_per_row + tile.x);
  const int start = int(texelFetch(tile_lists, list).x);
  int next = int(texelFetch(tile_lists, list + 1).x);
  if (shown <= 0.0 || next == start) {
    return;
  }
  // From front to back, as far as the first shape that is opaque here.
  vec4 ink = vec4(0.0);
  do {
    ink += (1.0 - ink.a) * shape_ink(texelFetch(tile_lists, --next).x, here);
  } while (next > start && ink.a < 0.999);

  // Less than half a step of dither breaks up a gradient's bands, and leaves a flat colour exact.
  const float dither = fract(dot(vec2(pixel), vec2(0.7548777, 0.5698403))) - 0.5;
  ink *= shown;
  const vec3 behind = imageLoad(display, pixel).rgb;
  const vec3 kept = 1.0 - (screen.is_under_glass != 0U ? ink.rgb : vec3(ink.a));
  imageStore(display, pixel, vec4(ink.rgb + behind * kept + dither * (0.9 / 255.0), 1.0));
}

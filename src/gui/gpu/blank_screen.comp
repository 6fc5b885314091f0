#version 460
// Makes room in the lit scene for a solid screen: dark, at its own depth, and with an alpha of 0.
// Whatever is then blended in front raises that alpha, which tells paint_screen.comp what is left.

#include "gui/gpu/screen_pixel.glsl"

layout(binding = 0, rgba16f) uniform image2D scene_colors;
layout(binding = 1, r32f) uniform image2D scene_depths;

void main() {
  if (is_outside(this_pixel(), screen.pixel_count)) {
    return;
  }
  const ivec2 pixel = screen.first_pixel + this_pixel();
  const ScreenPixel here = screen_pixel(pixel);
  const float covered = face_coverage(here);
  if (covered > 0.0 && is_unhidden(here, imageLoad(scene_depths, pixel).x)) {
    const vec4 scene = imageLoad(scene_colors, pixel);
    imageStore(scene_colors, pixel, mix(scene, vec4(scene.rgb * screen.sheen, 0.0), covered));
    imageStore(scene_depths, pixel, vec4(here.depth));
  }
}

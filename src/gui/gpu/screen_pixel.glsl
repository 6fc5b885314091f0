// Where a pixel falls on a screen, and how much of it a rounded box covers.
#ifndef CANTRIP_GUI_GPU_SCREEN_PIXEL_GLSL
#define CANTRIP_GUI_GPU_SCREEN_PIXEL_GLSL

#include "gui/gpu/screen_constants.shared.h"
#include "render/coverage.glsl"
#include "render/pixel_kernel.glsl"

layout(push_constant) uniform Push {
  ScreenConstants screen;
};

struct ScreenPixel {
  vec2 point;
  mat2 steps;   ///< How far the point moves for a pixel across, and a pixel down.
  float depth;  ///< Below 0 where the ray meets the screen's plane behind the eye.
};

ScreenPixel screen_pixel(ivec2 pixel) {
  const vec2 place = vec2(pixel) + 0.5;
  const vec3 projected = screen.across * place.x + screen.down * place.y + screen.origin;
  const float depth = 1.0 / projected.z;
  const vec2 point = projected.xy * depth;
  return ScreenPixel(
      point,
      mat2(screen.across.xy - point * screen.across.z, screen.down.xy - point * screen.down.z) *
          depth,
      depth);
}

/// The pixel's width along each axis.
vec2 footprint_of(mat2 steps) {
  return sqrt(steps[0] * steps[0] + steps[1] * steps[1]) + 1e-12;
}

/// Both sides of the box count, so one that is thinner than a pixel fades and does not break up.
float box_coverage(vec2 point, mat2 steps, vec2 half_size, float radius, float blur) {
  const vec2 footprint = footprint_of(steps) + blur;
  const vec2 from_middle = abs(point);
  const vec2 shares = clamp((half_size - from_middle) / footprint + 0.5, 0.0, 1.0) -
                      clamp(0.5 - (half_size + from_middle) / footprint, 0.0, 1.0);

  const vec2 in_corner = max(from_middle - half_size + radius, 0.0);
  const float width = length((unit_or_zero(in_corner) * sign(point)) * steps) + blur + 1e-12;
  const bool is_rounded = min(in_corner.x, in_corner.y) > 0.0;
  const float rounded = is_rounded ? inside_of(length(in_corner) - radius, width) : 1.0;
  return min(max(shares.x, 0.0) * max(shares.y, 0.0), rounded);
}

float face_coverage(ScreenPixel here) {
  const vec2 half_size = 0.5 * screen.size;
  return here.depth > 0.0
             ? box_coverage(here.point - half_size, here.steps, half_size, screen.radius, 0.0)
             : 0.0;
}

/// A screen shows on the surface that it lies on. The scene's depth may have been sampled anywhere
/// in the pixel, so the allowance grows with the screen's slope.
bool is_unhidden(ScreenPixel here, float scene_depth) {
  const float slope = (abs(screen.across.z) + abs(screen.down.z)) * here.depth;
  return scene_depth > here.depth * (1.0 - 5e-4 - min(0.5 * slope, 0.05));
}

#endif

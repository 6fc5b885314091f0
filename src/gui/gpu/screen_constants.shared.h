#ifndef CANTRIP_GUI_GPU_SCREEN_CONSTANTS_SHARED_H
#define CANTRIP_GUI_GPU_SCREEN_CONSTANTS_SHARED_H

#include "gui/casing.shared.h"

CANTRIP_SHARED_BEGIN

/// Shapes are listed for tiles of this many pixels.
const uint screen_tile_width = 16U;
const uint screen_tile_height = 8U;

/// A point of the picture, in pixels, goes to `across * x + down * y + origin`. That is a point of
/// the screen and a 1, all over the depth there.
struct ScreenConstants {
  vec3 across;
  float radius;
  vec3 down;
  float sheen;
  vec3 origin;
  uint tiles_per_row;
  ivec2 first_pixel;
  ivec2 pixel_count;
  vec2 size;
  uint is_in_scene;
  uint is_under_glass;  ///< Then its light is added to what the picture has there.
};

/// The same sum gives the ray through a point, in the casing's own space.
struct CasingConstants {
  CasingLook look;
  vec4 across;
  vec4 down;
  vec4 origin;
  vec4 eye;
  mat4 lens_from_casing;
  ivec2 first_pixel;
  ivec2 pixel_count;
};

CANTRIP_SHARED_END

#endif

// Voronoi cells (Worley, "A Cellular Texture Basis Function", 1996).
#ifndef CANTRIP_RENDER_CELLS_GLSL
#define CANTRIP_RENDER_CELLS_GLSL

#include "render/noise.glsl"

struct Cell {
  float edge;    ///< The distance to the border with the next nearest cell.
  vec2 outward;  ///< The unit normal of that border.
  vec2 rolls;    ///< The cell's own dice.
  float border;  ///< A roll that the two cells share.
};

Cell cell_at(vec2 point) {
  const vec2 home = floor(point);
  // The offset to a cell's site is in xy, and its dice are in zw.
  vec4 nearest = vec4(8.0);
  vec4 second = vec4(9.0);
  for (int index = 0; index < 9; ++index) {
    const vec2 square = home + vec2(index % 3 - 1, index / 3 - 1);
    vec4 site = cell_rolls(square);
    site.xy = square + 0.1 + 0.8 * site.xy - point;
    const float range = dot(site.xy, site.xy);
    const bool is_nearest = range < dot(nearest.xy, nearest.xy);
    second = is_nearest ? nearest : (range < dot(second.xy, second.xy) ? site : second);
    nearest = is_nearest ? site : nearest;
  }
  const vec2 outward = normalize(second.xy - nearest.xy);
  return Cell(dot(0.5 * (nearest.xy + second.xy), outward), outward, nearest.zw,
              fract(nearest.w + second.w));
}

#endif

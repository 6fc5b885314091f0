#include "kits/terrain/sheet.hpp"

namespace cantrip::terrain {

void Sediment::cover_with(vec4 shares) {
  const float kept = saturate(1.0F - shares.x - shares.y - shares.z - shares.w);
  gravel = gravel * kept + shares.x;
  sand = sand * kept + shares.y;
  mud = mud * kept + shares.z;
  earth = earth * kept + shares.w;
}

Sheet::Sheet(SheetShape own_shape, float base)
    : shape(own_shape),
      side(static_cast<int>(own_shape.side)),
      heights(static_cast<std::size_t>(side) * side, base),
      water(heights.size(), dry_level),
      soil(heights.size()),
      use(heights.size()),
      sediment(heights.size()) {}

ivec2 Sheet::cell_at(vec2 place) const {
  return glm::clamp(grid_place(shape, place) + 0.5F, 0.0F, shape.side - 1.0F);
}

vec2 Sheet::slope_of(ivec2 cell, int step) const {
  const ivec2 low = clamped(cell - step);
  const ivec2 high = clamped(cell + step);
  const vec2 rise{heights[index_of({high.x, cell.y})] - heights[index_of({low.x, cell.y})],
                  heights[index_of({cell.x, high.y})] - heights[index_of({cell.x, low.y})]};
  return rise / (vec2(high - low) * shape.cell);
}

vec3 Sheet::level_at(vec2 place) const {
  const vec2 grid = glm::clamp(grid_place(shape, place), 1.0F, shape.side - 2.0F);
  const ivec2 cell = glm::min(ivec2(grid), side - 3);
  mat4 rows;
  for (int row = 0; row < 4; ++row) {
    const float* first = &heights[index_of(cell + ivec2(-1, row - 1))];
    rows[row] = {first[0], first[1], first[2], first[3]};
  }
  return spline_level(rows, grid - vec2(cell), shape.cell);
}

void Sheet::level_off(std::size_t index, float height, float share, float calm) {
  heights[index] = share < 1.0F ? heights[index] + (height - heights[index]) * share : height;
  soil[index].ruggedness = soil[index].ruggedness * (1.0F - calm);
}

}  // namespace cantrip::terrain

#include "assets/figure/surface.hpp"

namespace cantrip::figure {
namespace {

/// The vertices of one patch, in rows.
struct VertexGrid {
  int columns = 0;
  int rows = 0;
  std::vector<Vertex> vertices;

  uint index(int column, int row) const { return static_cast<uint>(row * (columns + 1) + column); }
  Vertex& at(int column, int row) { return vertices[index(column, row)]; }
};

float grid_share(int step, int steps) {
  return static_cast<float>(step) / static_cast<float>(steps);
}

VertexGrid sample_grid(const Surface& surface, const Patch& patch) {
  VertexGrid grid{patch.columns, patch.rows};
  for (int row = 0; row <= patch.rows; ++row) {
    for (int column = 0; column <= patch.columns; ++column) {
      const SurfacePoint point = surface(patch.u.at(grid_share(column, patch.columns)),
                                         patch.v.at(grid_share(row, patch.rows)));
      Vertex vertex{.position = point.position,
                    .normal = vec3(0.0F),
                    .uv = point.uv,
                    .color = vec4(patch.finish.color * point.light, 1.0F)};
      bind(vertex, point.influence);
      grid.vertices.push_back(vertex);
    }
  }
  return grid;
}

/// Weights each quad by its area. Where a row closes on itself, its two ends share a normal.
void smooth_grid_normals(VertexGrid& grid) {
  constexpr float weld_distance = 1e-5F;
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column) {
      const std::array corners{&grid.at(column, row), &grid.at(column, row + 1),
                               &grid.at(column + 1, row + 1), &grid.at(column + 1, row)};
      const vec3 area = glm::cross(corners[2]->position - corners[0]->position,
                                   corners[3]->position - corners[1]->position);
      for (Vertex* corner : corners) {
        corner->normal += area;
      }
    }
  }
  for (int row = 0; row <= grid.rows; ++row) {
    Vertex& first = grid.at(0, row);
    Vertex& last = grid.at(grid.columns, row);
    if (glm::distance(first.position, last.position) < weld_distance) {
      first.normal += last.normal;
      last.normal = first.normal;
    }
  }
  for (Vertex& vertex : grid.vertices) {
    vertex.normal = glm::normalize(vertex.normal);
  }
}

/// Metres from the first vertex to each one on a line of the grid.
std::vector<float> measure_line(VertexGrid& grid, ivec2 start, ivec2 step, int steps) {
  std::vector<float> lengths{0.0F};
  for (int index = 0; index < steps; ++index) {
    const ivec2 from = start + step * index;
    const ivec2 to = from + step;
    lengths.push_back(lengths.back() + glm::distance(grid.at(from.x, from.y).position,
                                                     grid.at(to.x, to.y).position));
  }
  return lengths;
}

void map_grid_texture(VertexGrid& grid, Mapping mapping) {
  constexpr float braid_repeat = 0.045F;  // Metres.
  const std::vector<float> across = measure_line(grid, {0, grid.rows / 2}, {1, 0}, grid.columns);
  const std::vector<float> down = measure_line(grid, {grid.columns / 2, 0}, {0, 1}, grid.rows);
  for (int row = 0; row <= grid.rows; ++row) {
    for (int column = 0; column <= grid.columns; ++column) {
      vec2& uv = grid.at(column, row).uv;
      if (mapping == Mapping::tiled) {
        uv = vec2(across[column], down[row]) / weave_span;
      } else if (mapping == Mapping::plain) {
        uv = bare_brass_uv;
      } else if (mapping == Mapping::band) {
        uv = across.back() > down.back()
                 ? vec2(across[column] / braid_repeat, grid_share(row, grid.rows))
                 : vec2(down[row] / braid_repeat, grid_share(column, grid.columns));
      }
    }
  }
}

}  // namespace

void add_patch(Outfit& outfit, const Surface& surface, const Patch& patch) {
  VertexGrid grid = sample_grid(surface, patch);
  smooth_grid_normals(grid);
  map_grid_texture(grid, patch.finish.mapping);

  Mesh& mesh = outfit.at(static_cast<std::size_t>(patch.finish.stuff));
  const auto base = static_cast<uint>(mesh.vertices.size());
  const bool faces_inward = patch.lift < 0.0F;
  for (Vertex vertex : grid.vertices) {
    vertex.position = on_side(patch.side, vertex.position + vertex.normal * patch.lift);
    vertex.normal = on_side(patch.side, faces_inward ? -vertex.normal : vertex.normal);
    mesh.vertices.push_back(vertex);
  }

  const bool reversed = faces_inward != (patch.side == Side::right);
  const auto add_triangle = [&](uint a, uint b, uint c) {
    mesh.indices.insert(mesh.indices.end(),
                        {base + a, base + (reversed ? c : b), base + (reversed ? b : c)});
  };
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column) {
      const uint top_left = grid.index(column, row);
      const uint bottom_left = grid.index(column, row + 1);
      add_triangle(top_left, bottom_left, bottom_left + 1);
      add_triangle(top_left, bottom_left + 1, top_left + 1);
    }
  }
}

Surface rigid_tube(std::vector<Ring> rings, vec3 seam, const Influence& influence) {
  return [rings = std::move(rings), seam, influence](float u, float v) {
    return SurfacePoint{tube_point(rings, seam, u, v), influence};
  };
}

Surface cord(std::function<SurfacePoint(float)> path, vec3 seam,
             std::function<float(float)> radius) {
  return [path = std::move(path), seam, radius = std::move(radius)](float u, float v) {
    constexpr float step = 0.01F;
    SurfacePoint point = path(v);
    const vec3 along = path(v + step).position - path(v - step).position;
    const vec3 across = glm::normalize(glm::cross(seam, along));
    const vec3 toward_seam = glm::normalize(glm::cross(along, across));
    point.position += radius(v) * (toward_seam * std::cos(tau * u) + across * std::sin(tau * u));
    return point;
  };
}

}  // namespace cantrip::figure

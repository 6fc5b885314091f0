#include "kits/models/shapes/patch.hpp"

#include <array>

#include "assets/mesh_tools.hpp"

namespace cantrip::models {
namespace {

vec3 area_vector(const Patch& patch, uvec3 triangle) {
  const vec3 first = patch.corners[triangle.x].position;
  return glm::cross(patch.corners[triangle.y].position - first,
                    patch.corners[triangle.z].position - first);
}

/// How much a matrix lengthens a patch along its u and its v, on the whole.
vec2 stretch_of(const Patch& patch, const mat3& axes) {
  vec2 before{0.0F};
  vec2 after{0.0F};
  for (const uvec3 triangle : patch.triangles) {
    const Corner& a = patch.corners[triangle.x];
    const Corner& b = patch.corners[triangle.y];
    const Corner& c = patch.corners[triangle.z];
    for (int axis = 0; axis < 2; ++axis) {
      const vec3 along = (b.position - a.position) * (c.uv - a.uv)[1 - axis] -
                         (c.position - a.position) * (b.uv - a.uv)[1 - axis];
      before[axis] += glm::length(along);
      after[axis] += glm::length(axes * along);
    }
  }
  return before.x > 0.0F && before.y > 0.0F ? after / before : vec2(1.0F);
}

}  // namespace

vec2 wall_uv(vec3 point, vec3 normal) {
  const bool is_level = std::abs(normal.y) > 0.9999F;
  const vec3 right = is_level ? vec3(1, 0, 0) : glm::normalize(glm::cross(up_axis, normal));
  return {glm::dot(point, right), glm::dot(point, glm::cross(right, normal))};
}

void Patch::add_polygon(std::span<const vec3> points) {
  vec3 sum{0.0F};
  for (std::size_t index = 2; index < points.size(); ++index) {
    sum += glm::cross(points[index - 1] - points[0], points[index] - points[0]);
  }
  const vec3 normal = unit_normal(sum);
  const auto first = static_cast<uint>(corners.size());
  for (uint index = 0; index < points.size(); ++index) {
    corners.push_back({points[index], normal, wall_uv(points[index], normal)});
    if (index >= 2 && points[index] != points[index - 1] && points[index] != points[0] &&
        points[index - 1] != points[0]) {
      triangles.emplace_back(first, first + index - 1, first + index);
    }
  }
}

void Patch::stitch(uint columns, uint rows) {
  const uint first = static_cast<uint>(corners.size()) - columns * rows;
  const auto add = [&](uint a, uint b, uint c) {
    const auto place = [&](uint corner) { return corners[corner].position; };
    if (place(a) != place(b) && place(b) != place(c) && place(c) != place(a)) {
      triangles.emplace_back(a, b, c);
    }
  };
  for (uint row = 0; row + 1 < rows; ++row) {
    for (uint column = 0; column + 1 < columns; ++column) {
      const uint corner = first + row * columns + column;
      add(corner, corner + columns, corner + columns + 1);
      add(corner, corner + columns + 1, corner + 1);
    }
  }
}

bool move_corners(std::span<Corner> corners, const mat4& to_from) {
  const mat3 axes(to_from);
  const glm::dmat3 exact(axes);
  const glm::dmat3 normal_axes = glm::transpose(glm::inverse(exact));
  const auto size = static_cast<float>(std::cbrt(std::abs(glm::determinant(exact))));
  for (Corner& corner : corners) {
    corner.position = to_from * vec4(corner.position, 1.0F);
    corner.normal = unit_normal(vec3(normal_axes * dvec3(corner.normal * size)));
    corner.sway = std::min(corner.sway * size, most_sway);
    corner.flutter = std::min(corner.flutter * size, most_flutter);
  }
  return glm::determinant(exact) < 0.0;
}

void move_patch(Patch& patch, const mat4& to_from) {
  const vec2 stretch = stretch_of(patch, mat3(to_from));
  for (Corner& corner : patch.corners) {
    corner.uv *= stretch;
  }
  patch.girth *= stretch.x;
  if (move_corners(patch.corners, to_from)) {
    for (uvec3& triangle : patch.triangles) {
      std::swap(triangle.y, triangle.z);
    }
  }
}

void smooth_normals(Patch& patch) {
  std::vector<vec3> sums(patch.corners.size(), vec3(0.0F));
  for (const uvec3 triangle : patch.triangles) {
    const vec3 area = area_vector(patch, triangle);
    for (int slot = 0; slot < 3; ++slot) {
      sums[triangle[slot]] += area;
    }
  }
  for (std::size_t index = 0; index < sums.size(); ++index) {
    patch.corners[index].normal = unit_normal(sums[index]);
  }
}

Patch mapped_by_sides(const Patch& patch) {
  Patch mapped{.trade = patch.trade};
  mapped.triangles.reserve(patch.triangles.size());
  std::vector<std::array<uint, 6>> copies(patch.corners.size());  // One more than each index.
  for (uvec3 triangle : patch.triangles) {
    const vec3 facing = patch.corners[triangle.x].normal + patch.corners[triangle.y].normal +
                        patch.corners[triangle.z].normal;
    const vec3 size = glm::abs(facing);
    const int axis = size.y > std::max(size.x, size.z) ? 1 : 2 * static_cast<int>(size.z > size.x);
    vec3 side{0.0F};
    side[axis] = facing[axis] < 0.0F ? -1.0F : 1.0F;
    for (int slot = 0; slot < 3; ++slot) {
      uint& copy = copies[triangle[slot]][2 * axis + static_cast<int>(side[axis] < 0.0F)];
      if (copy == 0) {
        Corner& corner = mapped.corners.emplace_back(patch.corners[triangle[slot]]);
        corner.uv = wall_uv(corner.position, side);
        copy = static_cast<uint>(mapped.corners.size());
      }
      triangle[slot] = copy - 1;
    }
    mapped.triangles.push_back(triangle);
  }
  return mapped;
}

}  // namespace cantrip::models

#include "assets/mesh_tools.hpp"

#include <numeric>

#include <meshoptimizer.h>

namespace cantrip {
namespace {

template <typename Value>
std::vector<Value> at_corners(const std::vector<Value>& values, const std::vector<uint>& indices) {
  std::vector<Value> corners;
  corners.reserve(indices.size());
  for (const uint index : indices) {
    corners.push_back(values[index]);
  }
  return corners;
}

/// The normal of the triangle that `corner` is in.
template <typename PositionOf>
vec3 face_normal(std::size_t corner, PositionOf position_of) {
  const std::size_t first = corner - corner % 3;
  const vec3 origin = position_of(first);
  return unit_normal(glm::cross(position_of(first + 1) - origin, position_of(first + 2) - origin));
}

}  // namespace

vec3 unit_normal(vec3 direction) {
  const float length = glm::length(direction);
  return length == 0.0F ? up_axis : direction / length;
}

void make_flat_normals(Mesh& mesh) {
  mesh.vertices = at_corners(mesh.vertices, mesh.indices);
  const auto resting = [&](std::size_t corner) { return mesh.vertices[corner].position; };
  for (std::size_t corner = 0; corner < mesh.vertices.size(); ++corner) {
    mesh.vertices[corner].normal = face_normal(corner, resting);
  }
  for (MorphTarget& target : mesh.morph_targets) {
    target.positions = at_corners(target.positions, mesh.indices);
    target.normals.resize(mesh.vertices.size());
    const auto morphed = [&](std::size_t at) { return resting(at) + target.positions[at]; };
    for (std::size_t corner = 0; corner < mesh.vertices.size(); ++corner) {
      target.normals[corner] = face_normal(corner, morphed) - mesh.vertices[corner].normal;
    }
  }
  std::iota(mesh.indices.begin(), mesh.indices.end(), 0U);
}

void weld_vertices(Mesh& mesh) {
  if (!mesh.morph_targets.empty()) {
    return;
  }
  std::vector<uint> remap(mesh.vertices.size());
  std::vector<Vertex> welded(meshopt_generateVertexRemap(remap.data(), mesh.indices.data(),
                                                         mesh.indices.size(), mesh.vertices.data(),
                                                         mesh.vertices.size(), sizeof(Vertex)));
  meshopt_remapVertexBuffer(welded.data(), mesh.vertices.data(), mesh.vertices.size(),
                            sizeof(Vertex), remap.data());
  mesh.indices = at_corners(remap, mesh.indices);
  mesh.vertices = std::move(welded);
}

Simplified simplified(std::span<const vec3> positions, std::span<const uint> indices,
                      float most_error, std::size_t fewest, Kept kept) {
  Simplified result{{indices.begin(), indices.end()}};
  if (indices.size() <= 3 * fewest) {
    return result;
  }
  const float* first = &positions.front().x;
  const float scale = meshopt_simplifyScale(first, positions.size(), sizeof(vec3));
  const float share = scale > 0.0F ? std::min(most_error / scale, 1.0F) : 0.0F;
  const uint options = kept == Kept::outlines ? uint{meshopt_SimplifyLockBorder} : 0U;
  result.indices.resize(
      kept == Kept::nothing
          ? meshopt_simplifySloppy(result.indices.data(), indices.data(), indices.size(), first,
                                   positions.size(), sizeof(vec3), 3 * fewest, share, &result.error)
          : meshopt_simplify(result.indices.data(), indices.data(), indices.size(), first,
                             positions.size(), sizeof(vec3), 3 * fewest, share, options,
                             &result.error));
  result.error *= scale;
  return result;
}

}  // namespace cantrip

#include "assets/meshes/cut_stones.hpp"

#include <span>

#include "assets/meshes/box_mapping.shared.h"
#include "core/directions.hpp"
#include "core/phase.hpp"
#include "core/tiling_noise.hpp"

namespace cantrip {
namespace {

/// The stone lies behind it.
struct CutPlane {
  vec3 normal;
  float distance;

  float height_of(vec3 point) const { return glm::dot(normal, point) - distance; }
};

CutPlane plane_through(vec3 point, vec3 direction) {
  const vec3 normal = glm::normalize(direction);
  return {normal, glm::dot(normal, point)};
}

/// How the faces of a stone are shaded.
struct StoneFinish {
  float bevel = 0.0F;       ///< Metres from an edge over which the normal turns, if any.
  float edge_light = 1.0F;  ///< Multiplies the colour there.
  float unevenness = 0.0F;  ///< How much darker than another a face may be.
  float foot_light = 1.0F;  ///< Multiplies the colour at the bottom, and less so further up.
};

/// What the other planes leave of one, anticlockwise from outside (Sutherland and Hodgman, 1974).
std::vector<vec3> face_on(const CutPlane& own, std::span<const CutPlane> planes) {
  constexpr float reach = 4.0F;
  const mat3 axes = glm::mat3_cast(facing_along(own.normal)) * reach;
  const vec3 middle = own.normal * own.distance;
  std::vector<vec3> face{middle + axes[0], middle + axes[1], middle - axes[0], middle - axes[1]};
  for (const CutPlane& other : planes) {
    if (&other == &own) {
      continue;
    }
    std::vector<vec3> kept;
    for (std::size_t corner = 0; corner < face.size(); ++corner) {
      const vec3 next = face[(corner + 1) % face.size()];
      const float from = other.height_of(face[corner]);
      const float to = other.height_of(next);
      if (from <= 0.0F) {
        kept.push_back(face[corner]);
      }
      if (from * to < 0.0F) {
        kept.push_back(glm::mix(face[corner], next, from / (from - to)));
      }
    }
    face = std::move(kept);
  }
  return face;
}

vec3 normal_at_corner(vec3 corner, std::span<const CutPlane> planes) {
  constexpr float touching = -1e-4F;
  vec3 sum(0.0F);
  for (const CutPlane& plane : planes) {
    sum += plane.height_of(corner) > touching ? plane.normal : vec3(0.0F);
  }
  return unit_or_up(sum);
}

/// A bevel is only shading: a band round each flat face, whose normals turn to meet the next one's.
void add_cut_face(Mesh& mesh, const CutPlane& own, std::span<const CutPlane> planes,
                  const StoneFinish& finish, float tone) {
  const std::vector<vec3> face = face_on(own, planes);
  const auto count = static_cast<uint>(face.size());
  const auto first = static_cast<uint>(mesh.vertices.size());
  const auto add = [&](vec3 position, vec3 normal, float light) {
    light *= std::lerp(finish.foot_light, 1.0F, saturate(position.y + 0.5F));
    mesh.vertices.push_back({.position = position,
                             .normal = normal,
                             .uv = box_uv(position, own.normal),
                             .color = {vec3(light), 1.0F}});
  };
  vec3 middle(0.0F);
  for (const vec3 corner : face) {
    middle += corner / static_cast<float>(count);
  }
  for (const vec3 corner : face) {
    const float inset = std::min(finish.bevel / glm::distance(corner, middle), 0.6F);
    add(glm::mix(corner, middle, inset), own.normal, tone);
  }
  for (uint corner = 2; corner < count; ++corner) {
    mesh.indices.insert(mesh.indices.end(), {first, first + corner - 1, first + corner});
  }
  for (uint corner = 0; finish.bevel > 0.0F && corner < count; ++corner) {
    add(face[corner], normal_at_corner(face[corner], planes), finish.edge_light);
    const uint inner = first + corner;
    const uint next = first + (corner + 1) % count;
    mesh.indices.insert(mesh.indices.end(),
                        {inner, inner + count, next + count, inner, next + count, next});
  }
}

Mesh cut_stone(std::span<const CutPlane> planes, const StoneFinish& finish, Dice dice) {
  Mesh mesh;
  for (uint index = 0; index < planes.size(); ++index) {
    add_cut_face(mesh, planes[index], planes, finish, 1.0F - finish.unevenness * dice.roll(index));
  }
  return mesh;
}

/// Planes from all sides that cut into an ellipsoid, a few of them deeply.
std::vector<CutPlane> rough_planes(uint count, vec3 radii, Dice dice) {
  std::vector<CutPlane> planes;
  for (uint index = 0; index < count; ++index) {
    const Dice own = dice.of(index);
    const float y = 1.0F - 2.0F * (static_cast<float>(index) + 0.5F) / static_cast<float>(count);
    const vec3 even =
        level_direction(tau * golden_sequence(index)) * std::sqrt(1.0F - y * y) + up_axis * y;
    const vec3 way = glm::normalize(
        even + 0.25F * vec3(own.signed_roll(0), own.signed_roll(1), own.signed_roll(2)));
    const float depth = 0.27F * own.roll(3) * own.roll(3);
    planes.push_back(plane_through(way * radii * (1.0F - depth), way / radii));
  }
  return planes;
}

std::vector<CutPlane> crystal_planes(Dice dice) {
  constexpr uint sides = 6;
  constexpr float radius = 0.135F;
  std::vector<CutPlane> planes;
  for (uint side = 0; side < sides; ++side) {
    const Dice own = dice.of(side);
    const vec3 out =
        level_direction(tau * (static_cast<float>(side) + 0.14F * own.signed_roll(0)) / sides);
    // As in quartz, every other face of the point is the larger.
    const float tip = 0.5F + (side % 2 == 0 ? 0.0F : 0.05F) + 0.03F * own.roll(1);
    planes.push_back(plane_through(out * radius * own.between(2, 0.8F, 1.1F),
                                   out - up_axis * own.between(3, 0.03F, 0.09F)));
    planes.push_back(plane_through(up_axis * tip, out + up_axis * own.between(4, 0.5F, 0.7F)));
    planes.push_back(plane_through(up_axis * own.between(5, -0.55F, -0.5F),
                                   out - up_axis * own.between(6, 0.55F, 0.8F)));
  }
  return planes;
}

/// Ridges and pits, from about -1 to 1.
float rock_relief(vec2 uv) {
  const vec2 warped = uv + 0.05F * warp_noise(Dice{3}, uv, {4, 4}, 2);
  return 0.5F - 1.1F * std::abs(cloud_noise(Dice{4}, warped, {2, 4}, 3)) +
         0.4F * cloud_noise(Dice{5}, uv, {8, 8}, 4);
}

/// A base colour, and then a normal map.
std::vector<Bitmap> rock_maps() {
  constexpr uint side = 128;
  constexpr float steepness = 2.6F;
  std::vector<float> heights;
  heights.reserve(std::size_t{side} * side);
  for (uint texel = 0; texel < side * side; ++texel) {
    heights.push_back(rock_relief(vec2(uvec2(texel % side, texel / side)) / float{side}));
  }
  const auto height = [&](uint x, uint y) { return heights[y % side * side + x % side]; };
  std::vector<Bitmap> maps(2, Bitmap{.size = uvec2(side)});
  for (uint y = side; y < 2 * side; ++y) {
    for (uint x = side; x < 2 * side; ++x) {
      const float tone = 0.8F + 0.14F * height(x, y) + 0.04F * Dice{y}.signed_roll(x);
      const vec3 normal = glm::normalize(vec3(height(x - 1, y) - height(x + 1, y),
                                              height(x, y + 1) - height(x, y - 1), 2 / steepness));
      maps[0].pixels.emplace_back(vec3(255.0F * saturate(tone)), 255);
      maps[1].pixels.emplace_back(127.5F * normal + 128.0F - 0.01F, 255);
    }
  }
  return maps;
}

Model stone_of(Mesh mesh, Material material, std::vector<Bitmap> images = {}) {
  return {.nodes = {Node{}},
          .parts = {Part{}},
          .meshes = {std::move(mesh)},
          .materials = {std::move(material)},
          .images = std::move(images)};
}

Material crystal_material() {
  return {.base_color = {0.8F, 0.8F, 0.8F, 1.0F}, .metallic = 0.3F, .roughness = 0.2F};
}

constexpr StoneFinish crystal_finish{
    .bevel = 0.012F, .edge_light = 1.25F, .unevenness = 0.55F, .foot_light = 0.3F};

}  // namespace

Model rock_model() {
  const Dice dice{11};
  const StoneFinish finish{
      .bevel = 0.05F, .edge_light = 1.1F, .unevenness = 0.3F, .foot_light = 0.65F};
  return stone_of(cut_stone(rough_planes(26, {0.5F, 0.35F, 0.41F}, dice), finish, dice),
                  {.base_color = {0.42F, 0.39F, 0.36F, 1.0F},
                   .roughness = 0.85F,
                   .base_color_texture = 0,
                   .normal_texture = 1},
                  rock_maps());
}

Model shard_model() {
  const Dice dice{5};
  return stone_of(
      cut_stone(rough_planes(8, {0.17F, 0.36F, 0.09F}, dice), {.unevenness = 0.4F}, dice),
      {.base_color = {0.7F, 0.7F, 0.7F, 1.0F}, .roughness = 0.4F});
}

Model crystal_model() {
  const Dice dice{2};
  return stone_of(cut_stone(crystal_planes(dice), crystal_finish, dice), crystal_material());
}

Model cluster_model() {
  constexpr std::array lengths{1.15F, 0.8F, 0.66F, 0.58F, 0.44F, 0.4F, 0.3F, 0.27F, 0.22F};
  Model model{.materials = {crystal_material()}};
  for (int index = 0; index < std::ssize(lengths); ++index) {
    const Dice dice = Dice{8}.of(index);
    const float length = lengths[index];
    const float shortness = 1.0F - length / lengths[0];
    const quat bearing = yaw_rotation(tau * golden_sequence(index));
    const float lean = 0.08F + shortness * dice.between(20, 0.9F, 1.35F);
    const quat rotation = bearing * glm::angleAxis(lean, side_axis) * yaw_rotation(dice.roll(21));
    const vec3 root = bearing * ahead_axis * (0.2F * shortness);
    model.nodes.push_back({.rest = {root + rotation * up_axis * (0.33F * length), rotation,
                                    vec3(0.85F, 1.0F, 0.85F) * length}});
    model.parts.push_back({.node = index, .mesh = index});
    model.meshes.push_back(cut_stone(crystal_planes(dice), crystal_finish, dice));
  }
  return model;
}

}  // namespace cantrip

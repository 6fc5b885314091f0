#include "assets/meshes/built_in_meshes.hpp"

#include "assets/meshes/cut_stones.hpp"
#include "core/directions.hpp"
#include "core/text.hpp"

namespace cantrip {
namespace {

constexpr uint lathe_sides = 32;

/// A point of a curve that is swept round +Y. In each vector, x is outward and y is up.
struct LathePoint {
  vec2 place;
  vec2 normal;
};

/// u goes once round, to the right as seen from outside, and v runs along the curve.
template <typename Profile>
void add_lathe(Mesh& mesh, uint rows, Profile profile) {
  const auto first = static_cast<uint>(mesh.vertices.size());
  for (uint row = 0; row <= rows; ++row) {
    const float v = static_cast<float>(row) / static_cast<float>(rows);
    const LathePoint point = profile(v);
    for (uint side = 0; side <= lathe_sides; ++side) {
      // It ends on the very numbers that it starts with, so that the seam has no crack.
      const vec3 out =
          level_direction(pi + tau * static_cast<float>(side % lathe_sides) / lathe_sides);
      mesh.vertices.push_back(
          {.position = out * point.place.x + up_axis * point.place.y,
           .normal = unit_or_up(out * point.normal.x + up_axis * point.normal.y),
           .uv = {static_cast<float>(side) / lathe_sides, v}});
    }
  }
  for (uint row = 0; row < rows; ++row) {
    for (uint side = 0; side < lathe_sides; ++side) {
      const uint top = first + row * (lathe_sides + 1) + side;
      const uint below = top + lathe_sides + 1;
      mesh.indices.insert(mesh.indices.end(), {top, below, top + 1, top + 1, below, below + 1});
    }
  }
}

/// A texture lies flat on it, with its top toward +Z. `facing` is 1 for up, or -1 for down.
void add_lid(Mesh& mesh, float height, float facing) {
  const auto middle = static_cast<uint>(mesh.vertices.size());
  const auto add = [&](vec3 offset) {
    mesh.vertices.push_back({.position = offset + up_axis * height,
                             .normal = up_axis * facing,
                             .uv = {0.5F - offset.x * facing, 0.5F - offset.z}});
  };
  add(vec3(0.0F));
  for (uint side = 0; side < lathe_sides; ++side) {
    add(0.5F * level_direction(pi + facing * tau * static_cast<float>(side) / lathe_sides));
    mesh.indices.insert(mesh.indices.end(),
                        {middle, middle + 1 + side, middle + 1 + (side + 1) % lathe_sides});
  }
}

Model carrier_of(Mesh mesh, bool is_open = false) {
  constexpr float carrier_roughness = 0.45F;
  return {.nodes = {Node{}},
          .parts = {Part{}},
          .meshes = {std::move(mesh)},
          .materials = {{.roughness = carrier_roughness, .double_sided = is_open}}};
}

Model sphere_model() {
  Mesh mesh;
  add_lathe(mesh, 16, [](float v) {
    const vec2 unit(std::max(std::sin(pi * v), 0.0F), std::cos(pi * v));
    return LathePoint{0.5F * unit, unit};
  });
  return carrier_of(std::move(mesh));
}

Mesh tube_mesh() {
  Mesh mesh;
  add_lathe(mesh, 4, [](float v) { return LathePoint{{0.5F, 0.5F - v}, {1.0F, 0.0F}}; });
  return mesh;
}

Model tube_model() {
  return carrier_of(tube_mesh(), /*is_open=*/true);
}

Model cylinder_model() {
  Mesh mesh = tube_mesh();
  add_lid(mesh, 0.5F, 1.0F);
  add_lid(mesh, -0.5F, -1.0F);
  return carrier_of(std::move(mesh));
}

Model cone_model() {
  Mesh mesh;
  add_lathe(mesh, 8, [](float v) { return LathePoint{{0.5F * v, 0.5F - v}, {1.0F, 0.5F}}; });
  return carrier_of(std::move(mesh), /*is_open=*/true);
}

/// A whirlwind: narrow at its foot, and flaring toward its top.
Model funnel_model() {
  Mesh mesh;
  add_lathe(mesh, 12, [](float v) {
    const float up = 1.0F - v;
    return LathePoint{{0.06F + 0.12F * up + 0.32F * up * up * up, 0.5F - v},
                      {1.0F, -0.12F - 0.96F * up * up}};
  });
  return carrier_of(std::move(mesh), /*is_open=*/true);
}

Model disc_model() {
  Mesh mesh;
  add_lid(mesh, 0.0F, 1.0F);
  return carrier_of(std::move(mesh), /*is_open=*/true);
}

/// v starts on the inside, and goes over the top.
Model torus_model() {
  constexpr float thickness = 0.1F;
  Mesh mesh;
  add_lathe(mesh, 12, [&](float v) {
    const vec2 unit(-std::cos(tau * glm::fract(v)), std::sin(tau * glm::fract(v)));
    return LathePoint{vec2(0.5F - thickness, 0.0F) + thickness * unit, unit};
  });
  return carrier_of(std::move(mesh));
}

struct BuiltInMesh {
  std::string_view name;
  Model (*make)();
  bool wraps_u = true;
  bool wraps_v = false;
};

constexpr std::array built_in_meshes{
    BuiltInMesh{"rock", rock_model, true, true},
    BuiltInMesh{"shard", shard_model, true, true},
    BuiltInMesh{"crystal", crystal_model, true, true},
    BuiltInMesh{"cluster", cluster_model, true, true},
    BuiltInMesh{"sphere", sphere_model},
    BuiltInMesh{"cylinder", cylinder_model},
    BuiltInMesh{"tube", tube_model},
    BuiltInMesh{"cone", cone_model},
    BuiltInMesh{"funnel", funnel_model},
    BuiltInMesh{"disc", disc_model, false, false},
    BuiltInMesh{"torus", torus_model, true, true},
};

}  // namespace

std::optional<EffectMesh> built_in_mesh(std::string_view name) {
  const auto found = std::ranges::find(built_in_meshes, lower_case(name), &BuiltInMesh::name);
  if (found == built_in_meshes.end()) {
    return std::nullopt;
  }
  EffectMesh mesh = bake_mesh(found->make(), std::string(name));
  mesh.wraps = {found->wraps_u, found->wraps_v};
  return mesh;
}

std::vector<std::string> built_in_mesh_names() {
  std::vector<std::string> names;
  names.reserve(built_in_meshes.size());
  for (const BuiltInMesh& mesh : built_in_meshes) {
    names.emplace_back(mesh.name);
  }
  return names;
}

}  // namespace cantrip

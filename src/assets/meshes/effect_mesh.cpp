#include "assets/meshes/effect_mesh.hpp"

#include <map>
#include <set>

#include <fmt/core.h>

#include "assets/mesh_tools.hpp"
#include "assets/meshes/rest_pose.hpp"
#include "assets/transforms.hpp"
#include "core/color.hpp"
#include "core/dice.hpp"
#include "core/error.hpp"

namespace cantrip {
namespace {

Error no_surface(const std::string& file) {
  return bad_input({.id = "mesh.no-triangles",
                    .file = file,
                    .cause = "has no triangles with any area, so there is nothing to draw",
                    .remedy = "export it with its faces: points, lines and clips are not drawn"});
}

/// A mesh counts once for each node that uses it, so a small file can come to a great deal.
void require_within_limits(const Model& source, const std::string& file) {
  std::size_t vertices = 0;
  std::size_t triangles = 0;
  for (const Part& part : source.parts) {
    vertices += source.meshes[part.mesh].vertices.size();
    triangles += source.meshes[part.mesh].indices.size() / 3;
  }
  if (vertices > most_mesh_vertices || triangles > most_mesh_triangles) {
    throw bad_input(
        {.id = "mesh.too-large",
         .file = file,
         .cause = fmt::format("has {} vertices and {} triangles, and an effect's model "
                              "may have {} and {}",
                              vertices, triangles, most_mesh_vertices, most_mesh_triangles),
         .remedy = "decimate it, and export it again"});
  }
}

/// Moves over the materials that the meshes use, and the images that those use.
void take_materials(Model& source, Model& baked) {
  std::map<int, int> taken;
  for (Mesh& mesh : baked.meshes) {
    Material& material = baked.materials.emplace_back(source.materials[mesh.material]);
    mesh.material = static_cast<int>(baked.materials.size()) - 1;
    for (int* image : {&material.base_color_texture, &material.emissive_texture,
                       &material.normal_texture, &material.surface_texture}) {
      if (*image == no_index) {
        continue;
      }
      const auto [entry, is_new] = taken.emplace(*image, static_cast<int>(baked.images.size()));
      if (is_new) {
        baked.images.push_back(std::move(source.images[*image]));
      }
      *image = entry->second;
    }
  }
}

using CornerTriple = std::array<const Vertex*, 3>;

CornerTriple corners_from(const Mesh& mesh, std::size_t first) {
  return {&mesh.vertices[mesh.indices[first]], &mesh.vertices[mesh.indices[first + 1]],
          &mesh.vertices[mesh.indices[first + 2]]};
}

bool uvs_cover_area(const Mesh& mesh) {
  constexpr float least_area = 1e-6F;
  float area = 0.0F;
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    const auto [a, b, c] = corners_from(mesh, first);
    area += std::abs(glm::determinant(glm::mat2(b->uv - a->uv, c->uv - a->uv)));
  }
  return area > least_area;
}

/// Averages in linear light, and by alpha, so that what is clear lends no colour.
Bitmap halved_bitmap(const Bitmap& image) {
  std::array<float, 256> light{};
  for (std::size_t stored = 0; stored < light.size(); ++stored) {
    light[stored] = linear_from_srgb(static_cast<float>(stored) / 255.0F);
  }
  Bitmap half{.size = (image.size + 1U) / 2U};
  half.pixels.reserve(std::size_t{half.size.x} * half.size.y);
  for (uint y = 0; y < half.size.y; ++y) {
    for (uint x = 0; x < half.size.x; ++x) {
      vec4 sum(0.0F);
      for (const uvec2 step : {uvec2(0, 0), uvec2(1, 0), uvec2(0, 1), uvec2(1, 1)}) {
        const uvec2 place = glm::min(2U * uvec2(x, y) + step, image.size - 1U);
        const Rgba8 texel = image.at(place.x, place.y);
        sum += vec4(light[texel.r], light[texel.g], light[texel.b], 1.0F) *
               static_cast<float>(texel.a);
      }
      const vec3 mean = vec3(sum) / std::max(sum.a, 1.0F);
      const vec3 stored(srgb_from_linear(mean.r), srgb_from_linear(mean.g),
                        srgb_from_linear(mean.b));
      half.pixels.emplace_back(vec4(stored * 255.0F, 0.25F * sum.a) + 0.5F);
    }
  }
  return half;
}

Sheet base_color_sheet(Bitmap image, bool uses_alpha, const std::string& file) {
  if (!uses_alpha) {
    std::ranges::for_each(image.pixels, [](Rgba8& texel) { texel.a = 255; });
  }
  while (std::max(image.size.x, image.size.y) > largest_mesh_sheet) {
    image = halved_bitmap(image);
  }
  return texture_sheet(flipbook_of(std::move(image)), file);
}

void describe_parts(EffectMesh& baked, const std::string& file) {
  std::map<std::pair<int, bool>, int> sheets;
  for (const Mesh& mesh : baked.model.meshes) {
    MeshPart& part = baked.parts.emplace_back(MeshPart{.has_uvs = uvs_cover_area(mesh)});
    const Material& material = baked.model.materials[mesh.material];
    if (material.base_color_texture == no_index) {
      continue;
    }
    const bool uses_alpha = material.alpha_cutoff > 0.0F;
    const auto [entry, is_new] = sheets.emplace(std::pair(material.base_color_texture, uses_alpha),
                                                static_cast<int>(baked.sheets.size()));
    if (is_new) {
      baked.sheets.push_back(
          base_color_sheet(baked.model.images[material.base_color_texture], uses_alpha, file));
    }
    part.sheet = entry->second;
  }
}

SurfaceSample sample_within(const CornerTriple& corners, Dice dice) {
  const float away = std::sqrt(dice.roll(0));
  const vec3 shares(1.0F - away, away * dice.roll(1), away * (1.0F - dice.roll(1)));
  const auto [a, b, c] = corners;
  const vec2 uv = a->uv * shares.x + b->uv * shares.y + c->uv * shares.z;
  return {mat3(a->position, b->position, c->position) * shares, uv.x,
          unit_normal(mat3(a->normal, b->normal, c->normal) * shares), uv.y};
}

/// Steps of the golden ratio through the summed area. Empty if there is no area.
std::vector<SurfaceSample> sample_surface(const Model& model) {
  std::vector<CornerTriple> triangles;
  std::vector<double> summed_areas;
  double total = 0.0;
  for (const Mesh& mesh : model.meshes) {
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
      const auto [a, b, c] = triangles.emplace_back(corners_from(mesh, first));
      const dvec3 origin = a->position;
      total += glm::length(glm::cross(dvec3(b->position) - origin, dvec3(c->position) - origin));
      summed_areas.push_back(total);
    }
  }
  std::vector<SurfaceSample> samples;
  for (uint index = 0; total > 0.0 && index < surface_sample_count; ++index) {
    const double share = glm::fract((index + 0.5) * std::numbers::phi);
    const auto found = std::ranges::lower_bound(summed_areas, share * total);
    samples.push_back(sample_within(triangles[found - summed_areas.begin()], Dice{}.of(index)));
  }
  return samples;
}

}  // namespace

float EffectMesh::longest_side() const {
  const vec3 size = bounds.size();
  return std::max({size.x, size.y, size.z});
}

std::uint64_t EffectMesh::map_bytes() const {
  // An image that is read both as colour and as data has a copy for each.
  std::set<std::pair<int, bool>> copies;
  for (const Material& material : model.materials) {
    copies.insert({{material.base_color_texture, true},
                   {material.emissive_texture, true},
                   {material.normal_texture, false},
                   {material.surface_texture, false}});
  }
  std::uint64_t texels = 0;
  for (const auto& [image, is_color] : copies) {
    uvec2 size = image != no_index ? model.images[image].size : uvec2(0);
    for (; size != uvec2(0); size /= 2U) {
      texels += std::uint64_t{std::max(size.x, 1U)} * std::max(size.y, 1U);
    }
  }
  return texels * sizeof(Rgba8);
}

EffectMesh bake_mesh(Model source, const std::string& file) {
  require_within_limits(source, file);
  EffectMesh baked{.model = {.name = source.name, .meshes = meshes_at_rest(source)}};
  for (const Mesh& mesh : baked.model.meshes) {
    baked.vertex_count += static_cast<uint>(mesh.vertices.size());
    baked.triangle_count += static_cast<uint>(mesh.indices.size() / 3);
    for (const uint index : mesh.indices) {
      if (!is_finite(mesh.vertices[index].position)) {
        throw bad_input({.id = "mesh.too-large",
                         .file = file,
                         .cause = "is scaled by its nodes beyond what a number can hold",
                         .remedy = "apply its transforms, and export it again"});
      }
      baked.bounds.include(mesh.vertices[index].position);
    }
  }
  baked.samples = sample_surface(baked.model);
  if (baked.samples.empty()) {
    throw no_surface(file);
  }
  take_materials(source, baked.model);
  describe_parts(baked, file);
  return baked;
}

}  // namespace cantrip

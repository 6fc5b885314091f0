#include "assets/gltf/primitives.hpp"

#include <numeric>

#include <fmt/core.h>

#include "assets/gltf/accessors.hpp"
#include "assets/mesh_tools.hpp"

namespace cantrip {
namespace {

using AttributeMap = std::map<std::string, int>;

/// Reads the attributes of one primitive, which must all be of one length.
struct AttributeReader {
  const GltfDocument& document;
  const std::string& place;
  std::size_t vertex_count = 0;

  /// Empty if there is no such attribute.
  AccessorData<float> floats(const AttributeMap& attributes, const std::string& name,
                             std::size_t min_width) const {
    if (!attributes.contains(name)) {
      return {};
    }
    return checked(read_floats(document, attributes.at(name)), name, min_width);
  }

  template <typename Number>
  AccessorData<Number> checked(AccessorData<Number> data, const std::string& name,
                               std::size_t min_width) const {
    if (data.size() != vertex_count || data.width < min_width || data.width > 4) {
      throw document.builder.damaged(
          place, fmt::format("has {} vertices, but its {} holds {} elements of {} numbers",
                             vertex_count, name, data.size(), data.width));
    }
    return data;
  }
};

std::vector<Vertex> read_vertices(const AttributeReader& reader, const AttributeMap& attributes,
                                  const UvMapping& mapping) {
  const auto positions = reader.floats(attributes, "POSITION", 3);
  const auto normals = reader.floats(attributes, "NORMAL", 3);
  const auto uvs = reader.floats(attributes, fmt::format("TEXCOORD_{}", mapping.set), 2);
  const auto colors = reader.floats(attributes, "COLOR_0", 3);
  reader.document.builder.reserve(reader.vertex_count, sizeof(Vertex));
  std::vector<Vertex> vertices(reader.vertex_count);
  for (std::size_t index = 0; index < vertices.size(); ++index) {
    Vertex& vertex = vertices[index];
    vertex.position = positions.element(index);
    if (index < normals.size()) {
      vertex.normal = unit_normal(normals.element(index));
    }
    if (index < uvs.size()) {
      vertex.uv = mapping.texture_from_uv * vec3(vec2(uvs.element(index)), 1.0F);
    }
    if (index < colors.size()) {
      vertex.color = colors.element(index, vec4(1.0F));
    }
  }
  return vertices;
}

void read_skin_weights(const AttributeReader& reader, const AttributeMap& attributes,
                       std::span<Vertex> vertices) {
  std::vector<std::pair<AccessorData<uint>, AccessorData<float>>> sets;
  while (attributes.contains(fmt::format("JOINTS_{}", sets.size()))) {
    const std::string joints = fmt::format("JOINTS_{}", sets.size());
    const std::string weights = fmt::format("WEIGHTS_{}", sets.size());
    if (!attributes.contains(weights)) {
      throw reader.document.builder.damaged(reader.place,
                                            fmt::format("has {} but no {}", joints, weights));
    }
    auto indices = reader.checked(read_integers(reader.document, attributes.at(joints)), joints, 4);
    sets.emplace_back(std::move(indices), reader.floats(attributes, weights, 4));
  }
  std::vector<Influence> influences;
  for (std::size_t index = 0; index < vertices.size(); ++index) {
    influences.clear();
    for (const auto& [joints, weights] : sets) {
      for (std::size_t slot = index * 4; slot < (index + 1) * 4; ++slot) {
        influences.push_back({joints.numbers[slot], weights.numbers[slot]});
      }
    }
    reader.document.builder.set_influences(vertices[index], influences);
  }
}

/// Zero for every vertex if the target leaves the attribute alone.
std::vector<vec3> read_offsets(const AttributeReader& reader, const AttributeMap& target,
                               const std::string& name) {
  const auto data = reader.floats(target, name, 3);
  reader.document.builder.reserve(reader.vertex_count, sizeof(vec3));
  std::vector<vec3> offsets(reader.vertex_count, vec3(0.0F));
  for (std::size_t index = 0; index < data.size(); ++index) {
    offsets[index] = data.element(index);
  }
  return offsets;
}

std::vector<uint> triangle_list(std::vector<uint> corners, int mode) {
  if (mode == TINYGLTF_MODE_TRIANGLES) {
    corners.resize(corners.size() - corners.size() % 3);
    return corners;
  }
  std::vector<uint> list;
  for (std::size_t first = 0; first + 2 < corners.size(); ++first) {
    if (mode == TINYGLTF_MODE_TRIANGLE_FAN) {
      list.insert(list.end(), {corners[first + 1], corners[first + 2], corners[0]});
    } else {
      const std::size_t odd = first % 2;
      list.insert(list.end(), {corners[first], corners[first + 1 + odd], corners[first + 2 - odd]});
    }
  }
  return list;
}

std::vector<uint> read_triangles(const AttributeReader& reader,
                                 const tinygltf::Primitive& primitive) {
  std::vector<uint> corners;
  if (primitive.indices == no_index) {
    corners.resize(reader.vertex_count);
    std::iota(corners.begin(), corners.end(), 0U);
  } else {
    corners = read_integers(reader.document, primitive.indices).numbers;
  }
  if (!corners.empty() && std::ranges::max(corners) >= reader.vertex_count) {
    throw reader.document.builder.damaged(
        reader.place, fmt::format("uses vertex {}, but has only {}", std::ranges::max(corners),
                                  reader.vertex_count));
  }
  return triangle_list(std::move(corners), primitive.mode);
}

}  // namespace

Mesh read_gltf_primitive(const GltfDocument& document, const tinygltf::Primitive& primitive,
                         std::span<const UvMapping> mappings, const std::string& place) {
  ModelBuilder& builder = document.builder;
  const AttributeMap& attributes = primitive.attributes;
  if (primitive.mode < TINYGLTF_MODE_TRIANGLES || primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN ||
      !attributes.contains("POSITION")) {
    builder.warn("model.not-triangles", place, "is left out, because it holds no triangles",
                 "turn points and lines into faces before exporting");
    return {};
  }
  Mesh mesh{.material = static_cast<int>(mappings.size()) - 1};
  if (primitive.material != no_index) {
    builder.at(document.gltf.materials, primitive.material, "materials");
    mesh.material = primitive.material;
  }
  const AttributeReader reader{
      document, place,
      builder.at(document.gltf.accessors, attributes.at("POSITION"), "accessors").count};
  mesh.vertices = read_vertices(reader, attributes, mappings[mesh.material]);
  mesh.indices = read_triangles(reader, primitive);
  read_skin_weights(reader, attributes, mesh.vertices);
  for (const AttributeMap& target : primitive.targets) {
    mesh.morph_targets.push_back(
        {read_offsets(reader, target, "POSITION"), read_offsets(reader, target, "NORMAL")});
  }
  if (!attributes.contains("NORMAL")) {
    builder.reserve(mesh.indices.size(),
                    sizeof(Vertex) + 2 * sizeof(vec3) * mesh.morph_targets.size());
    make_flat_normals(mesh);
  }
  return mesh;
}

}  // namespace cantrip

#include "action/rig/skin_points.hpp"

#include "anim/pose.hpp"
#include "core/dice.hpp"
#include "core/directions.hpp"

namespace cantrip {
namespace {

struct SkinTriangle {
  const Part* part = nullptr;
  std::size_t first_index = 0;
  double area_so_far = 0.0;  ///< With its own.
};

std::vector<SkinTriangle> triangles_at_rest(const Model& model) {
  Pose rest;
  std::vector<mat4> model_from_nodes;
  sample_pose(model, {}, rest);
  pose_matrices(model, rest, model_from_nodes);

  std::vector<SkinTriangle> triangles;
  double area = 0.0;
  for (const Part& part : model.parts) {
    const std::vector<vec3> positions = posed_positions(model, part, rest, model_from_nodes);
    const std::vector<uint>& indices = model.meshes[part.mesh].indices;
    for (std::size_t first = 0; first + 2 < indices.size(); first += 3) {
      const auto at = [&](std::size_t corner) { return dvec3(positions[indices[first + corner]]); };
      const double own = 0.5 * glm::length(glm::cross(at(1) - at(0), at(2) - at(0)));
      if (std::isnormal(own)) {
        area += own;
        triangles.push_back({&part, first, area});
      }
    }
  }
  return triangles;
}

/// A point's terms are the last of the list.
void add_term(std::vector<SkinPoints::Term>& terms, const SkinPoints::Term& term) {
  for (auto known = terms.rbegin(); known != terms.rend() && known->point == term.point; ++known) {
    if (known->node == term.node) {
      known->position += term.position;
      known->normal += term.normal;
      return;
    }
  }
  terms.push_back(term);
}

void add_corner(std::vector<SkinPoints::Term>& terms, uint point, const Model& model,
                const Part& part, const Vertex& vertex, float share) {
  const vec4 position = vec4(vertex.position, 1.0F) * share;
  const vec3 normal = vertex.normal * share;
  if (part.skin == no_index) {
    add_term(terms, {point, part.node, position, normal});
    return;
  }
  const Skin& skin = model.skins[part.skin];
  for (int slot = 0; slot < 4; ++slot) {
    if (const float weight = vertex.weights[slot]; weight > 0.0F) {
      const mat4& joint_from_mesh = skin.joint_from_mesh[vertex.joints[slot]];
      add_term(terms, {point, skin.joints[vertex.joints[slot]], joint_from_mesh * position * weight,
                       mat3(joint_from_mesh) * normal * weight});
    }
  }
}

std::vector<SkinPoints::Term> scatter_over(const Model& model) {
  const std::vector<SkinTriangle> triangles = triangles_at_rest(model);
  std::vector<SkinPoints::Term> terms;
  for (uint point = 0; point < skin_point_count && !triangles.empty(); ++point) {
    const Dice dice = Dice{}.of(point);
    const SkinTriangle& triangle = *std::ranges::lower_bound(
        triangles, dice.roll(0) * triangles.back().area_so_far, {}, &SkinTriangle::area_so_far);
    const float away = std::sqrt(dice.roll(1));
    const vec3 shares(1.0F - away, away * dice.roll(2), away * (1.0F - dice.roll(2)));
    const Mesh& mesh = model.meshes[triangle.part->mesh];
    for (int corner = 0; corner < 3; ++corner) {
      const Vertex& vertex = mesh.vertices[mesh.indices[triangle.first_index + corner]];
      add_corner(terms, point, model, *triangle.part, vertex, shares[corner]);
    }
  }
  return terms;
}

}  // namespace

void blend_skins(const PosedSkin& before, const PosedSkin& after, float share, uint first,
                 std::span<SkinPoint> out) {
  for (SkinPoint& point : out) {
    const uint index = first++ % skin_point_count;
    point = {glm::mix(before[index].position, after[index].position, share),
             unit_or_up(glm::mix(before[index].normal, after[index].normal, share))};
  }
}

void SkinPoints::pose(const Model& model, std::span<const mat4> model_from_nodes,
                      const mat4& stance_from_model, PosedSkin& out) {
  const auto [known, is_new] = terms_by_model_.try_emplace(model.identity.value());
  if (is_new) {
    known->second = scatter_over(model);
  }
  out.fill({.normal = vec3(0.0F)});
  for (const Term& term : known->second) {
    const mat4& model_from_node = model_from_nodes[term.node];
    out[term.point].position += vec3(model_from_node * term.position);
    out[term.point].normal += mat3(model_from_node) * term.normal;
  }
  for (SkinPoint& point : out) {
    point.position = stance_from_model * vec4(point.position, 1.0F);
    point.normal = unit_or_up(mat3(stance_from_model) * point.normal);
  }
}

}  // namespace cantrip

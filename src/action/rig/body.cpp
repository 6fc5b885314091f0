#include "action/rig/body.hpp"

#include <array>

#include "anim/pose.hpp"
#include "assets/model_names.hpp"
#include "core/text.hpp"

namespace cantrip {
namespace {

/// A piece that is shorter than this share of the whole figure joins the limb that it hangs from.
constexpr double shortest_limb_share = 0.06;

/// Bones that join their hand, however large they are.
constexpr std::array<std::string_view, 6> finger_names{"finger", "thumb",      "pinky",
                                                       "index",  "handmiddle", "handring"};

/// The area of a piece of surface, and its first and second moments. Pieces join by adding.
struct SurfaceMoments {
  double area = 0.0;
  dvec3 first{0.0};
  glm::dmat3 second{0.0};

  void add(dvec3 point, double weight) {
    area += weight;
    first += weight * point;
    second += weight * glm::outerProduct(point, point);
  }

  void add(const SurfaceMoments& other) {
    area += other.area;
    first += other.first;
    second += other.second;
  }
};

struct FittedCapsule {
  dvec3 centre{0.0};
  dvec3 axis{0.0, 1.0, 0.0};
  double half_length = 0.0;  ///< To the tip of a cap.
  double radius = 0.0;
};

/// The direction of the greatest spread. Squaring a matrix again and again leaves only that one.
dvec3 longest_axis(glm::dmat3 spread) {
  constexpr int squarings = 12;
  for (int turn = 0; turn < squarings; ++turn) {
    spread /= spread[0][0] + spread[1][1] + spread[2][2];
    spread = spread * spread;
  }
  int largest = 0;
  for (int column = 1; column < 3; ++column) {
    largest = spread[column][column] > spread[largest][largest] ? column : largest;
  }
  return glm::normalize(spread[largest]);
}

/// The capsule whose surface has the same moments. A capsule's area is spread evenly along its
/// axis, so its variance is H^2 / 3 along it, and r^2 (1 - r / 3H) across it.
FittedCapsule capsule_like(const SurfaceMoments& surface) {
  constexpr int refinements = 8;
  FittedCapsule capsule{.centre = surface.first / surface.area};
  const glm::dmat3 spread =
      surface.second / surface.area - glm::outerProduct(capsule.centre, capsule.centre);
  const double variance = spread[0][0] + spread[1][1] + spread[2][2];
  if (variance <= 0.0) {
    return capsule;
  }
  capsule.axis = longest_axis(spread);
  const double along = glm::dot(capsule.axis, spread * capsule.axis);
  const double across = std::max(variance - along, 0.0);
  capsule.half_length = std::sqrt(3.0 * std::abs(along));
  for (int turn = 0; turn < refinements; ++turn) {
    const double roundness = std::min(capsule.radius / capsule.half_length, 1.0);
    capsule.radius = std::sqrt(across / (1.0 - roundness / 3.0));
  }
  return capsule;
}

/// The node that has most say over a vertex.
int node_that_moves(const Model& model, const Part& part, const Vertex& vertex) {
  if (part.skin == no_index) {
    return part.node;
  }
  int heaviest = 0;
  for (int slot = 1; slot < 4; ++slot) {
    heaviest = vertex.weights[slot] > vertex.weights[heaviest] ? slot : heaviest;
  }
  return model.skins[part.skin].joints[vertex.joints[heaviest]];
}

/// Gives each corner's third of every triangle to the node that moves it. The middles of a
/// triangle's edges have the same moments as the whole of it.
void share_out_surface(const Model& model, const Part& part, std::span<const vec3> positions,
                       std::span<SurfaceMoments> by_node) {
  const Mesh& mesh = model.meshes[part.mesh];
  for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
    const auto index = [&](std::size_t corner) { return mesh.indices[first + corner % 3]; };
    const auto point = [&](std::size_t corner) { return dvec3(positions[index(corner)]); };
    const double area = 0.5 * glm::length(glm::cross(point(1) - point(0), point(2) - point(0)));
    for (std::size_t corner = 0; corner < 3; ++corner) {
      SurfaceMoments& owner = by_node[node_that_moves(model, part, mesh.vertices[index(corner)])];
      owner.add(0.5 * (point(corner) + point(corner + 1)), area / 6.0);
      owner.add(0.5 * (point(corner) + point(corner + 2)), area / 6.0);
    }
  }
}

bool is_finger(const Node& node) {
  const std::string name = lower_case(bare_name(node.name));
  return std::ranges::any_of(
      finger_names, [&](std::string_view finger) { return name.find(finger) != name.npos; });
}

/// Hands each finger and trinket to the nearest limb above it. Children come after their parents.
void fold_small_pieces(const Model& model, double shortest, std::span<SurfaceMoments> by_node) {
  for (std::size_t node = by_node.size(); node-- > 0;) {
    SurfaceMoments& piece = by_node[node];
    if (piece.area <= 0.0 ||
        (2.0 * capsule_like(piece).half_length >= shortest && !is_finger(model.nodes[node]))) {
      continue;
    }
    int limb = model.nodes[node].parent;
    while (limb != no_index && by_node[limb].area <= 0.0) {
      limb = model.nodes[limb].parent;
    }
    if (limb != no_index) {
      by_node[limb].add(piece);
      piece = {};
    }
  }
}

float mean_scale(const mat4& transform) {
  return std::cbrt(std::abs(glm::determinant(mat3(transform))));
}

}  // namespace

std::vector<Body::Capsule> Body::fit_capsules(const Model& model) {
  Pose rest;
  std::vector<mat4> model_from_nodes;
  sample_pose(model, {}, rest);
  pose_matrices(model, rest, model_from_nodes);

  Bounds bounds;
  std::vector<SurfaceMoments> by_node(model.nodes.size());
  for (const Part& part : model.parts) {
    const std::vector<vec3> positions = posed_positions(model, part, rest, model_from_nodes);
    share_out_surface(model, part, positions, by_node);
    for (const vec3 position : positions) {
      bounds.include(position);
    }
  }
  const vec3 size = bounds.size();
  fold_small_pieces(model, shortest_limb_share * std::max({size.x, size.y, size.z}), by_node);

  std::vector<Capsule> capsules;
  for (int node = 0; node < std::ssize(by_node); ++node) {
    const float scale = mean_scale(model_from_nodes[node]);
    if (by_node[node].area <= 0.0 || !std::isnormal(scale)) {
      continue;
    }
    const FittedCapsule fitted = capsule_like(by_node[node]);
    const dvec3 reach = fitted.axis * std::max(fitted.half_length - fitted.radius, 0.0);
    const glm::dmat4 node_from_model = glm::inverse(glm::dmat4(model_from_nodes[node]));
    capsules.push_back({node, vec3(node_from_model * glm::dvec4(fitted.centre - reach, 1.0)),
                        vec3(node_from_model * glm::dvec4(fitted.centre + reach, 1.0)),
                        static_cast<float>(fitted.radius) / scale});
  }
  return capsules;
}

std::span<const Limb> Body::limbs(const Model& model, std::span<const mat4> model_from_nodes,
                                  const mat4& stance_from_model, const Placement& stance) {
  const auto [known, is_new] = capsules_by_model_.try_emplace(model.identity.value());
  if (is_new) {
    known->second = fit_capsules(model);
  }
  limbs_.clear();
  for (const Capsule& capsule : known->second) {
    const mat4 stance_from_node = stance_from_model * model_from_nodes[capsule.node];
    limbs_.push_back({stance.to_world(stance_from_node * vec4(capsule.from, 1.0F)),
                      stance.to_world(stance_from_node * vec4(capsule.to, 1.0F)),
                      capsule.radius * mean_scale(stance_from_node)});
  }
  return limbs_;
}

}  // namespace cantrip

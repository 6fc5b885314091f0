#include "action/recipe/root_motion.hpp"

#include "anim/pose.hpp"

namespace cantrip {
namespace {

// In the model's longest sides. Hips sway as part of a pose, and what is above them does not.
constexpr float least_carrier_travel = 0.02F;
constexpr float least_body_travel = 0.1F;

constexpr double root_samples_a_second = 240.0;
constexpr double most_root_pieces = 4096.0;

/// For each node, whether it moves any vertex. In a model with no mesh, the leaves stand in.
std::vector<bool> nodes_that_show(const Model& model) {
  std::vector<bool> shows(model.nodes.size(), model.parts.empty());
  for (const Node& node : model.nodes) {
    if (node.parent != no_index) {
      shows[node.parent] = false;
    }
  }
  for (const Part& part : model.parts) {
    if (part.skin == no_index) {
      shows[part.node] = true;
      continue;
    }
    for (const Vertex& vertex : model.meshes[part.mesh].vertices) {
      for (int slot = 0; slot < 4; ++slot) {
        if (vertex.weights[slot] > 0.0F) {
          shows[model.skins[part.skin].joints[vertex.joints[slot]]] = true;
        }
      }
    }
  }
  return shows;
}

int lowest_common_node(const Model& model) {
  const std::vector<bool> shows = nodes_that_show(model);
  const auto total = std::ranges::count(shows, true);
  // Children come after their parents, so the first to count them all is the lowest.
  std::vector<std::ptrdiff_t> counts(shows.begin(), shows.end());
  for (auto node = static_cast<int>(counts.size()); node-- > 0;) {
    if (counts[node] == total) {
      return node;
    }
    if (const int parent = model.nodes[node].parent; parent != no_index) {
      counts[parent] += counts[node];
    }
  }
  return no_index;
}

float longest_side_at_rest(const Model& model) {
  Pose rest;
  sample_pose(model, {}, rest);
  Bounds bounds = posed_bounds(model, rest);
  if (bounds.empty()) {
    std::vector<mat4> model_from_nodes;
    pose_matrices(model, rest, model_from_nodes);
    for (const mat4& matrix : model_from_nodes) {
      bounds.include(matrix[3]);
    }
  }
  const vec3 size = bounds.size();
  const float longest = std::max({size.x, size.y, size.z});
  return longest > 0.0F ? longest : 1.0F;
}

}  // namespace

RootFinder::RootFinder(const Model& model)
    : model_(model), body_(lowest_common_node(model)), size_(longest_side_at_rest(model)) {}

vec3 RootFinder::level_place(int node, int clip, double seconds) const {
  const vec3 place = model_from_node(model_, node, {.base = {clip, seconds}})[3];
  return {place.x, 0.0F, place.z};
}

RootFinder::Travel RootFinder::travel_in(int clip, double from, double to) const {
  if (body_ == no_index || clip == no_index || to <= from) {
    return {};
  }
  RootPath path{from, to};
  if (const int carrier = model_.nodes[body_].parent; carrier != no_index) {
    const vec3 origin = level_place(carrier, clip, 0.0);
    const double pieces =
        std::min(std::ceil((to - from) * root_samples_a_second), most_root_pieces);
    float farthest = 0.0F;
    for (int point = 0; point <= pieces; ++point) {
      path.points.push_back(level_place(carrier, clip, std::lerp(from, to, point / pieces)) -
                            origin);
      farthest = std::max(farthest, glm::distance(path.points.front(), path.points.back()));
    }
    if (farthest > least_carrier_travel * size_) {
      return {carrier, std::move(path)};
    }
  }
  // Only the body's steady drift is travel, so that taking it out leaves the sway.
  const double duration = model_.clips[clip].duration;
  const vec3 drift = level_place(body_, clip, duration) - level_place(body_, clip, 0.0);
  if (glm::length(drift) <= least_body_travel * size_) {
    return {};
  }
  path.points = {drift * static_cast<float>(from / duration),
                 drift * static_cast<float>(to / duration)};
  return {body_, std::move(path)};
}

}  // namespace cantrip

#include "anim/gait.hpp"

#include <array>

#include "anim/pose.hpp"
#include "anim/rig.hpp"

namespace cantrip {
namespace {

constexpr int gait_steps = 48;

/// Even in a run, a foot is down for this many of them.
constexpr int planted_steps = gait_steps / 5;

/// A joint that swings less than this share of the widest swing is no foot.
constexpr float least_foot_swing = 0.6F;

/// One joint through one cycle, as if that were played in place.
struct Footpath {
  std::array<vec3, gait_steps + 1> points{};
  vec3 travel{0.0F};
  float swing = 0.0F;
  float lowest = 0.0F;

  void hold_in_place() {
    travel = (points.back() - points.front()) * vec3(1.0F, 0.0F, 1.0F);
    Bounds bounds;
    for (int step = 0; step <= gait_steps; ++step) {
      points[step] -= travel * (static_cast<float>(step) / gait_steps);
      bounds.include(points[step]);
    }
    swing = std::hypot(bounds.size().x, bounds.size().z);
    lowest = bounds.min.y;
  }
};

std::vector<Footpath> paths_of_joints(const Model& model, int clip) {
  const std::vector<int> joints = joint_nodes(model);
  std::vector<Footpath> paths(joints.size());
  Pose pose;
  std::vector<mat4> model_from_nodes;
  for (int step = 0; step <= gait_steps; ++step) {
    sample_pose(model, {clip, double{model.clips[clip].duration} * step / gait_steps}, pose);
    pose_matrices(model, pose, model_from_nodes);
    for (std::size_t joint = 0; joint < joints.size(); ++joint) {
      paths[joint].points[step] = model_from_nodes[joints[joint]][3];
    }
  }
  std::ranges::for_each(paths, &Footpath::hold_in_place);
  return paths;
}

/// The median length of the steps that a foot takes at its lowest.
float planted_step(const Footpath& foot) {
  struct Step {
    float height = 0.0F;
    float length = 0.0F;
  };
  std::array<Step, gait_steps> steps;
  for (int step = 0; step < gait_steps; ++step) {
    const vec3 from = foot.points[step];
    const vec3 to = foot.points[step + 1];
    steps[step] = {std::max(from.y, to.y), std::hypot(to.x - from.x, to.z - from.z)};
  }
  std::ranges::sort(steps, {}, &Step::height);
  std::ranges::sort(std::span(steps).first(planted_steps), {}, &Step::length);
  return steps[planted_steps / 2].length;
}

}  // namespace

Gait measure_gait(const Model& model, int clip) {
  if (clip == no_index || model.clips[clip].duration <= 0.0F) {
    return {};
  }
  std::vector<Footpath> paths = paths_of_joints(model, clip);
  if (paths.empty()) {
    return {};
  }
  const float widest = std::ranges::max_element(paths, {}, &Footpath::swing)->swing;
  std::erase_if(paths,
                [&](const Footpath& path) { return path.swing < least_foot_swing * widest; });
  const Footpath& foot = *std::ranges::min_element(paths, {}, &Footpath::lowest);
  return {planted_step(foot) * gait_steps / model.clips[clip].duration, foot.travel};
}

}  // namespace cantrip

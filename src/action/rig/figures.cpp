#include "action/rig/figures.hpp"

namespace cantrip {
namespace {

/// A step's shift moves the nodes that have no parent.
Transform transform_in_step(const Choreography& motion, const StepMoment& moment, int node,
                            bool is_root) {
  Transform local = motion.index_of(moment.step).sample(node, static_cast<float>(moment.seconds));
  if (is_root) {
    local.translation += moment.shift;
  }
  return local;
}

void sample_step(const Choreography& motion, const StepMoment& moment, Pose& out) {
  const Model& model = *motion.model();
  sample_pose(model, {motion.steps()[moment.step].clip, moment.seconds}, out);
  for (std::size_t node = 0; node < model.nodes.size(); ++node) {
    if (model.nodes[node].parent == no_index) {
      out.nodes[node].translation += moment.shift;
    }
  }
}

/// For matrices whose last row is (0, 0, 0, 1).
mat4 affine_product(const mat4& left, const mat4& right) {
  const auto turned = [&](vec4 column) {
    return left[0] * column.x + left[1] * column.y + left[2] * column.z;
  };
  return {turned(right[0]), turned(right[1]), turned(right[2]), turned(right[3]) + left[3]};
}

Placement in_metres(const Placement& place, const RigMoment& moment) {
  return {place.position * static_cast<double>(moment.scale), place.rotation};
}

}  // namespace

Placement placement_of(const mat4& matrix) {
  const vec3 side = glm::cross(vec3(matrix[1]), vec3(matrix[2]));
  const float side_length = glm::length(side);
  if (!std::isnormal(side_length)) {
    return {vec3(matrix[3])};  // It is scaled to nothing, as a hidden prop is.
  }
  const vec3 x = side / side_length;
  const vec3 y = glm::normalize(vec3(matrix[1]));
  return {vec3(matrix[3]), glm::quat_cast(mat3(x, y, glm::cross(x, y)))};
}

RigMoment RigMoment::of(const Action& action, Ticks time) {
  return {.model = action.shown_model.get(),
          .scale = action.settings.scale,
          .motion = action.motion.get(),
          .time = std::clamp<Ticks>(time, 0, action.motion->duration()),
          .identity = action.motion->identity()};
}

void Figures::visit(const RigMoment& moment) {
  const MemoKey key{moment.time, 0, moment.identity};
  if (key != visited_) {
    visited_ = key;
    ++visits_;
    blend_ = moment.motion != nullptr ? moment.motion->blend_at(moment.time) : StepBlend{};
    if (blend_.base.step == no_index && moment.before == nullptr) {
      blend_.weight = 1.0F;
    }
    nodes_.resize(std::max(nodes_.size(), moment.model->nodes.size()));
  }
}

Transform Figures::local_transform(const RigMoment& moment, int node) const {
  const Node& of_model = moment.model->nodes[node];
  if (moment.motion == nullptr) {
    return of_model.rest;
  }
  const bool is_root = of_model.parent == no_index;
  const Transform over = transform_in_step(*moment.motion, blend_.over, node, is_root);
  if (blend_.weight == 1.0F) {
    return over;
  }
  if (blend_.base.step != no_index) {
    return blended(transform_in_step(*moment.motion, blend_.base, node, is_root), over,
                   blend_.weight);
  }
  return blended(moment.before->nodes[node], over, blend_.weight);
}

Placement Figures::unscaled_joint_at(const RigMoment& moment, int node) {
  visit(moment);
  const std::vector<Node>& nodes = moment.model->nodes;
  chain_.clear();
  for (int link = node; link != no_index && nodes_[link].visit != visits_;
       link = nodes[link].parent) {
    chain_.push_back(link);
  }
  for (auto link = chain_.rbegin(); link != chain_.rend(); ++link) {
    const int parent = nodes[*link].parent;
    const mat4 local = local_transform(moment, *link).matrix();
    nodes_[*link] = {
        parent != no_index ? affine_product(nodes_[parent].model_from_node, local) : local,
        visits_};
  }
  return placement_of(nodes_[node].model_from_node);
}

Placement Figures::joint_at(const RigMoment& moment, int node) {
  return in_metres(unscaled_joint_at(moment, node), moment);
}

Placement Figures::remembered_joint_at(const RigMoment& moment, int node) {
  if (!joints_) {
    joints_.emplace();
  }
  // The revision chooses the run of slots, so each node has its own.
  const std::uint64_t revision = (moment.identity << 20U) + static_cast<std::uint64_t>(node);
  const auto work_out = [&](Placement& place) { place = unscaled_joint_at(moment, node); };
  return in_metres(joints_->get({moment.time, node, revision}, work_out), moment);
}

const Pose& Figures::pose_at(const RigMoment& moment) {
  visit(moment);
  if (moment.motion == nullptr) {
    sample_pose(*moment.model, {}, pose_);
  } else if (blend_.weight == 1.0F) {
    sample_step(*moment.motion, blend_.over, pose_);
  } else {
    if (blend_.base.step != no_index) {
      sample_step(*moment.motion, blend_.base, pose_);
    } else {
      pose_ = *moment.before;
    }
    sample_step(*moment.motion, blend_.over, over_);
    blend_pose(pose_, over_, blend_.weight);
  }
  return pose_;
}

std::span<const mat4> Figures::matrices_of(const Model& model, const Pose& pose) {
  pose_matrices(model, pose, matrices_);
  return matrices_;
}

std::span<const Limb> Figures::limbs_at(const RigMoment& moment, const Placement& stance,
                                        float scale) {
  return body_.limbs(*moment.model, matrices_of(*moment.model, pose_at(moment)),
                     Transform{.scale = vec3(scale * moment.scale)}.matrix(), stance);
}

const PosedSkin& Figures::posed_skin(RigMoment moment, Ticks time) {
  if (!skins_) {
    skins_.emplace();
  }
  moment.time = time;
  return skins_->get({time, 0, moment.identity}, [&](PosedSkin& skin) {
    skin_.pose(*moment.model, matrices_of(*moment.model, pose_at(moment)), mat4(1.0F), skin);
  });
}

void Figures::skin_at(const RigMoment& moment, uint first, std::span<SkinPoint> out) {
  constexpr Ticks step = ticks_per_second / skin_rate;
  const Ticks from = moment.time / step * step;
  const auto share = static_cast<float>(to_seconds(moment.time - from) * skin_rate);
  const PosedSkin& before = posed_skin(moment, from);
  blend_skins(before, posed_skin(moment, from + step), share, first, out);
  for (SkinPoint& point : out) {
    point.position *= moment.scale;
  }
}

}  // namespace cantrip

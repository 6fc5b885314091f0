#include "action/rig/figures.hpp"

namespace cantrip {
namespace {

/// A step's shift moves the nodes that have no parent.
void sample_step(const Choreography& motion, const StepMoment& moment, Pose& out) {
  const Model& model = *motion.model();
  sample_pose(model, {motion.steps()[moment.step].clip, moment.seconds}, out);
  for (std::size_t node = 0; node < model.nodes.size(); ++node) {
    if (model.nodes[node].parent == no_index) {
      out.nodes[node].translation += moment.shift;
    }
  }
}

/// Within the noise that exporters bake.
GLM_INLINE bool scales_evenly(vec3 scale) {
  return std::abs(scale.y - scale.x) + std::abs(scale.z - scale.x) < 1e-5F * scale.x;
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
    const auto aim = [&](StepSampler& sampler, const StepMoment& step) {
      sampler.index = step.step != no_index ? &moment.motion->index_of(step.step) : nullptr;
      sampler.cursor.seconds = static_cast<float>(step.seconds);
      sampler.cursor.timeline = no_index;
    };
    aim(base_step_, blend_.base);
    aim(over_step_, blend_.over);
    shift_ = glm::mix(blend_.base.shift, blend_.over.shift, blend_.weight);
    if (nodes_.size() < moment.model->nodes.size()) {
      nodes_.resize(moment.model->nodes.size());
      chain_.resize(nodes_.size());
    }
  }
}

GLM_INLINE void Figures::KnownNode::descend(const Transform& local) {
  position += rotation * (local.translation * scale);
  rotation *= local.rotation;
  scale *= local.scale.x;
  is_even = is_even && scales_evenly(local.scale);
}

Transform Figures::local_transform(const RigMoment& moment, int node) {
  if (moment.motion == nullptr) {
    return moment.model->nodes[node].rest;
  }
  const Transform over = over_step_.index->sample(node, over_step_.cursor);
  if (blend_.weight == 1.0F) {
    return over;
  }
  const Transform base = base_step_.index != nullptr
                             ? base_step_.index->sample(node, base_step_.cursor)
                             : moment.before->nodes[node];
  return {glm::mix(base.translation, over.translation, blend_.weight),
          slerp_keys(base.rotation, over.rotation, blend_.weight),
          glm::mix(base.scale, over.scale, blend_.weight)};
}

Placement Figures::unscaled_joint_at(const RigMoment& moment, int node) {
  visit(moment);
  std::size_t links = 0;
  int known = node;
  for (; known != no_index && nodes_[known].visit != visits_;
       known = moment.model->nodes[known].parent) {
    chain_[links++] = known;
  }
  KnownNode joint = known != no_index ? nodes_[known] : KnownNode{.position = shift_};
  joint.visit = visits_;
  const bool is_one_clip = moment.motion != nullptr && blend_.weight == 1.0F;
  while (links > 0) {
    const int link = chain_[--links];
    if (is_one_clip) {
      joint.descend(over_step_.index->sample(link, over_step_.cursor));
    } else {
      joint.descend(local_transform(moment, link));
    }
    nodes_[link] = joint;
  }
  return joint.is_even ? Placement{joint.position, glm::normalize(joint.rotation)}
                       : stretched_joint_at(moment, node);
}

Placement Figures::stretched_joint_at(const RigMoment& moment, int node) {
  mat4 ancestor_from_node(1.0F);
  for (int link = node; link != no_index; link = moment.model->nodes[link].parent) {
    ancestor_from_node = local_transform(moment, link).matrix() * ancestor_from_node;
  }
  ancestor_from_node[3] += vec4(shift_, 0.0F);
  return placement_of(ancestor_from_node);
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

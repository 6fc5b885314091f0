#include "action/rig/driven_rig.hpp"

namespace cantrip {

const Model* DrivenRig::model() const {
  return drives_.empty() ? rest_model_.get() : latest_.first.model;
}

bool DrivenRig::suits(const Action& action) const {
  const auto is_same = [](const Node& one, const Node& other) {
    return one.parent == other.parent && one.name == other.name;
  };
  const Model* own = model();
  const Model& wanted = *action.shown_model;
  return own == nullptr || own == &wanted ||
         (own->morph_weights.size() == wanted.morph_weights.size() &&
          std::ranges::equal(own->nodes, wanted.nodes, is_same));
}

void DrivenRig::drive(const Action& action, Ticks start, Ticks now, Figures& figures) {
  if (!suits(action)) {
    *this = {};
  }
  Drive next{{std::max(start, now), start, never, RigMoment::of(action, 0)},
             action.shown_model,
             action.motion};
  if (model() != nullptr && action.motion->steps().front().settings.blend_in > 0.0F) {
    next.before = std::make_unique<const Pose>(figures.pose_at(moment_at(now)));
    next.first.before = next.before.get();
    next.first.identity = Identity().value();
  }
  std::erase_if(drives_, [&](const Drive& earlier) { return earlier.from >= next.from; });
  latest_ = drives_.emplace_back(std::move(next));
}

void DrivenRig::release(Ticks time) {
  drives_.back().released = time;
  // One that was still waiting to start must not take the rig when its time comes.
  if (time < drives_.back().from && (drives_.size() > 1 || rest_model_ != nullptr)) {
    drives_.pop_back();
  }
  latest_ = drives_.empty() ? Timing{} : static_cast<const Timing&>(drives_.back());
}

RigMoment DrivenRig::Timing::moment_at(Ticks time) const {
  RigMoment moment = first;
  moment.time = std::clamp<Ticks>(std::min(time, released) - start, 0, first.motion->duration());
  return moment;
}

RigMoment DrivenRig::moment_at(Ticks time, Ticks driven_at) const {
  if (driven_at >= latest_.from) {
    return latest_.moment_at(time);
  }
  const auto after = std::ranges::upper_bound(drives_, driven_at, {}, &Drive::from);
  if (after != drives_.begin()) {
    return std::prev(after)->moment_at(time);
  }
  if (rest_model_ == nullptr) {
    return after->moment_at(time);
  }
  return {.model = rest_model_.get(), .identity = rest_model_->identity.value()};
}

void DrivenRig::forget_before(Ticks time) {
  const auto after = std::ranges::upper_bound(drives_, time, {}, &Drive::from);
  if (after != drives_.begin()) {
    drives_.erase(drives_.begin(), std::prev(after));
    rest_model_ = nullptr;
  }
}

}  // namespace cantrip

#include "action/rig/driven_rig.hpp"

#include "action/scheduler/world_clock.hpp"

namespace cantrip {

const Model* DrivenRig::model() const {
  return drives_.empty() ? rest_model_.get() : drives_.back().action->shown_model.get();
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

void DrivenRig::drive(std::shared_ptr<const Action> action, Ticks start, Ticks now,
                      Figures& figures) {
  if (!suits(*action)) {
    *this = {};
  }
  Drive next{.from = std::max(start, now), .start = start, .released = never};
  if (model() != nullptr && action->motion->steps().front().settings.blend_in > 0.0F) {
    next.before = figures.pose_at(moment_at(now));
    next.identity = Identity().value();
  }
  next.action = std::move(action);
  std::erase_if(drives_, [&](const Drive& earlier) { return earlier.from >= next.from; });
  drives_.push_back(std::move(next));
}

void DrivenRig::release(Ticks time) {
  drives_.back().released = time;
}

RigMoment DrivenRig::moment_at(Ticks time) const {
  if (drives_.empty() || (time < drives_.front().from && rest_model_ != nullptr)) {
    return {.model = rest_model_.get(), .identity = rest_model_->identity.value()};
  }
  const auto after = std::ranges::upper_bound(drives_, time, {}, &Drive::from);
  const Drive& drive = after == drives_.begin() ? *after : *std::prev(after);
  RigMoment moment = RigMoment::of(*drive.action, std::min(time, drive.released) - drive.start);
  if (drive.before) {
    moment.before = &*drive.before;
    moment.identity = drive.identity;
  }
  return moment;
}

void DrivenRig::forget_before(Ticks time) {
  const auto after = std::ranges::upper_bound(drives_, time, {}, &Drive::from);
  if (after != drives_.begin()) {
    drives_.erase(drives_.begin(), std::prev(after));
    rest_model_ = nullptr;
  }
}

}  // namespace cantrip

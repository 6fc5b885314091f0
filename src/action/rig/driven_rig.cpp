#include "action/rig/driven_rig.hpp"

#include "action/scheduler/world_clock.hpp"

namespace cantrip {

const Model* DrivenRig::model() const {
  return drives_.empty() ? rest_model_.get() : drives_.back().model.get();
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
  Drive next{.from = std::max(start, now),
             .start = start,
             .released = never,
             .model = action.shown_model,
             .motion = action.motion,
             .scale = action.settings.scale};
  if (model() != nullptr && action.motion->steps().front().settings.blend_in > 0.0F) {
    next.before = figures.pose_at(moment_at(now));
    next.identity = Identity().value();
  }
  std::erase_if(drives_, [&](const Drive& earlier) { return earlier.from >= next.from; });
  drives_.push_back(std::move(next));
}

void DrivenRig::release(Ticks time) {
  drives_.back().released = time;
  // One that was still waiting to start must not take the rig when its time comes.
  if (time < drives_.back().from && (drives_.size() > 1 || rest_model_ != nullptr)) {
    drives_.pop_back();
  }
}

RigMoment DrivenRig::moment_at(Ticks time, Ticks driven_at) const {
  if (drives_.empty() || (rest_model_ != nullptr && driven_at < drives_.front().from)) {
    return {.model = rest_model_.get(), .identity = rest_model_->identity.value()};
  }
  // Nearly always it is the latest.
  const auto has_begun = [driven_at](const Drive& drive) { return drive.from <= driven_at; };
  const Drive& drive = *std::find_if(drives_.rbegin(), std::prev(drives_.rend()), has_begun);
  const Ticks age = std::min(time, drive.released) - drive.start;
  return {.model = drive.model.get(),
          .scale = drive.scale,
          .motion = drive.motion.get(),
          .time = std::clamp<Ticks>(age, 0, drive.motion->duration()),
          .before = drive.before ? &*drive.before : nullptr,
          .identity = drive.before ? drive.identity : drive.motion->identity()};
}

void DrivenRig::forget_before(Ticks time) {
  const auto after = std::ranges::upper_bound(drives_, time, {}, &Drive::from);
  if (after != drives_.begin()) {
    drives_.erase(drives_.begin(), std::prev(after));
    rest_model_ = nullptr;
  }
}

}  // namespace cantrip

#include "scene/performer.hpp"

namespace cantrip {

void Performer::stage(std::shared_ptr<const Action> action) {
  leave();
  action_ = std::move(action);
}

/// The file's own, with its height counted from the ground.
dvec3 Performer::target() const {
  const ActionSettings& settings = action_->settings;
  const Placement stance = host_.body_at({}, 0);
  const dvec3 foot = host_.ground().under(stance.to_world(settings.target)).position;
  const dvec3 way = foot + dvec3(0.0, settings.target.y, 0.0) - stance.position;
  return stance.position +
         way * (settings.range / std::max<double>(glm::length(way), settings.range));
}

void Performer::enter(uint seed, std::uint64_t revision) {
  if (action_ == nullptr || (actor_ && revision == revision_)) {
    return;
  }
  leave();
  revision_ = revision;
  actor_ = scheduler_.add_actor({.host = &host_}).handle;
  const StartOptions options{.target = target(),
                             .elapsed = scheduler_.now(),
                             .seed = hash(seed, hash_name(action_->id)),
                             .is_kept = true};
  handle_ = scheduler_.start(actor_, action_, options).handle;
}

void Performer::leave() {
  scheduler_.remove(actor_);
  actor_ = {};
  handle_ = {};
}

uint Performer::living_cues() const {
  if (action_ == nullptr) {
    return 0;
  }
  return static_cast<uint>(std::ranges::count_if(action_->cues, [&](const ActionCue& cue) {
    const std::optional<EffectTimes> times =
        scheduler_.times_of(scheduler_.effect_of(handle_, cue.id));
    return times && scheduler_.now() < times->end;
  }));
}

void Performer::draw_model(DrawList& out) const {
  scheduler_.draw_model(actor_, out);
}

}  // namespace cantrip

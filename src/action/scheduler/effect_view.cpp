#include "action/scheduler/effect_view.hpp"

#include "core/directions.hpp"

namespace cantrip {

EffectInstance EffectView::mounted_instance() {
  EffectInstance instance = live_.instance;
  if (const std::optional<Fastening>& fastening = live_.fastening) {
    scale = fastening->scale;
    moves = fastening->follows() || fastening->placement == CuePlacement::projectile;
    is_only_the_hand = fastening->is_only_the_hand;
    has_far_end = fastening->placement == CuePlacement::beam;
    hit = live_.hit ? &*live_.hit : nullptr;
    jumps = live_.jumps;
    instance.mount = this;
  }
  return instance;
}

Moment EffectView::moment_of(Ticks time) const {
  if (time >= live_.own_time(present_)) {
    return present_;
  }
  return live_.continues ? actor_.clock.at(time)
                         : Moment{actor_.clock.first_time_at(time + 1) - 1, time};
}

RigMoment EffectView::rig_at(Ticks time) const {
  const Ticks world = moment_of(time).world;
  return actor_.rig.moment_at(world, std::max(world, live_.driven_at));
}

// Only what stays where it started asks about a time so long ago.
bool EffectView::is_forgotten(Ticks time) const {
  return time < live_.own_time(present_) - live_.look_back && actor_.host == nullptr;
}

bool EffectView::is_captured(Ticks time) const {
  return live_.fastening->tail == TailMode::captured && time >= live_.times.ending;
}

Placement EffectView::followed_at(Moment moment) const {
  const Fastening& fastening = *live_.fastening;
  const Placement anchor = actor_.joint_at(fastening.joint, fastening.axes, moment, state_.figures,
                                           moment.time < present_.time, live_.driven_at);
  Placement place{anchor.to_world(fastening.local.position), anchor.rotation};
  if (fastening.placement == CuePlacement::beam) {
    if (const BeamFeed* feed = state_.feed_of(live_); feed != nullptr && !feed->from.empty()) {
      place.position = feed->from.at(moment.time).position;
    }
    const vec3 way = far_end_at(moment) - place.position;
    place.rotation = facing_along(unit_or(way, anchor.rotation * ahead_axis));
  }
  place.rotation *= fastening.local.rotation;
  return place;
}

Placement EffectView::place_at(Ticks time) const {
  const Fastening& fastening = *live_.fastening;
  if (fastening.placement == CuePlacement::projectile) {
    const Ticks flown =
        std::min(time, live_.instance.dismissal.value_or(never)) - live_.times.start;
    const Placement place = live_.flight.at(flown);
    return {place.position, place.rotation * fastening.local.rotation};
  }
  if (!fastening.follows()) {
    return live_.first_place;
  }
  if (is_captured(time)) {
    return live_.captured ? *live_.captured : followed_at(moment_of(live_.times.ending));
  }
  if (is_forgotten(time)) {
    return live_.first_place;
  }
  const Moment moment = moment_of(time);
  return moment.time == live_.sampled_at ? live_.sampled : followed_at(moment);
}

dvec3 EffectView::far_end_at(Moment moment) const {
  const BeamFeed* feed = state_.feed_of(live_);
  return feed != nullptr && !feed->to.empty() ? feed->to.at(moment.time).position
                                              : live_.instance.target;
}

dvec3 EffectView::far_end_at(Ticks time) const {
  if (is_captured(time)) {
    return live_.captured ? live_.captured_far_end : far_end_at(moment_of(live_.times.ending));
  }
  return is_forgotten(time) ? live_.instance.target : far_end_at(moment_of(time));
}

dvec3 EffectView::hand_at(const EffectInstance& /*instance*/, Ticks time) const {
  return place_at(time).position;
}

Placement EffectView::body_at(const EffectInstance& /*instance*/, Ticks time) const {
  return is_forgotten(time) ? live_.first_stance : actor_.place_at(moment_of(time).time);
}

std::span<const Limb> EffectView::limbs_at(const EffectInstance& instance, Ticks time) const {
  const Placement stance = body_at(instance, time);
  if (actor_.lent_rig != nullptr) {
    return actor_.lent_rig->limbs(stance, actor_.scale);
  }
  if (actor_.rig.model() == nullptr) {
    return {};
  }
  return state_.figures.limbs_at(rig_at(time), stance, actor_.scale);
}

void EffectView::skin_at(const EffectInstance& /*instance*/, Ticks time, uint first,
                         std::span<SkinPoint> out) const {
  if (actor_.lent_rig != nullptr) {
    actor_.lent_rig->skin(first, out);
  } else if (actor_.rig.model() != nullptr) {
    state_.figures.skin_at(rig_at(time), first, out);
  }
  for (SkinPoint& point : out) {
    point.position *= actor_.scale;
  }
}

}  // namespace cantrip

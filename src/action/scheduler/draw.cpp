// Fills a draw list, and holds all effects together to the limits.
#include <tuple>

#include "action/scheduler/effect_view.hpp"
#include "draw/light.shared.h"

namespace cantrip {
namespace {

/// Thinning meets a share only to within a few particles, so it aims up to this far under a limit.
constexpr double thinning_margin = 0.002;

/// From the camera to a mount, the caster of a boost, or the nearest part of another cast's way.
double distance_to(const LiveEffect& live, const EffectView& view, Ticks time, dvec3 camera) {
  const CastRules* rules = live.effect->cast();
  if (live.fastening && !live.fastening->is_only_the_hand) {
    return glm::distance(camera, view.place_at(time).position);
  }
  if (rules != nullptr && rules->shape == CastShape::self) {
    return glm::distance(camera, view.host().body_at(live.instance, time).position);
  }
  const dvec3 from = live.instance.caster.position;
  const dvec3 way = live.instance.target - from;
  const double along = glm::dot(camera - from, way) / std::max(glm::dot(way, way), 1e-9);
  return glm::distance(camera, from + way * std::clamp(along, 0.0, 1.0));
}

/// Oldest first, in an order that is the same however the present was reached.
void sort_for_drawing(SchedulerState& state) {
  state.draw_order.clear();
  state.effects.for_each([&](LiveEffect& live) { state.draw_order.push_back(&live); });
  std::ranges::sort(state.draw_order, {}, [&](const LiveEffect* live) {
    return std::tuple(live->born, state.actors[live->actor].serial, live->tag, live->cue,
                      live->serial);
  });
  state.draw_order_is_stale = false;
}

/// Draws each living effect with its claim's share. One with no claim yet is drawn whole, for one.
void draw_living(SchedulerState& state, const SceneLimits& limits, DrawList& list) {
  std::size_t index = 0;
  for (LiveEffect* live : state.draw_order) {
    LiveActor& actor = state.actors[live->actor];
    const Moment now = state.now_of(actor);
    state.keep_up_with_edits(*live);
    const BeamFeed* feed = state.feed_of(*live);
    if (!live->is_alive(now) || (feed != nullptr && feed->to.empty())) {
      continue;
    }
    const bool is_new = index == state.claims.size();
    CastClaim& claim = is_new ? state.claims.emplace_back() : state.claims[index];
    const std::uint64_t particles_before = list.counts.particles;
    EffectView view(state, actor, *live, now);
    claim.first_light = list.all<PointLight>().size();
    live->effect->draw(view.mounted_instance(), live->own_time(now), view.host(), list,
                       {claim.share, limits.thin_distance});
    claim.lights = list.all<PointLight>().size() - claim.first_light;
    if (is_new) {
      claim.priority = live->effect->priority();
      claim.distance = distance_to(*live, view, live->own_time(now), list.origin);
      claim.particles = list.counts.particles - particles_before;
    }
    ++index;
  }
}

}  // namespace

void Scheduler::draw(DrawList& out, const SceneLimits& limits) {
  SchedulerState& state = *state_;
  if (state.draw_order_is_stale) {
    sort_for_drawing(state);
  }
  state.claims.clear();
  out.measure(state.extent);
  draw_living(state, limits, out);

  // Only a frame that turns out to be over the limit is made again. A share is one of births, and
  // may keep more than that of the living, so each try corrects the room by what it came to.
  const auto most = static_cast<double>(std::max(limits.max_particles, 0));
  const auto drawn = [&] {
    return static_cast<double>(out.counts.particles - state.extent.counts.particles);
  };
  double margin = std::min(drawn() - most, std::max(thinning_margin * most, 1.0));
  for (double room = drawn(); room > 0.0 && drawn() > most; margin *= 2.0) {
    room *= std::max(most - margin, 0.0) / drawn();
    share_particles(state.claims, room);
    out.cut_back(state.extent);
    draw_living(state, limits, out);
  }
  state.light_limiter.limit(state.claims, std::max(limits.max_lights, 0), out);
}

Status Scheduler::draw_model(ActorHandle actor, DrawList& out) {
  SchedulerState& state = *state_;
  const LiveActor* live = state.actors.find(actor);
  if (live == nullptr || live->rig.model() == nullptr) {
    return live == nullptr ? state.absence() : Status::ok;
  }
  const RigMoment moment = live->rig.moment_at(state.now_of(*live).world);
  const Pose& pose = state.figures.pose_at(moment);
  const Placement stance = live->place_at(state.now);
  const Transform placed{out.local(stance.position), stance.rotation,
                         vec3(live->scale * moment.scale)};
  out.models.push_back({.model = moment.model,
                        .local_from_model = placed.matrix(),
                        .first_node = static_cast<uint>(out.node_transforms.size()),
                        .first_morph = static_cast<uint>(out.morph_weights.size())});
  std::ranges::copy(state.figures.matrices_of(*moment.model, pose),
                    std::back_inserter(out.node_transforms));
  std::ranges::copy(pose.morph_weights, std::back_inserter(out.morph_weights));
  return Status::ok;
}

}  // namespace cantrip

#include "action/action_plan.hpp"

#include "action/rig/figures.hpp"
#include "action/scheduler/world_clock.hpp"
#include "fx/cost.hpp"

namespace cantrip {
namespace {

/// A cue is costed at this many distances beyond none, up to the range.
constexpr int costed_distances = 8;

/// A cue that starts at some time, with its target at some distance.
class CueTrial {
 public:
  CueTrial(const Action& action, const ActionCue& cue)
      : action_(action), cue_(cue), tuning_(cue.tuning) {
    tuning_.refit(*cue.effect);
  }

  EffectInstance instance(Ticks start, double distance) const {
    const CuePlacement placement = cue_.settings.placement;
    const bool reaches =
        placement == CuePlacement::beam || is_cast_at_target(*cue_.effect, placement);
    EffectInstance made{
        .target = {0.0, 0.0, reaches ? distance : 0.0}, .start = start, .tuning = tuning_.slots()};
    give_length(made, length_of(cue_, std::min<double>(distance, action_.settings.range),
                                action_.motion->duration() - start));
    return made;
  }

  CuePlan times(Ticks start, double distance) const {
    // No budget allows so late a start, and a chain of later ones would overflow.
    start = std::min(start, to_ticks(max_seconds));
    const EffectInstance played = instance(start, distance);
    const Ticks ending = cue_.effect->ending_of(played);
    const Ticks drained = cue_.effect->end_of(played);
    const Ticks end = std::min(drained, cue_.tail.longest ? ending + *cue_.tail.longest : drained);
    return {start, ending, end, drained - end};
  }

  Cost cost(Ticks start, double distance) const {
    return cost_of_cast(cue_.effect->data(), cue_.effect->geometry(instance(start, distance)));
  }

 private:
  const Action& action_;
  const ActionCue& cue_;
  Tuning tuning_;
};

/// From where a cue starts in a rehearsal to the target, as the scheduler measures it.
double rehearsed_distance(const Action& action, const ActionCue& cue, Ticks start,
                          Figures& figures) {
  Placement anchor;
  if (cue.node != no_index) {
    anchor = figures.joint_at(RigMoment::of(action, start), cue.node);
  }
  if (cue.settings.axes == CueAxes::actor) {
    anchor.rotation = no_rotation;
  }
  const dvec3 target = action.settings.target;
  const dvec3 from = is_cast_at_target(*cue.effect, cue.settings.placement)
                         ? dvec3(0.0)
                         : anchor.to_world(cue.settings.offset);
  const bool flies = cue.settings.placement == CuePlacement::projectile;
  return flies ? glm::distance(from, target) : std::hypot(target.x - from.x, target.z - from.z);
}

/// When a cue may play, over every range and outcome.
struct CueBounds {
  Ticks earliest_start = 0;
  Ticks latest_start = 0;
  Ticks earliest_ending = never;
  Ticks latest_ending = 0;
  Ticks latest_end = 0;
  bool floats = false;  ///< A pause or the game may put it at any time against the others.
  Cost cost;
};

CueBounds bounds_of(const Action& action, const ActionCue& cue, std::span<const CueBounds> earlier,
                    double rehearsed) {
  CueBounds bounds{cue.start, cue.start};
  bounds.floats = cue.settings.continues || cue.settings.is_impact;
  if (cue.after != no_index) {
    bounds.earliest_start += earlier[cue.after].earliest_ending;
    bounds.latest_start += earlier[cue.after].latest_ending;
    bounds.floats = bounds.floats || earlier[cue.after].floats;
  }
  if (cue.settings.is_impact) {
    bounds.latest_start += to_ticks(as_written(cue.settings.window));
  }
  const CueTrial trial(action, cue);
  for (int step = -1; step <= costed_distances; ++step) {
    const double distance =
        step < 0 ? rehearsed : 1.0 * action.settings.range * step / costed_distances;
    const CuePlan late = trial.times(bounds.latest_start, distance);
    bounds.earliest_ending =
        std::min(bounds.earliest_ending, trial.times(bounds.earliest_start, distance).ending);
    bounds.latest_ending = std::max(bounds.latest_ending, late.ending);
    bounds.latest_end = std::max(bounds.latest_end, late.end);
    bounds.cost = higher_of(bounds.cost, trial.cost(bounds.earliest_start, distance));
  }
  bounds.cost.texture_bytes = worst_cost(cue.effect->data(), {}).texture_bytes;
  return bounds;
}

Cost total_cost(const Action& action, std::span<const CueBounds> all) {
  constexpr Ticks millisecond = ticks_per_second / 1000;

  std::vector<CostLoad> loads;
  Ticks longest = action.motion->duration();
  for (const CueBounds& cue : all) {
    loads.push_back(
        {cue.floats ? 0 : cue.earliest_start, cue.floats ? never : cue.latest_end, cue.cost});
    longest = std::max(longest, cue.latest_end);
  }
  Cost cost = peak_load(loads);
  cost.milliseconds = (longest + millisecond / 2) / millisecond;
  std::vector<const PackageAsset*> assets;
  for (const ActionCue& cue : action.cues) {
    std::ranges::copy(cue.effect->data().package.assets(), std::back_inserter(assets));
  }
  cost.texture_bytes = texture_bytes_of(assets);
  return cost;
}

}  // namespace

ActionPlan plan_of(const Action& action) {
  ActionPlan plan{.end = action.motion->duration()};
  std::vector<CueBounds> bounds;
  Figures figures;
  for (const ActionCue& cue : action.cues) {
    const Ticks start = cue.start + (cue.after != no_index ? plan.cues[cue.after].ending : 0);
    const double distance = rehearsed_distance(action, cue, start, figures);
    CuePlan& planned = plan.cues.emplace_back(CueTrial(action, cue).times(start, distance));
    planned.cost = bounds.emplace_back(bounds_of(action, cue, bounds, distance)).cost;
    plan.end = std::max(plan.end, planned.end);
  }
  plan.cost = total_cost(action, bounds);
  return plan;
}

}  // namespace cantrip

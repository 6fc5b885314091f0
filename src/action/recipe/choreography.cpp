#include "action/recipe/choreography.hpp"

#include <tuple>

#include "schema/value.hpp"

namespace cantrip {
namespace {

vec3 travel_of_a_pass(const ActionStep& step) {
  const RootPath& path = step.root_path;
  const bool is_kept = step.settings.root_motion == RootMotion::keep;
  return is_kept ? path.at(path.to) - path.at(path.from) : vec3(0.0F);
}

/// Whether a step goes on with a clip from where the one before it left off.
bool takes_up(const ActionStep& step, const ActionStep& before) {
  return step.clip == before.clip && step.settings.from == before.settings.to;
}

}  // namespace

Choreography::Choreography(std::shared_ptr<const Model> model, std::vector<ActionStep> steps)
    : model_(std::move(model)), steps_(std::move(steps)) {
  for (int index = 0; index < std::ssize(steps_); ++index) {
    const ActionStep& step = steps_[index];
    const StepSettings& settings = step.settings;
    const auto twin = std::ranges::find(steps_, step.clip, &ActionStep::clip) - steps_.begin();
    indices_.push_back(twin < index ? indices_[twin]
                                    : std::make_shared<ClipIndex>(*model_, step.clip));
    paces_.push_back({as_written(settings.from), as_written(settings.to),
                      to_ticks(as_written(settings.blend_in))});
    carried_.push_back(carried_.back() +
                       travel_of_a_pass(step) * static_cast<float>(settings.repeat));
    list_boundaries(index);
  }
  boundaries_.push_back({duration(), Boundary::motion_end, static_cast<int>(steps_.size()) - 1});

  const auto order = [this](const MotionBoundary& boundary) {
    const bool is_marker = boundary.kind == Boundary::marker;
    const std::string_view name =
        is_marker ? steps_[boundary.step].markers[boundary.marker].name : std::string_view();
    return std::tuple(boundary.time, boundary.kind, name);
  };
  std::ranges::stable_sort(boundaries_, {}, order);
}

void Choreography::list_boundaries(int index) {
  const ActionStep& step = steps_[index];
  const bool is_taken_up = index + 1 < std::ssize(steps_) && takes_up(steps_[index + 1], step);
  for (int pass = 0; pass < step.settings.repeat; ++pass) {
    boundaries_.push_back({step.pass_start(pass), Boundary::step_enter, index, pass});
    for (int marker = 0; marker < std::ssize(step.markers); ++marker) {
      // A marker on the cut between two steps belongs to the second.
      const Ticks time = step.markers[marker].time;
      if (!is_taken_up || time < step.pass_length || pass + 1 < step.settings.repeat) {
        boundaries_.push_back(
            {step.pass_start(pass) + time, Boundary::marker, index, pass, marker});
      }
    }
    boundaries_.push_back({step.pass_end(pass), Boundary::step_exit, index, pass});
  }
}

StepMoment Choreography::moment_of(int index, Ticks time) const {
  const ActionStep& step = steps_[index];
  const Pace& pace = paces_[index];
  const Ticks last_pass = step.settings.repeat - 1;
  const Ticks length = std::max<Ticks>(step.pass_length, 1);
  const Ticks pass = std::min((time - step.start) / length, last_pass);
  const double share =
      static_cast<double>(time - step.start - pass * length) / static_cast<double>(length);
  StepMoment moment{index, pace.from + (pace.to - pace.from) * std::min(share, 1.0),
                    carried_[index]};
  if (step.settings.root_motion == RootMotion::in_place) {
    moment.shift -= step.root_path.at(moment.seconds);
  } else if (step.settings.root_motion == RootMotion::keep) {
    moment.shift +=
        travel_of_a_pass(step) * static_cast<float>(pass) - step.root_path.at(pace.from);
  }
  return moment;
}

StepBlend Choreography::blend_at(Ticks time) const {
  time = std::clamp<Ticks>(time, 0, duration());
  const auto after = std::ranges::upper_bound(steps_, time, {}, &ActionStep::start);
  const auto index = static_cast<int>(after - steps_.begin()) - 1;
  StepBlend blend{.over = moment_of(index, time)};
  const Ticks age = time - steps_[index].start;
  if (const Ticks blend_in = paces_[index].blend_in; age < blend_in) {
    blend.weight = ease_smooth(static_cast<float>(to_seconds(age) / to_seconds(blend_in)));
    blend.base = index > 0 ? moment_of(index - 1, steps_[index].start) : StepMoment{};
  }
  return blend;
}

}  // namespace cantrip

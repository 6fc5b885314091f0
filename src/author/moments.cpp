#include "author/moments.hpp"

#include <fmt/core.h>

#include "author/formula_edits.hpp"
#include "core/text.hpp"

namespace cantrip {
namespace {

int preference_for(Boundary kind, CueEdge edge) {
  if (kind == Boundary::marker || kind == Boundary::motion_end) {
    return kind == Boundary::marker ? 0 : 3;
  }
  return (kind == Boundary::step_enter) == (edge == CueEdge::start) ? 1 : 2;
}

}  // namespace

std::optional<MotionBoundary> boundary_near(const Choreography& motion, Ticks time, Ticks reach,
                                            CueEdge edge) {
  const auto rank = [&](const MotionBoundary& boundary) {
    return std::pair(std::abs(boundary.time - time), preference_for(boundary.kind, edge));
  };
  const MotionBoundary nearest = std::ranges::min(motion.boundaries(), {}, rank);
  return std::abs(nearest.time - time) <= reach ? std::optional(nearest) : std::nullopt;
}

JsonValue moment_at(const Choreography& motion, const MotionBoundary& boundary) {
  const ActionStep& step = motion.steps()[boundary.step];
  const bool is_end = boundary.kind == Boundary::step_exit || boundary.kind == Boundary::motion_end;
  JsonValue moment = JsonValue::object();
  if (boundary.kind != Boundary::motion_end) {
    moment.set("step", JsonValue::of_text(step.id));
    if (boundary.pass != (is_end ? step.settings.repeat - 1 : 0)) {
      moment.set("pass", JsonValue::of_number(boundary.pass + 1));
    }
  }
  if (is_end) {
    moment.set("at", JsonValue::of_text("end"));
  } else if (boundary.kind == Boundary::marker) {
    // A name stands for its first time in the step.
    const StepMarker& marker = step.markers[boundary.marker];
    const StepMarker& first = *std::ranges::find(step.markers, marker.name, &StepMarker::name);
    moment.set("marker", JsonValue::of_text(marker.name));
    shift_moment(moment, to_seconds(marker.time - first.time));
  }
  return moment;
}

JsonValue moment_at(const Choreography& motion, Ticks time) {
  if (const auto boundary = boundary_near(motion, time, ticks_per_second / 1000, CueEdge::start)) {
    return moment_at(motion, *boundary);
  }
  const int step = motion.blend_at(time).over.step;
  const MotionBoundary from = time > motion.duration() ? motion.boundaries().back()
                                                       : MotionBoundary{motion.steps()[step].start,
                                                                        Boundary::step_enter, step};
  JsonValue moment = moment_at(motion, from);
  shift_moment(moment, to_seconds(time - from.time));
  return moment;
}

JsonValue end_of_cue(std::string_view id) {
  JsonValue moment = JsonValue::object();
  moment.set("cue", JsonValue::of_text(id));
  return moment;
}

double offset_of(const JsonValue& moment) {
  const JsonValue* offset = moment.find("offset");
  return offset != nullptr ? offset->number : moment.number;
}

void shift_moment(JsonValue& moment, double seconds) {
  JsonValue offset = short_number(offset_of(moment) + seconds);
  if (moment.is_number()) {
    moment.assign(std::move(offset));
  } else if (offset.number == 0.0) {
    moment.erase("offset");
  } else {
    moment.set("offset", std::move(offset));
  }
}

std::string moment_title(const JsonValue& moment) {
  if (moment.find("cue") != nullptr) {
    return fmt::format("After {}", moment.text_of("cue"));
  }
  const JsonValue* pass = moment.find("pass");
  const std::string in_pass = pass != nullptr ? fmt::format(", pass {}", pass->number) : "";
  if (moment.find("marker") != nullptr) {
    return std::string(moment.text_of("marker")) + in_pass;
  }
  return fmt::format(
      "{} of {}{}", equal_ignoring_case(moment.text_of("at"), "end") ? "End" : "Start",
      moment.find("step") != nullptr ? moment.text_of("step") : "the motion", in_pass);
}

void bind_edge(JsonValue& cue, CueEdge edge, JsonValue moment, Ticks length) {
  if (edge == CueEdge::end) {
    cue.erase("duration");
  } else if (moment.find("cue") != nullptr && cue.find("end") != nullptr) {
    set_duration(cue, length);
  }
  cue.set(key_of(edge), std::move(moment));
}

void set_duration(JsonValue& cue, std::optional<Ticks> length) {
  constexpr double shortest = 0.001;
  cue.erase("end");
  if (length) {
    cue.set("duration", short_number(std::max(to_seconds(*length), shortest)));
  } else {
    cue.erase("duration");
  }
}

void for_each_moment(JsonValue& file, const std::function<void(JsonValue&)>& visit) {
  for (JsonValue& cue : items_of(file, "cues")) {
    for (const CueEdge edge : {CueEdge::start, CueEdge::end}) {
      if (JsonValue* moment = cue.find(key_of(edge))) {
        visit(*moment);
      }
    }
  }
}

const ActionStep* step_of_moment(const Action& action, const JsonValue& moment) {
  const std::span<const ActionStep> steps = action.motion->steps();
  const auto found = std::ranges::find_if(steps, [&](const ActionStep& step) {
    return moment.find("step") != nullptr
               ? step.id == moment.text_of("step")
               : std::ranges::count(step.markers, moment.text_of("marker"), &StepMarker::name) > 0;
  });
  return found != steps.end() ? &*found : nullptr;
}

}  // namespace cantrip

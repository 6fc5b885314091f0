#include <fmt/format.h>

#include "action/recipe/limits.hpp"
#include "action/recipe/reading.hpp"

namespace cantrip {
namespace {

template <typename Items, typename Name>
std::vector<std::string> distinct_names(const Items& items, Name name) {
  std::vector<std::string> names;
  for (const auto& item : items) {
    if (std::ranges::count(names, std::invoke(name, item)) == 0) {
      names.push_back(std::invoke(name, item));
    }
  }
  return names;
}

/// The one step that has a marker.
const ActionStep* step_with_marker(const JsonNode& node, const std::string& name,
                                   const StepReading& motion) {
  std::vector<StepMarker> all;
  std::vector<std::string> ids;
  const ActionStep* found = nullptr;
  for (const ActionStep& step : motion.steps) {
    all.insert(all.end(), step.markers.begin(), step.markers.end());
    if (std::ranges::count(step.markers, name, &StepMarker::name) > 0) {
      ids.push_back(step.id);
      found = &step;
    }
  }
  if (ids.size() > 1) {
    node.error("action.ambiguous-marker", fmt::format("several steps have a marker '{}'", name),
               fmt::format(R"(add a "step": one of {})", fmt::join(ids, ", ")));
  } else if (ids.empty() && motion.all_are_sound()) {
    report_unknown(node, "marker", name, "the motion", distinct_names(all, &StepMarker::name));
  }
  return ids.size() == 1 ? found : nullptr;
}

const ActionStep* step_named(const JsonNode& node, const std::string& id,
                             const StepReading& motion) {
  const auto found = std::ranges::find(motion.steps, id, &ActionStep::id);
  if (found == motion.steps.end()) {
    report_unknown(node, "step", id, "the action", distinct_names(motion.steps, &ActionStep::id));
    return nullptr;
  }
  return motion.is_sound[found - motion.steps.begin()] ? &*found : nullptr;
}

/// From the start of a pass.
std::optional<Ticks> marker_time(const JsonNode& node, const std::string& name,
                                 const ActionStep& step, const StepReading& motion) {
  const auto found = std::ranges::find(step.markers, name, &StepMarker::name);
  if (found != step.markers.end()) {
    return found->time;
  }
  const std::span<const ClipMarker> of_clip =
      step.clip != no_index ? motion.markers[step.clip] : std::span<const ClipMarker>();
  const auto outside = std::ranges::find(of_clip, name, &ClipMarker::name);
  const auto owner = std::ranges::find_if(motion.steps, [&](const ActionStep& other) {
    return std::ranges::count(other.markers, name, &StepMarker::name) > 0;
  });
  if (outside != of_clip.end()) {
    node.error("action.marker-outside-step",
               fmt::format("'{}' is at {:g} s of the clip, and the step plays from {:g} to {:g} s",
                           name, outside->time, step.settings.from, step.settings.to),
               "widen the step, or name another");
  } else if (owner != motion.steps.end()) {
    node.error("action.unknown-marker",
               fmt::format("the step '{}' has no marker '{}'", step.id, name),
               fmt::format("it is in the step '{}'", owner->id));
  } else {
    report_unknown(node, "marker", name, fmt::format("the step '{}'", step.id),
                   distinct_names(step.markers, &StepMarker::name));
  }
  return std::nullopt;
}

std::optional<Ticks> read_place_in_motion(const JsonNode& node, const StepReading& motion) {
  constexpr std::array<std::string_view, 2> edges{"start", "end"};

  const std::optional<std::string> id = node["step"].string();
  const std::optional<std::string> marker = node["marker"].string();
  const bool is_end = node["at"].choice(edges) == std::size_t{1};
  const JsonNode pass = node["pass"];
  if (marker && node["at"]) {
    node["at"].error("action.moment", "a marker is one moment, with no start or end", "remove it");
  }
  if (!id && !marker) {
    if (pass) {
      pass.error("action.moment", "only a step has passes", R"(add a "step")");
    }
    return motion.all_are_sound() ? std::optional(is_end ? motion.steps.back().end : 0)
                                  : std::nullopt;
  }
  const ActionStep* step = id ? step_named(node["step"], *id, motion)
                              : step_with_marker(node["marker"], *marker, motion);
  if (step == nullptr) {
    return std::nullopt;
  }
  const int passes = step->settings.repeat;
  const auto number = static_cast<int>(pass.integer(1, passes).value_or(is_end ? passes : 1)) - 1;
  if (!marker) {
    return is_end ? step->pass_end(number) : step->pass_start(number);
  }
  const std::optional<Ticks> time = marker_time(node["marker"], *marker, *step, motion);
  return time ? std::optional(step->pass_start(number) + *time) : std::nullopt;
}

std::optional<CueMoment> read_end_of_cue(const JsonNode& node, std::span<const ActionCue> earlier) {
  for (const char* key : {"step", "marker", "at", "pass"}) {
    if (node[key]) {
      node[key].error("action.moment", "a moment that names a cue is that cue's end", "remove it");
    }
  }
  const std::optional<double> offset = node["offset"].number(0.0, longest_action);
  const std::optional<std::string> id = node["cue"].string();
  const auto found = std::ranges::find(earlier, id.value_or(""), &ActionCue::id);
  if (found != earlier.end()) {
    return CueMoment{to_ticks(offset.value_or(0.0)), static_cast<int>(found - earlier.begin())};
  }
  if (id) {
    const std::vector<std::string> ids = distinct_names(earlier, &ActionCue::id);
    node["cue"].error("action.unknown-cue",
                      fmt::format("no cue '{}' is listed before this one", *id),
                      ids.empty() ? "move that cue above this one"
                                  : fmt::format("move that cue above this one, or name one of: {}",
                                                fmt::join(ids, ", ")));
  }
  return std::nullopt;
}

}  // namespace

std::optional<CueMoment> read_cue_moment(const JsonNode& node, const StepReading& motion,
                                         std::span<const ActionCue> earlier) {
  if (node.is_number()) {
    const std::optional<double> seconds = node.number(0.0, longest_action);
    return seconds ? std::optional(CueMoment{to_ticks(*seconds)}) : std::nullopt;
  }
  if (!node.is_object()) {
    node.expected(
        R"(seconds, or a moment such as {"step": "ID", "marker": "NAME", "offset": 0.1})");
    return std::nullopt;
  }
  if (node["cue"]) {
    return read_end_of_cue(node, earlier);
  }
  const double offset = node["offset"].number(-longest_action, longest_action).value_or(0.0);
  const std::optional<Ticks> place = read_place_in_motion(node, motion);
  if (!place) {
    return std::nullopt;
  }
  const Ticks time = *place + to_ticks(offset);
  if (time < 0 && motion.all_are_sound()) {
    node["offset"].error(
        "action.before-start",
        fmt::format("that is {:.4g} s before the action starts", -to_seconds(time)),
        "use a smaller offset");
  }
  return CueMoment{std::max<Ticks>(time, 0)};
}

}  // namespace cantrip

#include "author/marker_edits.hpp"

#include <set>

#include <fmt/core.h>

#include "assets/model_names.hpp"
#include "author/formula_edits.hpp"
#include "author/moments.hpp"
#include "schema/value.hpp"

namespace cantrip {
namespace {

const Clip& clip_of(const Action& action, int clip) {
  return action.motion->model()->clips.at(clip);
}

/// A file may spell a clip's name in several ways, and the last of those has the last word.
template <typename Json>
Json* markers_for_clip(Json& file, const Action& action, int clip, std::string_view holding = {}) {
  Json* found = nullptr;
  if (Json* all = file.find("markers")) {
    for (Json& member : all->children) {
      if (!is_annotation(member.key) && find_clip(*action.motion->model(), member.key) == clip &&
          (holding.empty() || member.find(holding) != nullptr)) {
        found = &member;
      }
    }
  }
  return found;
}

std::vector<double> times_in_model(const Action& action, const ClipMoment& marker) {
  std::vector<double> times;
  for (const ClipMarker& own : clip_of(action, marker.clip).markers) {
    if (own.name == marker.name) {
      times.push_back(own.time);
    }
  }
  return times;
}

std::vector<double> times_of_marker(const JsonValue& file, const Action& action,
                                    const ClipMoment& marker) {
  const JsonValue* holder = markers_for_clip(file, action, marker.clip, marker.name);
  if (holder == nullptr) {
    return times_in_model(action, marker);
  }
  const JsonValue& value = *holder->find(marker.name);
  if (!value.is_array()) {
    return {value.number};
  }
  std::vector<double> times(value.children.size());
  std::ranges::transform(value.children, times.begin(), &JsonValue::number);
  return times;
}

std::vector<double>::iterator nearest_time(std::vector<double>& times, const ClipMoment& marker) {
  if (times.empty()) {
    throw bad_input({.id = "edit.no-marker",
                     .cause = fmt::format("there is no marker '{}'", marker.name),
                     .remedy = "select another"});
  }
  return std::ranges::min_element(times, {},
                                  [&](double time) { return std::abs(time - marker.seconds); });
}

void set_marker_times(JsonValue& file, const Action& action, const ClipMoment& marker,
                      std::vector<double> times) {
  std::ranges::sort(times);
  if (times == times_in_model(action, marker)) {
    drop_override(file, action, marker);
    return;
  }
  JsonValue* holder = markers_for_clip(file, action, marker.clip, marker.name);
  holder = holder != nullptr ? holder : markers_for_clip(file, action, marker.clip);
  if (holder == nullptr) {
    holder = &file.object_at("markers").object_at(telling_name(clip_of(action, marker.clip)));
  }
  JsonValue list = JsonValue::array();
  std::ranges::transform(times, std::back_inserter(list.children), &JsonValue::of_number);
  holder->set(marker.name, times.size() == 1 ? list.children.front() : list);
}

/// Short enough to read, unless rounding would take it out of a step that starts or stops there.
double tidy_seconds(const Action& action, int clip, double seconds) {
  for (const ActionStep& step : action.motion->steps()) {
    for (const float edge : {step.settings.from, step.settings.to}) {
      if (step.clip == clip && std::abs(as_written(edge) - seconds) < 1e-4) {
        return as_written(edge);
      }
    }
  }
  return short_number(seconds).number;
}

/// Keeps moments from becoming ambiguous, if a second step may come to have this marker.
void make_way_for(JsonValue& file, const Action& action, const ClipMoment& marker) {
  const auto may_have_it = [&](const ActionStep& step) {
    return step.clip == marker.clip ||
           std::ranges::count(step.markers, marker.name, &StepMarker::name) > 0;
  };
  if (std::ranges::count_if(action.motion->steps(), may_have_it) > 1) {
    name_steps_of_markers(file, action, marker.name);
  }
}

void for_each_bound_to(JsonValue& file, const Action& action, const ClipMoment& marker,
                       const std::function<void(JsonValue&, const ActionStep&)>& visit) {
  for_each_moment(file, [&](JsonValue& moment) {
    const ActionStep* step = step_of_moment(action, moment);
    if (step != nullptr && step->clip == marker.clip && moment.text_of("marker") == marker.name) {
      visit(moment, *step);
    }
  });
}

void require_marker_name(std::string_view name) {
  if (name.empty() || is_annotation(name)) {
    throw bad_input({.id = "action.marker-name",
                     .cause = fmt::format("'{}' cannot be a marker's name", name),
                     .remedy = "type one, such as release"});
  }
}

}  // namespace

std::vector<ClipMoment> markers_of(const JsonValue& file, const Action& action) {
  std::vector<ClipMoment> all;
  for (const ActionStep& step : action.motion->steps()) {
    if (step.clip == no_index || std::ranges::count(all, step.clip, &ClipMoment::clip) > 0) {
      continue;
    }
    std::set<std::string> names;
    for (const ClipMarker& marker : clip_of(action, step.clip).markers) {
      names.insert(marker.name);
    }
    if (const JsonValue* own = markers_for_clip(file, action, step.clip)) {
      std::ranges::transform(own->children, std::inserter(names, names.end()), &JsonValue::key);
    }
    std::erase_if(names, is_annotation);
    const std::ptrdiff_t first = std::ssize(all);
    for (const std::string& name : names) {
      for (const double time : times_of_marker(file, action, {step.clip, name})) {
        all.push_back({step.clip, name, time});
      }
    }
    std::ranges::stable_sort(all.begin() + first, all.end(), {}, &ClipMoment::seconds);
  }
  return all;
}

std::optional<ClipMoment> find_marker(const JsonValue& file, const Action& action,
                                      const ClipMoment& marker) {
  if (marker.clip < 0 || marker.clip >= std::ssize(action.motion->model()->clips)) {
    return std::nullopt;
  }
  std::vector<double> times = times_of_marker(file, action, marker);
  if (times.empty()) {
    return std::nullopt;
  }
  return ClipMoment{marker.clip, marker.name, *nearest_time(times, marker)};
}

bool is_in_recipe(const JsonValue& file, const Action& action, const ClipMoment& marker) {
  return markers_for_clip(file, action, marker.clip, marker.name) != nullptr;
}

bool is_in_model(const Action& action, const ClipMoment& marker) {
  return !times_in_model(action, marker).empty();
}

double seconds_in_clip(const ActionStep& step, Ticks time) {
  const double from = as_written(step.settings.from);
  return std::clamp(from + to_seconds(time) * as_written(step.settings.rate), from,
                    as_written(step.settings.to));
}

ClipMoment clip_moment_at(const Action& action, Ticks time) {
  const StepMoment moment = action.motion->blend_at(time).over;
  const ActionStep& step = action.motion->steps()[moment.step];
  if (step.clip == no_index) {
    throw bad_input({.id = "edit.no-clip",
                     .cause = fmt::format("the step '{}' plays no clip to mark", step.id),
                     .remedy = "go to a time in another step"});
  }
  return {step.clip, "", moment.seconds};
}

void add_marker(JsonValue& file, const Action& action, const ClipMoment& marker) {
  require_marker_name(marker.name);
  make_way_for(file, action, marker);
  std::vector<double> times = times_of_marker(file, action, marker);
  const double seconds = tidy_seconds(action, marker.clip, marker.seconds);
  if (std::ranges::count(times, seconds) == 0) {
    times.push_back(seconds);
  }
  set_marker_times(file, action, marker, std::move(times));
}

void move_marker(JsonValue& file, const Action& action, const ClipMoment& marker, double seconds) {
  make_way_for(file, action, marker);
  std::vector<double> times = times_of_marker(file, action, marker);
  const std::vector<double> own = times_in_model(action, marker);
  const auto same =
      std::ranges::find_if(own, [&](double time) { return std::abs(time - seconds) < 1e-4; });
  *nearest_time(times, marker) =
      same != own.end() ? *same : tidy_seconds(action, marker.clip, seconds);
  set_marker_times(file, action, marker, std::move(times));
}

void rename_marker(JsonValue& file, const Action& action, const ClipMoment& marker,
                   const std::string& name) {
  require_marker_name(name);
  if (name == marker.name) {
    return;
  }
  const ClipMoment renamed{marker.clip, name};
  if (!times_of_marker(file, action, renamed).empty()) {
    throw bad_input({.id = "edit.duplicate-marker",
                     .cause = fmt::format("another marker of this clip is called '{}'", name),
                     .remedy = "choose another name"});
  }
  const bool is_elsewhere = std::ranges::any_of(action.motion->steps(), [&](const auto& step) {
    return std::ranges::count(step.markers, name, &StepMarker::name) > 0;
  });
  make_way_for(file, action, renamed);
  for_each_bound_to(file, action, marker, [&](JsonValue& moment, const ActionStep& step) {
    moment.set("marker", JsonValue::of_text(name));
    if (is_elsewhere) {
      moment.set("step", JsonValue::of_text(step.id));
    }
  });

  std::vector<double> times = times_of_marker(file, action, marker);
  drop_override(file, action, renamed);
  if (JsonValue* holder = markers_for_clip(file, action, marker.clip, marker.name)) {
    // It keeps its place and its comments.
    holder->find(marker.name)->key = name;
  }
  set_marker_times(file, action, renamed, std::move(times));
  set_marker_times(file, action, marker, {});
}

void remove_marker(JsonValue& file, const Action& action, const ClipMoment& marker) {
  std::vector<double> times = times_of_marker(file, action, marker);
  const auto gone = nearest_time(times, marker);
  for_each_bound_to(file, action, marker, [&](JsonValue& moment, const ActionStep& step) {
    const StepMarker& first = *std::ranges::find(step.markers, marker.name, &StepMarker::name);
    if (nearest_time(times, {.seconds = seconds_in_clip(step, first.time)}) == gone) {
      unbind_from_marker(moment, step);
    }
  });
  times.erase(gone);
  set_marker_times(file, action, marker, std::move(times));
}

void drop_override(JsonValue& file, const Action& action, const ClipMoment& marker) {
  while (JsonValue* holder = markers_for_clip(file, action, marker.clip, marker.name)) {
    holder->erase(marker.name);
  }
}

void unbind_from_marker(JsonValue& moment, const ActionStep& step) {
  const Ticks time =
      std::ranges::find(step.markers, moment.text_of("marker"), &StepMarker::name)->time;
  moment.erase("marker");
  moment.set("step", JsonValue::of_text(step.id));
  shift_moment(moment, to_seconds(time));
}

void name_steps_of_markers(JsonValue& file, const Action& action, std::string_view name) {
  for_each_moment(file, [&](JsonValue& moment) {
    const ActionStep* step = step_of_moment(action, moment);
    if (step != nullptr && (name.empty() || moment.text_of("marker") == name)) {
      moment.set("step", JsonValue::of_text(step->id));
    }
  });
}

}  // namespace cantrip

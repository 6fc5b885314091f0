#include <fmt/format.h>

#include "action/recipe/limits.hpp"
#include "action/recipe/reading.hpp"
#include "action/recipe/root_motion.hpp"
#include "assets/model_names.hpp"
#include "fx/file_limits.hpp"
#include "fx/read_parts.hpp"

namespace cantrip {
namespace {

/// A time that is this many seconds past a clip's end was rounded by whoever typed it.
constexpr double typed_rounding = 0.005;

int read_clip_name(const JsonNode& node, std::string_view name, const Model& model) {
  const int clip = find_clip(model, name);
  if (clip == no_index) {
    report_unknown(node, "clip", name, "the model", clip_names(model));
  }
  return clip;
}

/// Brings a time that was rounded up back to the clip's end.
double within_clip(const JsonNode& node, double seconds, const Clip& clip) {
  const double duration = as_written(clip.duration);
  if (seconds > duration + typed_rounding) {
    node.error("action.outside-clip",
               fmt::format("{:g} s is past the end of '{}', which lasts {:.4g} s", seconds,
                           clip.name, duration),
               "give a time within it, in seconds and not in frames");
  }
  return std::min(seconds, duration);
}

/// A name in the file takes the place of all that the model has of that name.
void read_markers_of_clip(const JsonNode& node, StepReading& reading) {
  const int clip =
      reading.model != nullptr ? read_clip_name(node, node.key(), *reading.model) : no_index;
  for (const JsonNode& marker : node.members()) {
    if (marker.key().empty() || marker.key().size() > longest_id) {
      marker.error("action.marker-name", "this cannot be a marker's name",
                   fmt::format("use from 1 to {} letters", longest_id));
    }
    if (clip != no_index) {
      std::erase_if(reading.markers[clip],
                    [&](const ClipMarker& known) { return known.name == marker.key(); });
    }
    for (const JsonNode& time : marker.is_array() ? marker.items() : std::vector{marker}) {
      const double seconds = time.number(0.0, longest_action).value_or(0.0);
      if (clip != no_index) {
        reading.markers[clip].push_back(
            {std::string(marker.key()), within_clip(time, seconds, reading.model->clips[clip])});
      }
    }
  }
}

void read_span(const JsonNode& node, const Model& model, ActionStep& step) {
  StepSettings& settings = step.settings;
  const Clip rest{.name = "the rest pose"};
  const Clip& clip = step.clip != no_index ? model.clips[step.clip] : rest;
  const double to = node["to"] ? settings.to : std::min<double>(clip.duration, longest_action);
  settings.from = static_cast<float>(within_clip(node["from"], settings.from, clip));
  settings.to = static_cast<float>(within_clip(node["to"], to, clip));
  if (settings.to < settings.from) {
    node["to"].error("action.backward-span", "it is before \"from\"", "a step plays forward");
  }
}

void check_length(const JsonNode& node, const ActionStep& step) {
  const double length = to_seconds(step.end - step.start);
  if (step.pass_length == 0 && (step.settings.repeat > 1 || length == 0.0)) {
    node.error("action.empty-step", "the step plays no length of a clip",
               R"(give it a span, or a "hold" and no "repeat")");
  } else if (step.settings.blend_in > length + 1e-6) {
    node["blendIn"].error("action.long-blend",
                          fmt::format("it is longer than the step, which lasts {:.4g} s", length),
                          "shorten it");
  }
}

void read_root_motion(const JsonNode& node, const RootFinder& finder, const Model& model,
                      ActionStep& step) {
  RootFinder::Travel travel =
      finder.travel_in(step.clip, as_written(step.settings.from), as_written(step.settings.to));
  const bool is_declared = step.settings.root_motion != RootMotion::none;
  if (travel.node != no_index && !is_declared) {
    float farthest = 0.0F;
    for (const vec3 point : travel.path.points) {
      farthest = std::max(farthest, glm::distance(point, travel.path.points.front()));
    }
    node["rootMotion"].error(
        "action.root-motion",
        fmt::format("'{}' moves the whole model {:.3g} m over the ground, by its node '{}'",
                    model.clips[step.clip].name, farthest, model.nodes[travel.node].name),
        R"(declare "inPlace" to take that out, or "keep" to let the model leave the actor's place)");
  } else if (travel.node == no_index && is_declared) {
    node["rootMotion"].warn("field.no-effect", "this span of the clip has no root motion",
                            "remove it");
  }
  step.root_path = std::move(travel.path);
}

void report_no_clip(const JsonNode& step, const Model* model) {
  const std::string rest = R"(give it a "hold" of some seconds, to keep the rest pose)";
  step.error("action.no-clip", R"(the step has no "clip")",
             model == nullptr || model->clips.empty()
                 ? rest
                 : fmt::format("name one of {}, or {}", fmt::join(clip_names(*model), ", "), rest));
}

/// A model in centimetres is so large that the camera is inside it, and sees nothing.
void check_size(const JsonNode& root, float metres) {
  constexpr float largest_likely_actor = 50.0F;
  if (metres > largest_likely_actor && !root["scale"]) {
    root["model"].warn("action.huge-model", fmt::format("it is {:.0f} m long", metres),
                       R"(add "scale": 0.01 if it is in centimetres, or "scale": 1 if not)");
  }
}

/// Returns whether the step is sound.
bool read_step(const JsonNode& node, const RootFinder* finder, StepReading& reading) {
  const std::size_t errors = node.error_count();
  const std::string id = read_id(node.require("id"));
  if (!id.empty() && std::ranges::count(reading.steps, id, &ActionStep::id) > 0) {
    node["id"].error("action.duplicate-step", "an earlier step has this id too",
                     "give each step its own");
  }
  const Ticks start = reading.steps.empty() ? 0 : reading.steps.back().end;
  ActionStep& step = reading.steps.emplace_back(ActionStep{.id = id, .start = start, .end = start});
  read_fields(node, step.settings);
  const JsonNode clip = node["clip"];
  if (!clip && !node["hold"] && node.is_object()) {
    report_no_clip(node, reading.model);
  }
  const std::optional<std::string> name = clip.string();
  if (finder == nullptr) {
    return false;
  }
  step.clip = name ? read_clip_name(clip, *name, *reading.model) : no_index;
  if (node.error_count() == errors) {
    read_span(node, *reading.model, step);
  }
  if (node.error_count() > errors) {
    return false;
  }
  const StepSettings& settings = step.settings;
  const double length = (settings.to - settings.from) / settings.rate * settings.repeat;
  if (to_seconds(start) + length + settings.hold > longest_action) {
    node.error("action.too-long", "the motion goes on too long",
               fmt::format("the limit is {:g} s", longest_action));
    return false;
  }
  lay_out_step(step, start,
               step.clip != no_index ? reading.markers[step.clip] : std::span<const ClipMarker>());
  check_length(node, step);
  read_root_motion(node, *finder, *reading.model, step);
  return true;
}

}  // namespace

StepReading read_steps(const JsonNode& root, const Model* model) {
  StepReading reading{.model = model};
  std::optional<RootFinder> finder;
  if (model != nullptr) {
    check_size(root, finder.emplace(*model).longest_side());
    std::ranges::transform(model->clips, std::back_inserter(reading.markers), &Clip::markers);
  }
  for (const JsonNode& clip : root["markers"].members()) {
    read_markers_of_clip(clip, reading);
  }

  const JsonNode list = root.require("steps");
  const std::vector<JsonNode> steps = list.items();
  if (list.is_array() && steps.empty()) {
    list.expected("a list of one or more steps");
  }
  if (is_over_limit(list, steps.size(), most_steps, "steps")) {
    return reading;
  }
  std::size_t boundaries = 0;
  for (const JsonNode& node : steps) {
    reading.is_sound.push_back(read_step(node, finder ? &*finder : nullptr, reading));
    const ActionStep& step = reading.steps.back();
    boundaries += (1 + step.markers.size()) * static_cast<std::size_t>(step.settings.repeat);
  }
  is_over_limit(list, boundaries, most_motion_boundaries, "passes and markers, with repeats");
  return reading;
}

}  // namespace cantrip

#include <fmt/core.h>

#include "action/recipe/limits.hpp"
#include "action/recipe/reading.hpp"
#include "assets/model_names.hpp"
#include "fx/read_parts.hpp"

namespace cantrip {
namespace {

void warn_of_no_effect(const JsonNode& node, std::string cause) {
  if (node) {
    node.warn("field.no-effect", std::move(cause), "remove it");
  }
}

void read_cue_effect(const JsonNode& node, const ActionSources& sources, ActionCue& cue) {
  const JsonNode name = node.require("effect");
  const JsonNode params = node["params"];
  if (const std::optional<std::string> text = name.string()) {
    cue.effect_name = *text;
    const bool is_an_id = text->find_first_of("./\\") == std::string::npos;
    const std::optional<Path> path =
        is_an_id ? std::nullopt : std::optional(path_named(node, *text));
    cue.effect =
        load_named(name, [&](Report& report) { return sources.effect(*text, path, report); });
  }
  if (cue.effect != nullptr) {
    cue.tuning.read(*cue.effect, params);
  }
}

/// A scene and a game both know an effect by its id.
void check_effect_id(const JsonNode& node, const Action& action, const ActionCue& cue) {
  const auto is_namesake = [&](const ActionCue& other) {
    return other.effect != nullptr && cue.effect != nullptr && other.effect != cue.effect &&
           other.effect->id() == cue.effect->id();
  };
  if (const auto other = std::ranges::find_if(action.cues, is_namesake);
      other != action.cues.end()) {
    node.error(
        "action.repeated-effect-id",
        fmt::format("its id is '{}', and so is that of {}", cue.effect->id(), other->effect_name),
        "give each effect an id of its own");
  }
}

void read_cue_anchor(const JsonNode& node, const Model* model, ActionCue& cue) {
  const std::optional<std::string> name = node.string();
  if (!name || model == nullptr) {
    return;
  }
  const int found = find_node(*model, *name);
  if (found == no_index) {
    report_unknown(node, "anchor", *name, "the model", node_names(*model));
  } else if (cue.settings.placement == CuePlacement::target) {
    warn_of_no_effect(node, "a cue at the target has no anchor");
  } else {
    cue.node = found;
    cue.anchor = model->nodes[found].name;
  }
}

void read_cue_tail(const JsonNode& node, ActionCue& cue) {
  if (const std::optional<double> seconds = node["seconds"].number(0.0, longest_action)) {
    cue.tail.longest = to_ticks(*seconds);
  }
  cue.tail.mode = static_cast<TailMode>(node["mode"].choice(tail_mode_names).value_or(0));
  if (node["mode"] && cue.tail.mode == TailMode::attached && !cue.settings.follows()) {
    warn_of_no_effect(node["mode"], "only a cue that follows its anchor can stay attached to it");
  }
}

void read_cue_end(const JsonNode& node, const StepReading& motion, const Action& action,
                  bool has_start, ActionCue& cue) {
  const std::optional<CueMoment> end = read_cue_moment(node, motion, action.cues);
  if (!end || !has_start) {
    return;
  }
  if (end->after != no_index || cue.after != no_index) {
    node.error("action.moment",
               "a cue's end is known only once it plays, and this must be known before",
               R"(name a cue only in "start", and give a "duration" in place of this)");
  } else if (end->time > cue.start) {
    cue.length = end->time - cue.start;
  } else if (motion.all_are_sound()) {
    node.error("action.ends-first",
               fmt::format("the cue ends at {:.4g} s, and starts at {:.4g} s",
                           to_seconds(end->time), to_seconds(cue.start)),
               R"(a step stands for its start; add "at": "end" for its end, or an "offset")");
  }
}

void read_cue_times(const JsonNode& node, const StepReading& motion, const Action& action,
                    ActionCue& cue) {
  const std::size_t errors = node.error_count();
  const std::optional<CueMoment> start =
      node["start"] ? read_cue_moment(node["start"], motion, action.cues) : CueMoment{};
  if (start) {
    cue.start = start->time;
    cue.after = start->after;
  }
  if (cue.after != no_index && !node["continue"]) {
    cue.settings.continues = action.cues[cue.after].settings.continues;
  }
  if (const std::optional<double> seconds = node["duration"].number(0.001, longest_action)) {
    cue.length = to_ticks(*seconds);
  }
  if (node["end"] && node["duration"]) {
    node["duration"].error("action.two-ends", R"(the cue has an "end" too)", "keep one of them");
  }
  if (node["end"]) {
    read_cue_end(node["end"], motion, action, start.has_value(), cue);
  }

  const bool flies = cue.settings.placement == CuePlacement::projectile;
  if (flies && cue.length) {
    warn_of_no_effect(node["speed"], "the projectile arrives at its cue's end, whatever its speed");
  }
  if (flies || cue.length || cue.effect == nullptr || node.error_count() > errors ||
      !motion.all_are_sound() || !is_endless(*cue.effect, cue.tuning)) {
    return;
  }
  if (cue.after != no_index || cue.settings.is_impact || cue.start >= motion.steps.back().end) {
    node.error("action.endless-cue",
               "the effect is endless, and the motion may be over before it starts",
               R"(give the cue a "duration")");
  }
}

}  // namespace

void read_cue(const JsonNode& node, const StepReading& motion, const ActionSources& sources,
              Action& action) {
  ActionCue cue{.id = read_id(node.require("id"))};
  if (!cue.id.empty() && action.find_cue(cue.id) != no_index) {
    node["id"].error("action.duplicate-cue", "an earlier cue has this id too",
                     "give each cue its own");
  }
  if (node["target"]) {
    node["target"].error(
        "action.cue-target", "all of an action's cues share one target",
        R"(move it to the top of the file, and give this cue an "offset" from it)");
  }
  read_fields(node, cue.settings);
  cue.settings.is_impact = cue.settings.is_impact && cue.settings.placement == CuePlacement::target;
  read_cue_effect(node, sources, cue);
  check_effect_id(node["effect"], action, cue);
  read_cue_anchor(node["anchor"], motion.model, cue);
  read_cue_tail(node["tail"], cue);
  read_cue_times(node, motion, action, cue);
  action.cues.push_back(std::move(cue));
}

}  // namespace cantrip

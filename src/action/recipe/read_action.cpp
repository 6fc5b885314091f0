#include <fmt/format.h>

#include "action/action_budget.hpp"
#include "action/recipe/limits.hpp"
#include "action/recipe/reading.hpp"
#include "assets/model_edit.hpp"
#include "assets/model_names.hpp"
#include "core/text.hpp"
#include "fx/read_parts.hpp"

namespace cantrip {
namespace {

/// One text, or a list of them.
std::vector<JsonNode> one_or_more(const JsonNode& node) {
  return node.is_string() ? std::vector{node} : node.items();
}

std::shared_ptr<const Model> read_model(const JsonNode& root, const ActionSources& sources,
                                        ModelFiles& files) {
  const std::size_t errors = root.error_count();
  if (const std::optional<std::string> name = root["model"].string()) {
    files.model = path_named(root, *name);
  }
  for (const JsonNode& clips : one_or_more(root["clips"])) {
    files.clips.push_back(path_named(root, clips.string().value_or("")));
  }
  if (root.error_count() > errors) {
    return nullptr;
  }
  return load_named(
      root[files.model || files.clips.empty() ? "model" : "clips"], [&](Report& report) {
        return sources.model ? sources.model(files, report) : load_action_model(files, report);
      });
}

std::shared_ptr<const Model> read_hidden(const JsonNode& node, std::shared_ptr<const Model> model) {
  std::vector<std::string> hidden;
  for (const JsonNode& item : one_or_more(node)) {
    const std::optional<std::string> name = item.string();
    if (!name || model == nullptr) {
      continue;
    }
    if (find_node(*model, *name) == no_index) {
      report_unknown(item, "node", *name, "the model", node_names(*model));
    } else {
      hidden.push_back(*name);
    }
  }
  if (hidden.empty()) {
    return model;
  }
  Report none;
  return std::make_shared<const Model>(without_parts(*model, hidden, none));
}

void check_target(const JsonNode& root, const ActionSettings& settings) {
  if (settings.target_normal == vec3(0.0F)) {
    root["targetNormal"].error("action.zero-normal", "[0, 0, 0] faces nowhere",
                               "use [0, 1, 0] for the ground");
  }
  if (root["target"] && glm::length(settings.target) > settings.range) {
    root["target"].error("action.target-too-far",
                         fmt::format("it is beyond the range of {} m", settings.range),
                         "bring it nearer, or raise the range");
  }
}

/// What shows only once the cues are timed.
void check_plan(const JsonNode& root, const Action& action, Report& report) {
  const ActionPlan plan = plan_of(action);
  const std::vector<JsonNode> cues = root["cues"].items();
  for (std::size_t index = 0; index < cues.size(); ++index) {
    const CuePlan& cue = plan.cues[index];
    if (cue.tail_cut >= to_ticks(0.001)) {
      cues[index]["tail"].warn(
          "action.tail-cut",
          fmt::format("the effect takes {:.3f} s to drain, and vanishes before that",
                      to_seconds(cue.end - cue.ending + cue.tail_cut)),
          "leave out its seconds, or shorten the effect's lives and fades");
    }
  }
  std::ranges::move(overruns_of(action, plan), std::back_inserter(report.errors));
}

}  // namespace

void report_unknown(const JsonNode& node, std::string_view kind, std::string_view name,
                    std::string_view owner, std::span<const std::string> known) {
  node.error(fmt::format("action.unknown-{}", kind),
             fmt::format("{} has no {} '{}'", owner, kind, name),
             known.empty() ? "it has none at all"
                           : fmt::format("the nearest is '{}', and it has: {}",
                                         nearest_name(name, known), fmt::join(known, ", ")));
}

Path path_named(const JsonNode& node, std::string name) {
  std::ranges::replace(name, '\\', '/');
  return Path(node.file()).parent_path() / name;
}

Action read_action(const JsonDocument& document, const ActionSources& sources) {
  const JsonNode root = document.root();
  root.expect_format("action");
  const std::size_t errors = root.error_count();
  Action action{.id = read_id(root.require("id")), .file = root.file()};
  action.name = root["name"].string().value_or(action.id);
  action.budget = read_budget(root["budget"]);
  read_fields(root, action.settings);
  check_target(root, action.settings);

  const std::shared_ptr<const Model> model = read_model(root, sources, action.model_files);
  action.shown_model = read_hidden(root["hide"], model);
  StepReading motion = read_steps(root, model.get());
  const std::vector<JsonNode> cues = root["cues"].items();
  if (!is_over_limit(root["cues"], cues.size(), most_cues, "cues")) {
    for (const JsonNode& cue : cues) {
      read_cue(cue, motion, sources, action);
    }
  }
  if (root.error_count() == errors) {
    action.motion = std::make_shared<const Choreography>(model, std::move(motion.steps));
    check_plan(root, action, document.report());
  }
  document.finish();
  return action;
}

}  // namespace cantrip

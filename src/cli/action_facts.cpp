#include "cli/action_facts.hpp"

#include <fmt/core.h>

#include "action/action_budget.hpp"
#include "author/new_action.hpp"
#include "cli/option_values.hpp"

namespace cantrip {
namespace {

double told_seconds(Ticks time) {
  return to_nine_places(to_seconds(time));
}

std::string_view placement_name(CuePlacement placement) {
  return schema_of<CueSettings>().find("placement")->choice_names()[static_cast<int>(placement)];
}

std::string_view clip_name_of(const ActionStep& step, const Choreography& motion) {
  return step.clip != no_index ? motion.model()->clips[step.clip].name : std::string_view();
}

vec3 shown_size_of(const Action& action) {
  return size_at_rest(*action.shown_model) * action.settings.scale;
}

void write_text_or_null(JsonWriter& out, std::string_view key, std::string_view text) {
  if (text.empty()) {
    out.key(key).null();
  } else {
    out.member(key, text);
  }
}

void write_step_times(JsonWriter& out, const Choreography& motion) {
  out.key("steps").begin_array();
  for (const ActionStep& step : motion.steps()) {
    out.begin_object().member("id", step.id);
    write_text_or_null(out, "clip", clip_name_of(step, motion));
    out.member("start", told_seconds(step.start)).member("end", told_seconds(step.end));
    out.key("passes").begin_array();
    for (int pass = 0; pass < step.settings.repeat; ++pass) {
      out.begin_object().member("start", told_seconds(step.pass_start(pass)));
      out.member("end", told_seconds(step.pass_end(pass))).end_object();
    }
    out.end_array().end_object();
  }
  out.end_array();
}

void write_marker_times(JsonWriter& out, const Choreography& motion) {
  out.key("markers").begin_array();
  for (const MotionBoundary& boundary : motion.boundaries()) {
    if (boundary.kind == Boundary::marker) {
      const ActionStep& step = motion.steps()[boundary.step];
      out.begin_object().member("name", step.markers[boundary.marker].name);
      out.member("step", step.id).member("pass", boundary.pass + 1);
      out.member("time", told_seconds(boundary.time)).end_object();
    }
  }
  out.end_array();
}

void write_cue_times(JsonWriter& out, const ActionFacts& facts) {
  out.key("cues").begin_array();
  for (std::size_t index = 0; index < facts.plan.cues.size(); ++index) {
    const ActionCue& cue = facts.action.cues[index];
    const CuePlan& plan = facts.plan.cues[index];
    out.begin_object().member("id", cue.id).member("effect", facts.effect_ids[index]);
    out.member("placement", placement_name(cue.settings.placement));
    write_text_or_null(out, "anchor", cue.anchor);
    out.member("start", told_seconds(plan.start)).member("end", told_seconds(plan.ending));
    out.member("tailEnd", told_seconds(plan.end));
    write_cost(out, "cost", plan.cost);
    out.end_object();
  }
  out.end_array();
}

void print_timed_row(std::string_view kind, std::string_view name,
                     std::initializer_list<Ticks> times, std::string_view remark) {
  std::string columns;
  for (const Ticks time : times) {
    columns += fmt::format("{:>9.3f}", to_seconds(time));
  }
  const std::string row = fmt::format("  {:<7}{:<14}{:<27}  {}", kind, name, columns, remark);
  fmt::print("{}\n", row.substr(0, row.find_last_not_of(' ') + 1));
}

void print_motion_times(const Choreography& motion) {
  for (const MotionBoundary& boundary : motion.boundaries()) {
    if (boundary.pass > 0) {
      continue;
    }
    const ActionStep& step = motion.steps()[boundary.step];
    const int passes = step.settings.repeat;
    const std::string repeats = passes > 1 ? fmt::format(", {} times", passes) : "";
    if (boundary.kind == Boundary::step_enter) {
      print_timed_row("step", step.id, {step.start, step.end},
                      fmt::format("{}{}", clip_name_of(step, motion), repeats));
    } else if (boundary.kind == Boundary::marker) {
      print_timed_row("marker", step.markers[boundary.marker].name, {boundary.time},
                      fmt::format("in {}{}", step.id, repeats));
    }
  }
}

}  // namespace

ActionFacts facts_of_action(const std::string& file, SceneSetup setup, Report& report) {
  // A bare word would be taken for a shipped id.
  setup.what = file.find_first_of("./") != std::string::npos ? file : "./" + file;
  Library library = load_library(setup, report);
  const StagedAction& staged = library.action.value();
  const std::shared_ptr<const Action> action = staged.bound_to(library.effects);
  std::vector<Effect*> played;
  for (Effect& effect : library.effects) {
    if (std::ranges::count(staged.effect_ids, effect.id()) > 0) {
      effect.check_variants(report);
      played.push_back(&effect);
    }
  }
  check_variants(*action, played, report);
  return {.action = staged.recipe,
          .effect_ids = staged.effect_ids,
          .plan = plan_of(*action),
          .dependencies = dependencies_of_action(library, setup)};
}

void write_action_facts(JsonWriter& out, const ActionFacts& facts) {
  const Choreography& motion = *facts.action.motion;
  const vec3 size = shown_size_of(facts.action);
  out.key("modelSize").begin_array().value(size.x).value(size.y).value(size.z).end_array();
  out.key("times").begin_object().member("motionEnd", told_seconds(motion.duration()));
  out.member("end", told_seconds(facts.plan.end));
  write_step_times(out, motion);
  write_marker_times(out, motion);
  write_cue_times(out, facts);
  out.end_object().key("dependencies").begin_array();
  for (const ActionDependency& dependency : facts.dependencies) {
    out.begin_object().member("kind", dependency.kind).member("file", dependency.file);
    out.member("neededBy", dependency.needed_by).end_object();
  }
  out.end_array();
}

void print_action_facts(const ActionFacts& facts) {
  fmt::print("  {:<21}{:>9}{:>9}{:>9}\n", "", "start", "end", "tail end");
  print_motion_times(*facts.action.motion);
  for (std::size_t index = 0; index < facts.plan.cues.size(); ++index) {
    const ActionCue& cue = facts.action.cues[index];
    const CuePlan& plan = facts.plan.cues[index];
    print_timed_row(
        "cue", cue.id, {plan.start, plan.ending, plan.end},
        fmt::format("{}, {}{}{}", facts.effect_ids[index], placement_name(cue.settings.placement),
                    cue.anchor.empty() ? "" : ", ", cue.anchor));
  }
  const vec3 size = shown_size_of(facts.action);
  print_timed_row("action", facts.action.id, {0, facts.action.motion->duration(), facts.plan.end},
                  fmt::format("a model of {:.3g} x {:.3g} x {:.3g} m", size.x, size.y, size.z));
}

void write_cost(JsonWriter& out, std::string_view key, const Cost& cost) {
  out.key(key).begin_object();
  for (const BudgetLine& line : budget_lines) {
    out.member(line.key, line.in_units(cost.*line.amount));
  }
  out.end_object();
}

}  // namespace cantrip

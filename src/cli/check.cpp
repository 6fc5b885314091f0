#include <fmt/core.h>

#include "assets/image_file.hpp"
#include "assets/model_file.hpp"
#include "assets/textures/atlas.hpp"
#include "author/check_palette.hpp"
#include "cli/action_facts.hpp"
#include "cli/commands.hpp"
#include "cli/messages.hpp"
#include "core/limits.hpp"
#include "editor/key_file.hpp"
#include "fx/budget.hpp"
#include "fx/effect_data.hpp"
#include "kits/baker/imposter_files.hpp"
#include "review/brief.hpp"
#include "review/rights.hpp"
#include "runtime/sealed_content.hpp"
#include "scenario/native/embedded_json.hpp"
#include "scene/library.hpp"
#include "scene/scenario.hpp"
#include "scene/scene.hpp"
#include "schema/json_writer.hpp"

namespace cantrip {
namespace {

constexpr const char* check_notes =
    R"(Our JSON files are told apart by their "format". Models, skies and images are told by their
extension, and a folder is verified as a sealed bundle. Actions, takes, presets and keys are checked
against the default scenario, with the effect files that are named beside them. Takes and presets
are played in --scenario, or else in the scenario that is named beside them, if just one is.

For an effect or an action that passes, it gives the most that one play can cost, against its
budget. For an action it also gives the time of each step, marker and cue, and with --json these
are "times", and "dependencies" lists every file that it needs.

The status is 0 if all files pass, 1 if any has an error, and 2 if any is missing.

Examples:
  cantrip check my.effect.json my.take.json
  cantrip check my.action.json --json)";

struct Costing {
  Cost cost;
  Budget budget;
};

struct Verdict {
  std::string file;
  std::string kind;
  Report report;
  std::optional<Costing> costing;  ///< Of an effect or an action that has loaded.
  std::optional<ActionFacts> action;

  bool passed() const { return report.errors.empty(); }
};

/// Runs `work`, and keeps what it throws as the verdict's errors.
template <typename Work>
void attempt(Verdict& verdict, Work work) {
  try {
    work();
  } catch (const Error& error) {
    const std::span<const Diagnostic> faults = error.diagnostics();
    verdict.report.errors.assign(faults.begin(), faults.end());
  }
}

bool needs_a_scene(const Verdict& verdict) {
  return verdict.kind == "action" || verdict.kind == "take" || verdict.kind == "preset" ||
         verdict.kind == "keys";
}

void check_bundle(const Path& folder, Verdict& verdict) {
  verdict.kind = bundle_kind;
  read_sealed_content(read_sealed(folder, bundle_kind), folder, verdict.report);
}

void check_document(Verdict& verdict) {
  const JsonDocument document = JsonDocument::load(verdict.file, verdict.report);
  verdict.kind = kind_of(document.root());
  if (verdict.kind == "effect") {
    Effect effect = read_scene_effect(document);
    effect.check_variants(verdict.report);
    verdict.costing = {effect.cost(), effect.data().budget};
  } else if (verdict.kind == "atlas") {
    checked_atlas(document);
  } else if (verdict.kind == "imposter") {
    baker::read_imposter(document);
  } else if (verdict.kind == "palette") {
    check_palette(document);
  } else if (verdict.kind == "brief") {
    read_brief(document);
  } else if (verdict.kind == "rights") {
    read_rights(document);
  } else if (verdict.kind == bundle_kind) {
    check_bundle(Path(verdict.file).parent_path(), verdict);
  } else if (verdict.kind != "scenario" && !needs_a_scene(verdict)) {
    throw bad_input(
        {.id = "check.unknown-format",
         .file = verdict.file,
         .place = "format",
         .cause = fmt::format("this version reads no file of the kind '{}'", verdict.kind),
         .remedy =
             "use effect, action, scenario, take, preset, keys, atlas, imposter, palette, brief or "
             "rights"});
  }
}

/// All that can be checked of a file without the others.
void check_alone(Verdict& verdict) {
  const std::string extension = extension_of(verdict.file);
  const auto is_any = [&](std::initializer_list<std::string_view> extensions) {
    return std::ranges::find(extensions, extension) != extensions.end();
  };
  if (std::error_code ignored; std::filesystem::is_directory(verdict.file, ignored)) {
    check_bundle(verdict.file, verdict);
  } else if (is_any({".gltf", ".glb", ".fbx", ".obj"})) {
    verdict.kind = "model";
    load_model(verdict.file, verdict.report);
  } else if (is_any({".hdr", ".exr"})) {
    verdict.kind = "sky";
    read_hdr_image(verdict.file);
  } else if (is_any({".png", ".jpg", ".jpeg"})) {
    verdict.kind = "image";
    read_bitmap(verdict.file);
  } else if (is_page_or_script(verdict.file)) {
    verdict.kind = "scenario";
  } else {
    check_document(verdict);
  }
}

void check_scenario(Verdict& verdict, const std::vector<Path>& effects) {
  const ScenarioFile file{verdict.file, read_file(verdict.file, limits::json_bytes), true};
  const Scene scene({.effects = effects, .scenario = read_scenario(file, verdict.report)},
                    verdict.report);
}

void check_in_scene(Verdict& verdict, SceneSetup setup) {
  if (verdict.kind == "action") {
    verdict.action = facts_of_action(verdict.file, setup, verdict.report);
    verdict.costing = {verdict.action->plan.cost, verdict.action->action.budget};
    return;
  }
  if (verdict.kind == "keys") {
    check_key_file(verdict.file, Scene(setup, verdict.report), verdict.report);
    return;
  }
  (verdict.kind == "take" ? setup.take : setup.preset) = verdict.file;
  const Scene scene(setup, verdict.report);

  // A preset loads without the names that are gone, but it is not sound.
  std::erase_if(verdict.report.warnings, [&](const Diagnostic& warning) {
    const bool is_error = warning.id == "parameter.unknown";
    if (is_error) {
      verdict.report.error(warning);
    }
    return is_error;
  });
}

void write_diagnostics(JsonWriter& out, std::string_view key, std::span<const Diagnostic> all) {
  out.key(key).begin_array();
  for (const Diagnostic& one : all) {
    out.begin_object().member("id", one.id).member("file", one.file).member("place", one.place);
    out.member("cause", one.cause).member("remedy", one.remedy).end_object();
  }
  out.end_array();
}

void write_costing(JsonWriter& out, const Costing& costing) {
  Cost ceilings;
  for (const BudgetLine& line : budget_lines) {
    ceilings.*line.amount = line.ceiling;
  }
  write_cost(out, "cost", costing.cost);
  write_cost(out, "budget", allowance(costing.budget, costing.cost));
  write_cost(out, "ceiling", ceilings);
}

void print_costing(const Costing& costing) {
  constexpr auto row = "  {:<14}{:>12}{:>12}{:>12}{}{}\n";
  fmt::print(row, "", "cost", "budget", "ceiling", "", "");
  for (std::size_t index = 0; index < budget_lines.size(); ++index) {
    const BudgetLine& line = budget_lines[index];
    const std::optional<std::uint64_t> stated = costing.budget[index];
    fmt::print(row, line.key, line.text_of(costing.cost.*line.amount),
               stated ? line.text_of(*stated) : "derived", line.text_of(line.ceiling),
               line.unit.empty() ? "" : " ", line.unit);
  }
}

std::string verdicts_json(std::span<const Verdict> verdicts) {
  const bool has_times =
      std::ranges::any_of(verdicts, [](const Verdict& one) { return one.action.has_value(); });
  JsonWriter out(has_times ? 4 : 3);
  out.begin_array();
  for (const Verdict& verdict : verdicts) {
    out.begin_object().member("file", verdict.file).member("kind", verdict.kind);
    out.member("ok", verdict.passed());
    write_diagnostics(out, "errors", verdict.report.errors);
    write_diagnostics(out, "warnings", verdict.report.warnings);
    if (verdict.action) {
      write_action_facts(out, *verdict.action);
    }
    if (verdict.costing) {
      write_costing(out, *verdict.costing);
    }
    out.end_object();
  }
  return out.end_array().text();
}

int status_of(const Verdict& verdict) {
  if (verdict.passed()) {
    return 0;
  }
  const Diagnostic& first = verdict.report.errors.front();
  const bool was_never_read =
      (first.id == "file.unreadable" || first.id == "seal.missing") && first.file == verdict.file;
  return static_cast<int>(was_never_read ? ErrorKind::bad_input : ErrorKind::failed);
}

class CheckCommand final : public Command {
 public:
  Usage usage() override {
    return {.name = "check",
            .summary = "Find every error in files, with no GPU",
            .options = {{"FILE", "", &files_, "The files to check", true},
                        {"--json", "", &json_,
                         "Print {file, kind, ok, errors, warnings, cost, budget}"},
                        {"--scenario", "WHAT", &scenario_, "What takes and presets are played in"},
                        {"--character", "FILE", &character_,
                         "The caster that takes and presets suit, and the model of actions"},
                        {"--clips", "FILE", &clips_, "Its clips from another file (repeatable)"}},
            .notes = check_notes};
  }

  int run() override {
    const std::vector<Verdict> verdicts = check_files();
    int status = 0;
    for (const Verdict& verdict : verdicts) {
      print_warnings(verdict.report.warnings);
      print_errors(verdict.report.errors);
      if (!json_ && verdict.passed()) {
        fmt::print("{}: ok ({})\n", verdict.file, verdict.kind);
        if (verdict.action) {
          print_action_facts(*verdict.action);
        }
        if (verdict.costing) {
          print_costing(*verdict.costing);
        }
      }
      status = std::max(status, status_of(verdict));
    }
    if (json_) {
      fmt::print("{}\n", verdicts_json(verdicts));
    }
    return status;
  }

 private:
  std::vector<Verdict> check_files() const {
    SceneSetup setup{.character = character_, .clips = {clips_.begin(), clips_.end()}};
    std::vector<Verdict> verdicts;
    std::vector<std::size_t> scenarios;
    for (const std::string& file : files_) {
      Verdict& verdict = verdicts.emplace_back(Verdict{file, "unknown"});
      attempt(verdict, [&] { check_alone(verdict); });
      if (verdict.kind == "effect" && verdict.passed()) {
        setup.effects.emplace_back(file);
      }
      if (verdict.kind == "scenario") {
        scenarios.push_back(&verdict - verdicts.data());
      }
    }
    for (const std::size_t index : scenarios) {
      attempt(verdicts[index], [&] { check_scenario(verdicts[index], setup.effects); });
    }
    for (Verdict& verdict : verdicts) {
      const bool is_played = verdict.kind == "take" || verdict.kind == "preset";
      const bool has_own = is_played && scenarios.size() == 1 && verdicts[scenarios[0]].passed();
      setup.what = is_played ? scenario_.value_or(has_own ? verdicts[scenarios[0]].file : "") : "";
      if (needs_a_scene(verdict) && verdict.passed()) {
        attempt(verdict, [&] { check_in_scene(verdict, setup); });
      }
    }
    return verdicts;
  }

  std::vector<std::string> files_;
  std::optional<std::string> scenario_;
  std::optional<std::string> character_;
  std::vector<std::string> clips_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> check_command() {
  return std::make_unique<CheckCommand>();
}

}  // namespace cantrip

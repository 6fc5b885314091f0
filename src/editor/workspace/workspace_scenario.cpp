// The part of a Workspace that gives its scene another scenario.
#include "editor/workspace/workspace.hpp"
#include "scene/scenario.hpp"

namespace cantrip {

Workspace::Passage Workspace::passage_to(const Work& work) {
  Passage passage{revision_between(work_, work)};
  if (work.scenario != work_.scenario || work.scenario_home != work_.scenario_home) {
    try_scenario(work, passage);
  }
  return passage;
}

void Workspace::try_scenario(const Work& work, Passage& passage) {
  Report report;
  SceneSetup setup{.scenario =
                       read_scenario(work.scenario->file_at(work.scenario_home->place), report)};

  // Its phrases may name the work's effects. A scene reads the shipped ones by itself.
  const std::span<const EffectSource> sources = scene().sources();
  for (const auto& [id, draft] : work.effects) {
    const std::size_t origin = work.origins.at(id);
    const auto loaded = loaded_.effects.find(id);
    const bool is_as_loaded = loaded != loaded_.effects.end() && loaded->second == draft;
    const bool is_named = setup.scenario->file.text.find(id + ".") != std::string::npos;
    const EffectSource* source = origin < sources.size() ? &sources[origin] : nullptr;
    if (source != nullptr && source->is_shipped && is_as_loaded && !is_named) {
      continue;
    }
    if (draft->file_names.empty()) {
      setup.embedded_effects.push_back({id, draft->text});
    } else if (is_named && source != nullptr && source->is_on_disk) {
      setup.effects.emplace_back(source->file);
    } else if (is_named) {
      setup.embedded_effects.push_back({id, draft->text});
      setup.embedded_folder = draft->art.folder();
    }
  }
  scenario_warnings_ = report.warnings;
  passage.trial = std::make_unique<Scene>(setup, report);
  // What its worlds warn of comes out only as they are built.
  const auto is_of_scenario = [&](const Diagnostic& warning) {
    return std::ranges::any_of(setup.scenario->entities, [&](const Entity& entity) {
      return entity.source.file == warning.file;
    });
  };
  std::ranges::copy_if(std::span(report.warnings).subspan(scenario_warnings_.size()),
                       std::back_inserter(scenario_warnings_), is_of_scenario);
  passage.revision.scenario = setup.scenario;
}

void Workspace::read_scenario_again() {
  write_pending_values();
  Passage passage{{.seed = work_.seed}};
  try_scenario(work_, passage);
  show(work_, std::move(passage));
}

void Workspace::rehome_scenario(const std::function<ScenarioText(const ScenarioText&)>& moved) {
  std::map<ScenarioText, ScenarioText> followers;
  const auto follow = [&](Work& work) {
    if (work.scenario_home == work_.scenario_home) {
      ScenarioText& follower = followers[work.scenario];
      follower = follower != nullptr ? follower : moved(work.scenario);
      work.scenario = follower;
    }
  };
  std::ranges::for_each(done_, follow, &Step::other);
  std::ranges::for_each(undone_, follow, &Step::other);
  follow(work_);
  ++revision_;
}

}  // namespace cantrip

#include "editor/workspace/work.hpp"

#include "author/action_site.hpp"
#include "author/package_files.hpp"
#include "author/tidy.hpp"
#include "fx/effect_data.hpp"

namespace cantrip {
namespace {

bool is_same_draft(const EffectText& left, const EffectText& right) {
  return is_same_text(left, right) && left->art.folder() == right->art.folder();
}

bool is_same_action(const ActionText& left, const ActionText& right) {
  return left == right ||
         (left->text == right->text && left->staged.effect_ids == right->staged.effect_ids &&
          left->staged.recipe.motion->model() == right->staged.recipe.motion->model());
}

}  // namespace

ActionText draft_of(const JsonValue& file, StagedAction staged) {
  ActionDraft draft{.file = tidied_action(file), .staged = std::move(staged)};
  draft.text = draft.file.file_text();
  return std::make_shared<const ActionDraft>(std::move(draft));
}

std::vector<Diagnostic> faults_in(const Scene& scene, const ActionDraft& action) {
  JsonValue file = action.file;
  for (std::size_t cue = 0; cue < action.staged.effect_ids.size(); ++cue) {
    items_of(file, "cues")[cue].find("effect")->text = action.staged.effect_ids[cue];
  }
  EffectSource source = action.staged.source;
  source.text = file.dump();
  try {
    Report warnings;
    scene.read_action(std::move(source), warnings);
    return {};
  } catch (const Error& error) {
    return {error.diagnostics().begin(), error.diagnostics().end()};
  }
}

EffectText draft_of(const JsonValue& file, const Effect& effect, const ArtFolder& art) {
  EffectDraft draft{tidied(file, effect).file_text(), art};
  for (const NamedFiles& named : files_named_by(effect)) {
    draft.file_names.insert(named.name);
  }
  return std::make_shared<const EffectDraft>(std::move(draft));
}

EffectText tidy_text(const JsonValue& file, const ArtFolder& art, const std::string& name) {
  return draft_of(file, art.read(file.dump(), name), art);
}

std::vector<std::string> Work::silent_layers(const Effect& effect) const {
  const std::deque<EffectLayer>& layers = effect.data().layers;
  const auto path_of = [&](const EffectLayer& layer) { return effect.id() + "." + layer.id; };
  const auto is_soloed = [&](const EffectLayer& layer) { return soloed.contains(path_of(layer)); };
  const bool has_solo = std::ranges::any_of(layers, is_soloed);
  std::vector<std::string> silent;
  for (const EffectLayer& layer : layers) {
    if (has_solo ? !is_soloed(layer) : muted.contains(path_of(layer))) {
      silent.push_back(layer.id);
    }
  }
  return silent;
}

Variants Work::variants() const {
  Variants chosen;
  for (const Variant variant : all_variants) {
    chosen = values.contains(choice_of(variant).path) ? chosen.with(variant) : chosen;
  }
  return chosen;
}

void Work::choose(Variants chosen) {
  for (const Variant variant : all_variants) {
    const Assignment choice = choice_of(variant);
    values.erase(choice.path);
    if (chosen.has(variant)) {
      values[choice.path] = choice.value;
    }
  }
}

bool is_variant_path(std::string_view path) {
  constexpr std::string_view owner = "global.";
  return path.starts_with(owner) &&
         std::ranges::count(variant_names, path.substr(owner.size())) > 0;
}

bool Work::is_same_as(const Work& other) const {
  const auto is_same_effect = [](const auto& left, const auto& right) {
    return is_same_draft(left.second, right.second);
  };
  return std::ranges::equal(effects, other.effects, is_same_effect) && values == other.values &&
         seed == other.seed && muted == other.muted && soloed == other.soloed &&
         origins == other.origins && figure == other.figure && sky == other.sky &&
         scenario == other.scenario && scenario_home == other.scenario_home &&
         is_same_action(action, other.action);
}

SceneRevision revision_between(const Work& from, const Work& to) {
  SceneRevision revision{.seed = to.seed};
  for (const auto& [id, text] : from.effects) {
    if (!to.effects.contains(id)) {
      revision.removed.push_back(id);
    }
  }
  for (const auto& [id, text] : to.effects) {
    const auto old = from.effects.find(id);
    if (old == from.effects.end() || !is_same_draft(old->second, text)) {
      revision.effects.push_back(effect_from(text));
    }
  }
  if (to.action != from.action) {
    revision.action = to.action->staged;
  }
  if (to.figure != from.figure) {
    Report none;
    revision.character = to.figure ? to.figure->character.twin() : Character({}, {}, none);
  }
  return revision;
}

}  // namespace cantrip

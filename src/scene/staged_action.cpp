#include "scene/staged_action.hpp"

#include <deque>

#include "action/scheduler.hpp"
#include "scene/starter_library.hpp"
#include "scene/take.hpp"

namespace cantrip {
namespace {

bool is_same_file(const Path& one, const Path& other) {
  std::error_code ignored;
  return std::filesystem::equivalent(one, other, ignored);
}

/// Finds an action's effects, and holds those that are new to the library.
class CueEffects {
 public:
  CueEffects(const Library& library, const SceneSetup& setup) : library_(library), setup_(setup) {}

  const Effect& with_id(const std::string& id, Report& report) {
    if (const Effect* loaded = library_.find_effect(id)) {
      return *loaded;
    }
    for (EffectSource& starter : starter_sources()) {
      if (starter.id == id) {
        return read_once(std::move(starter), report);
      }
    }
    throw bad_input(unknown_effect(id, library_));
  }

  const Effect& in_file(const Path& path, Report& report) {
    const Effect& effect = read_once(source_at(path), report);
    const Effect* given = is_given(effect.id()) ? library_.find_effect(effect.id()) : nullptr;
    return given != nullptr ? *given : effect;
  }

  void hand_over(ActionReading& reading) {
    for (std::size_t index = 0; index < effects_.size(); ++index) {
      if (!is_given(sources_[index].id)) {
        reading.effects.push_back(std::move(effects_[index]));
        reading.sources.push_back(std::move(sources_[index]));
      }
    }
  }

 private:
  /// Whether the setup brought an effect with this id.
  bool is_given(const std::string& id) const {
    return std::ranges::any_of(library_.sources, [&](const EffectSource& source) {
      return source.id == id &&
             (std::ranges::count(setup_.effects, Path(source.file)) > 0 ||
              std::ranges::count(setup_.embedded_effects, source.file, &EmbeddedFile::name) > 0);
    });
  }

  const Effect& read_once(EffectSource source, Report& report) {
    for (std::size_t index = 0; index < sources_.size(); ++index) {
      if (sources_[index].file == source.file || is_same_file(sources_[index].file, source.file)) {
        return effects_[index];
      }
    }
    effects_.push_back(
        read_scene_effect(JsonDocument(source.text, source.file, report), source.folder));
    source.id = effects_.back().id();
    sources_.push_back(std::move(source));
    return effects_.back();
  }

  const Library& library_;
  const SceneSetup& setup_;
  std::deque<Effect> effects_;
  std::vector<EffectSource> sources_;
};

std::shared_ptr<const Model> model_for(ModelFiles files, const SceneSetup& setup, Report& report) {
  if (setup.character) {
    files.model = setup.character;
  }
  files.clips.insert(files.clips.end(), setup.clips.begin(), setup.clips.end());
  return load_action_model(files, report);
}

}  // namespace

std::shared_ptr<const Action> StagedAction::bound_to(std::span<const Effect> effects) const {
  const auto bound = std::make_shared<Action>(recipe);
  for (std::size_t index = 0; index < effect_ids.size(); ++index) {
    const auto effect = std::ranges::find(effects, effect_ids[index], &Effect::id);
    if (effect == effects.end()) {
      bound->cues.clear();
      break;
    }
    bound->cues[index].effect = lent(*effect);
    bound->cues[index].tuning.refit(*effect);
  }
  return bound;
}

ActionReading read_staged_action(EffectSource source, const Library& library,
                                 const SceneSetup& setup, Report& report, ModelFrom model) {
  CueEffects effects(library, setup);
  const auto find_effect = [&](const std::string& name, const std::optional<Path>& path,
                               Report& own) {
    return lent(path ? effects.in_file(*path, own) : effects.with_id(name, own));
  };
  const auto find_model = [&](const ModelFiles& files, Report& own) {
    const bool is_loaded =
        model == ModelFrom::scene && library.action && library.action->recipe.model_files == files;
    return is_loaded ? library.action->recipe.motion->model() : model_for(files, setup, own);
  };

  ActionReading reading;
  StagedAction& staged = reading.action;
  staged.recipe =
      read_action(JsonDocument(source.text, source.file, report), {find_effect, find_model});
  for (ActionCue& cue : staged.recipe.cues) {
    staged.effect_ids.push_back(cue.effect->id());
    cue.effect = nullptr;
  }
  source.id = staged.recipe.id;
  staged.source = std::move(source);
  effects.hand_over(reading);
  return reading;
}

}  // namespace cantrip

#pragma once

#include <map>
#include <memory>
#include <set>

#include "assets/image.hpp"
#include "author/preset_shelf.hpp"
#include "editor/workspace/art_folder.hpp"
#include "editor/workspace/scenario_draft.hpp"
#include "scene/scene.hpp"
#include "schema/json_value.hpp"

namespace cantrip {

/// An effect's file as it would be saved, and where the files that it names are.
struct EffectDraft {
  std::string text;
  ArtFolder art;
  std::set<std::string> file_names;  ///< As its layers give them.
};

/// States of the work that have not changed an effect share its draft.
using EffectText = std::shared_ptr<const EffectDraft>;

inline bool is_same_text(const EffectText& left, const EffectText& right) {
  return left == right || (left && right && left->text == right->text);
}

inline Effect effect_from(const EffectText& draft) {
  return draft->art.read(draft->text);
}

/// Tidies the file that `effect` was read from.
EffectText draft_of(const JsonValue& file, const Effect& effect, const ArtFolder& art);

/// Checks an effect's file, and tidies it. It throws bad input, in which it is called `name`.
EffectText tidy_text(const JsonValue& file, const ArtFolder& art, const std::string& name = {});

/// An action's file as it would be saved, and what was read from it.
struct ActionDraft {
  JsonValue file;
  std::string text;
  StagedAction staged;
};

using ActionText = std::shared_ptr<const ActionDraft>;

/// Tidies the file that `staged` was read from.
ActionText draft_of(const JsonValue& file, StagedAction staged);

/// Why it would not load with its effects as the scene has them now.
std::vector<Diagnostic> faults_in(const Scene& scene, const ActionDraft& action);

/// The caster, and the files that it was read from.
struct LoadedFigure {
  Character character;
  std::optional<Path> file;
  std::vector<Path> clips;
};

struct LoadedSky {
  HdrImage image;
  Path file;
};

/// All that can be edited, but for the take. It is a value, so undoing is going back to an old one.
struct Work {
  std::map<std::string, EffectText, std::less<>> effects;  ///< By their ids.
  Values values;  ///< Of the scene's own parameters, where they are not the defaults.
  uint seed = 0;

  // Layers, as EFFECT.LAYER.
  std::set<std::string, std::less<>> muted;
  std::set<std::string, std::less<>> soloed;

  /// For each effect, a number for the file that it came from, or will go to. Opening another file
  /// with that id gives it another number, so undoing that cannot save one over the other.
  std::map<std::string, std::size_t, std::less<>> origins;

  ScenarioText scenario;
  std::shared_ptr<ScenarioHome> scenario_home;

  ActionText action;                           ///< Null if the scene plays none.
  std::shared_ptr<const LoadedFigure> figure;  ///< Null for the built-in one, if it came in later.
  std::shared_ptr<const LoadedSky> sky;        ///< Null for the one that the renderer began with.

  /// The ids of an effect's layers that are muted, or that a solo leaves out.
  std::vector<std::string> silent_layers(const Effect& effect) const;

  /// Those that its values choose.
  Variants variants() const;
  void choose(Variants chosen);

  bool is_same_as(const Work& other) const;
};

/// Whether it is one of the scene's parameters that choose a variant.
bool is_variant_path(std::string_view path);

/// What makes a scene that shows `from` show `to`, without the events or the scenario.
/// Throws bad input.
SceneRevision revision_between(const Work& from, const Work& to);

}  // namespace cantrip

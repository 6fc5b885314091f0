#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "action/recipe/choreography.hpp"
#include "action/recipe/cue.hpp"
#include "fx/budget.hpp"

namespace cantrip {

/// The keys of an action that are plain values. Its `fields` describe them.
struct ActionSettings {
  float scale = 1.0F;
  vec3 target{0.0F, 0.0F, 8.0F};
  vec3 target_normal = up_axis;
  float range = 100.0F;
};

Fields fields(Tag<ActionSettings>);

/// A model's file, and the files whose clips are bound to it.
struct ModelFiles {
  std::optional<Path> model;  ///< With none, it is the built-in figure.
  std::vector<Path> clips;

  auto operator<=>(const ModelFiles&) const = default;
};

/// A loaded action file, with every name and time resolved. A copy shares its model and effects.
struct Action {
  std::string id;
  std::string name;
  std::string file;
  ActionSettings settings;
  Budget budget;
  ModelFiles model_files;
  std::shared_ptr<const Model> shown_model;  ///< The motion's, without the parts that are hidden.
  std::shared_ptr<const Choreography> motion;
  std::vector<ActionCue> cues;

  /// Its place among `cues`, or no_index.
  int find_cue(std::string_view cue_id) const;
};

/// Where the reader gets what an action names. Each throws an Error if it cannot.
struct ActionSources {
  /// `path` is the file's, from the action's own folder. A name with no extension has none, and is
  /// an effect's id.
  std::function<std::shared_ptr<const Effect>(const std::string& name,
                                              const std::optional<Path>& path, Report& report)>
      effect;

  /// If it is empty, `load_action_model` is used.
  std::function<std::shared_ptr<const Model>(const ModelFiles& files, Report& report)> model;
};

std::shared_ptr<const Model> load_action_model(const ModelFiles& files, Report& report);
std::shared_ptr<const Model> load_action_model(const ModelFiles& files, Report& report,
                                               const FileReader& read);

/// Reads a whole document and finishes it, so all errors are thrown in one go.
Action read_action(const JsonDocument& document, const ActionSources& sources);

}  // namespace cantrip

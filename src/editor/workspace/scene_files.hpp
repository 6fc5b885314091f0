#pragma once

#include "editor/workspace/effect_files.hpp"
#include "editor/workspace/scenario_files.hpp"

namespace cantrip {

/// The files of a scene other than its effects: the scenario, presets, the take, the character, its
/// clips and the sky. The last of each to be loaded is reloaded when it changes. Loading one is an
/// edit.
class SceneFiles {
 public:
  /// Watches those that the scene was started with.
  SceneFiles(Workspace& workspace, EffectFiles& effects, FileWatch& watch,
             const std::optional<Path>& sky);

  ScenarioFiles scenario;

  struct Opened {
    std::string kind;    ///< Such as "preset".
    std::string effect;  ///< Its id, if it was one.
  };

  /// Loads any file but a scenario that the window can use, by what is in it. A model that has both
  /// meshes and clips could be meant as either, so it is not loaded, and its kind is "model".
  Opened open(const Path& path, Report& report);

  void load_as_character(const Path& path, Report& report) { load_character(path, {}, report); }
  void load_as_clips(const Path& path, Report& report);

  /// Sets what it names, and leaves the rest. What is no longer there is a warning.
  void load_preset(const Path& path, Report& report);

  /// Stops reloading the last preset, as when the editor itself has changed its file.
  void forget_preset() { watch_.forget("preset"); }

  /// A preset of every parameter that differs from its effect's file, or from its default.
  std::string preset_text();

  /// Puts all of those back.
  void reset_values();

  void load_take(const Path& path);

  /// The same from text, as if it were in that file.
  void replace_take(std::string_view text, const Path& file);

  /// It starts with all that differs from the files, so that it replays with them as they are.
  std::string take_text();

  /// Its events alone.
  std::string bare_take_text();
  void save_take(const Path& path);
  const std::optional<Path>& take_path() const { return take_path_; }

  /// Call it before the files are polled, since undoing can bring another figure or sky back.
  void watch_figure_and_sky();

  /// The command that shows a saved take as the window does.
  std::string replay_command(const Path& take) const;

 private:
  void load_character(const std::optional<Path>& file, const std::vector<Path>& clips,
                      Report& report);
  void load_sky(const Path& path);
  std::string open_model(const Path& path, Report& report);
  void watch_preset(const Path& path);
  void watch_take(const Path& path);
  std::optional<Path> sky_file() const;
  std::vector<Edit> edits_back(const std::function<bool(const Parameter&)>& is_wanted);

  Workspace& workspace_;
  EffectFiles& effects_;
  FileWatch& watch_;
  std::optional<Path> take_path_;
  std::uint64_t take_revision_ = 0;  ///< When it was last loaded or saved.
  std::optional<Path> first_sky_;
  std::shared_ptr<const LoadedFigure> watched_figure_;
  std::optional<Path> watched_sky_;
  std::set<std::string> preset_paths_;  ///< What the last preset set.
};

}  // namespace cantrip

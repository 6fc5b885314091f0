#pragma once

#include "editor/workspace/file_watch.hpp"
#include "editor/workspace/workspace.hpp"

namespace cantrip {

class EffectFiles;

/// The file behind the scene's action: editing, saving, reloading, and what has changed since.
/// Whatever effects it comes to name are opened in the same step.
class ActionFile {
 public:
  ActionFile(Workspace& workspace, EffectFiles& effects, FileWatch& watch);

  const ActionDraft& draft() const { return *workspace_.work().action; }

  /// Throws bad input, and changes nothing, if the result would not load.
  using Change = std::function<void(JsonValue& file, const Action& action)>;
  void edit(std::string label, const Change& change);

  /// What a cue calls a loaded effect, or an effect's file.
  std::string name_for_effect(const std::string& id) const;
  std::string name_for_file(const Path& file) const;

  /// An effect has been saved in another file, which the cues that play it are to name.
  void follow_effect(const std::string& id);

  /// Where saving puts it. Nothing for one that is shipped, until it is saved somewhere.
  std::optional<Path> path() const;

  /// Its relative paths go on naming the same files.
  void save(const Path& path);

  const ActionText& saved() const { return saved_; }
  bool is_unsaved() const { return draft().text != saved_->text; }

  /// Whether its file has been changed outside into something that does not load.
  bool is_broken() const;

  /// Takes text that is not saved. `base` is what the file held then. Returns false if what has
  /// changed there since cannot be merged.
  bool restore(const std::string& text, const std::string& base);

  /// Call it before the files are polled, since a reload or an undo can name another model.
  void watch_model();

  /// Goes up when the file is read or written.
  std::uint64_t revision() const { return revision_; }

 private:
  struct Reading {
    ActionText draft;
    std::vector<EffectSource> new_effects;
  };

  Path folder() const;
  Reading read(const JsonValue& file, ModelFrom model = ModelFrom::scene);

  /// Nothing if their changes do not go together.
  std::optional<Reading> read_merged(const JsonValue& base, const JsonValue& ours,
                                     const JsonValue& theirs);
  void show(std::string label, const Reading& reading);
  void note_saved(ActionText saved);
  bool is_model_broken() const;
  FileWatch::Outcome reload(ModelFrom model);
  FileWatch::Outcome reload_model(const Path& path);

  Workspace& workspace_;
  EffectFiles& effects_;
  FileWatch& watch_;
  EffectSource source_;  ///< Without its text. Every draft's paths count from its file.
  ActionText saved_;
  std::optional<ModelFiles> watched_model_;
  std::vector<Path> watched_paths_;
  std::uint64_t revision_ = 0;
};

}  // namespace cantrip

#pragma once

#include <deque>
#include <functional>

#include "editor/session.hpp"
#include "editor/workspace/work.hpp"
#include "scene/settings.hpp"

namespace cantrip {

/// The one door for edits, each of which can be undone. It knows nothing of files or of a window.
///
/// The work is the truth, and the scene is made from it by the readers that the command line uses.
/// So what is seen is what a saved file gives. Only while a value is being dragged does the scene
/// run ahead: that sets one live parameter, and the work catches up when the step ends.
///
/// Every edit throws bad input, and changes nothing, if the result would not load.
class Workspace {
 public:
  /// Takes in the values that the scene was started with.
  explicit Workspace(Session& session);
  ~Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  Session& session() { return session_; }
  const Scene& scene() const { return session_.scene(); }
  const Work& work() const { return work_; }

  /// Before the values that the scene was started with.
  const Work& work_as_loaded() const { return loaded_; }

  /// The text that the scene's effect was read from, which gave its parameters their `initial`.
  const EffectText& text_behind(std::string_view effect) const;

  /// Goes up with each edit that is finished, undone or redone.
  std::uint64_t revision() const { return revision_; }

  /// Holds at all times. In a performance, and for a parameter that applies only forward, it holds
  /// from now on, as an event of the take.
  void set(const Parameter& parameter, const Setting& setting);

  const std::string& last_set_path() const { return last_set_path_; }

  /// Sets many at all times, and checks them only together. Returns the paths that could not be
  /// set.
  std::vector<std::string> set_all(std::string label, std::span<const Edit> edits);

  /// Has the scene play these variants. It is a way of looking, and so no step to undo, unless it
  /// replaces the take's own choices.
  void choose_variants(Variants variants);

  /// Changes an effect's file.
  using FileChange = std::function<void(JsonValue& file, const Effect& effect)>;
  void edit_effect(std::string label, std::string_view id, const FileChange& change);

  /// Changes anything.
  void edit(std::string label, const std::function<void(Work&)>& change);
  void edit_take(std::string label, const std::function<void(Recording&)>& change);

  /// Reads an effect again, because the files that it names have changed. It is no edit.
  void read_art_again(const std::string& id);

  /// The same for the scenario. It throws, and changes nothing, if that no longer loads.
  void read_scenario_again();

  /// What the last reading of the scenario warned of.
  const std::vector<Diagnostic>& scenario_warnings() const { return scenario_warnings_; }

  /// Goes up with each effect that is read again.
  std::uint64_t art_revision() const { return art_revision_; }

  /// An effect has been saved in another folder, with its files. It is no edit either, and undoing
  /// goes on using those files wherever it needs no others.
  void rehome(const std::string& id, const EffectText& moved);

  /// The same for the action. `moved` gives any draft of it the paths that it needs there.
  void rehome_action(const std::function<ActionText(const ActionText&)>& moved);

  /// The same for the scenario.
  void rehome_scenario(const std::function<ScenarioText(const ScenarioText&)>& moved);

  /// Carries the take's events, and a mute or a solo, over to a new path. One that ends in a dot
  /// stands for all that start with it.
  void follow_rename(const std::string& old_path, const std::string& new_path);

  /// Gives an effect's file the values that were set in a performance, as they are now. The take
  /// goes on starting from the old ones.
  void keep_performed_values(std::string_view effect);

  /// Whatever is added to the take from now on is part of a step, as an edit is.
  void begin_step(std::string label);

  /// Takes back the edits of the step that has not been finished, and leaves no trace of it.
  void abandon_step();

  /// All edits since the last call are one step. Call it whenever no drag is going on.
  /// If they leave an effect such that the action would not load, it takes them back and throws.
  void finish_step();
  bool is_in_step() const { return open_step_ != nullptr; }

  /// What would be undone or redone. Empty if there is nothing.
  std::string_view undo_label() const;
  std::string_view redo_label() const;
  void undo();
  void redo();

 private:
  struct Step {
    std::string label;
    Work other;  ///< The work on the far side of the step: before it, or once undone, after it.
    Recording::Change take;
    bool edits_effects = false;  ///< Rather than only loading their files.
  };

  /// What takes the scene to another state of the work.
  struct Passage {
    SceneRevision revision;

    /// A scene of its scenario. It lives until the revision is in, to lend what it has built.
    std::unique_ptr<Scene> trial;
  };

  Passage passage_to(const Work& work);
  void try_scenario(const Work& work, Passage& passage);
  void write_pending_values();
  std::vector<std::string> show(Work work);
  std::vector<std::string> show(Work work, Passage passage);
  void keep_action_sound(const Step& step);
  void cross(std::deque<Step>& from, std::deque<Step>& to);

  Session& session_;
  Work loaded_;
  Work work_;
  Work parsed_;                      ///< Its effects are the texts that the scene's were read from.
  std::vector<Edit> pending_;        ///< Set in the scene, and not yet in the work.
  std::set<std::string> performed_;  ///< The paths that a performance has set.
  std::string last_set_path_;
  std::vector<Diagnostic> scenario_warnings_;
  std::unique_ptr<Step> open_step_;
  std::deque<Step> done_;
  std::deque<Step> undone_;
  std::uint64_t revision_ = 0;
  std::uint64_t art_revision_ = 0;
};

}  // namespace cantrip

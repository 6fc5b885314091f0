#pragma once

#include "author/action_site.hpp"
#include "editor/art/previews.hpp"
#include "editor/hud/overlays.hpp"
#include "editor/key_editor.hpp"
#include "editor/viewport.hpp"
#include "editor/workspace/comparison.hpp"
#include "editor/workspace/entity_outline.hpp"
#include "editor/workspace/flash_screening.hpp"
#include "editor/workspace/unsaved_work.hpp"
#include "editor/workspace/variant_view.hpp"

namespace cantrip {

class Dialog;

/// What is being worked on. It names things, so it outlives any edit.
struct Selection {
  std::string effect;
  std::string layer;         ///< Empty if the effect itself is selected.
  std::optional<uint> cast;  ///< The one that was picked out, if any.

  /// While there is one, it is the action that is being worked on, and not the effect.
  std::optional<ActionPart> part;

  /// While there is one, it is the scenario.
  std::optional<EntityPick> entity;

  bool operator==(const Selection&) const = default;
};

/// How the scene is looked at. None of it is saved.
struct ViewChoices {
  enum class Compare { off, earlier, split };
  enum class Handles { move, turn, size };

  DebugView debug_view = DebugView::none;
  Compare compare = Compare::off;
  float split = 0.6F;  ///< Where the usual camera has the usual target.
  Handles handles = Handles::move;
  bool is_recasting = false;  ///< The loop follows the life of the cast that is being worked on.
};

/// All that the parts of the editor share. They read it as they are laid out, and change the work
/// only through `later`, since an edit can take away what the rest of the layout points to.
class Studio {
 public:
  struct Options {
    std::optional<Path> config_folder;  ///< For presets, recent files and unsaved work.
    std::optional<Path> sky;            ///< The file that the renderer was given.
    Window* window = nullptr;           ///< For its clipboard.
    std::function<void(const Diagnostic&)> on_fault;  ///< Told of each fault in a file.
  };

  Studio(Session& played, Viewport& shown_in, Toast& notices, const KeyEditor& keys,
         Options options);
  ~Studio();
  Studio(const Studio&) = delete;
  Studio& operator=(const Studio&) = delete;

  Session& session;
  Viewport& viewport;
  Workspace workspace;
  FileWatch watch;
  EffectFiles effect_files;
  SceneFiles scene_files;
  ScenarioFiles& scenario_files = scene_files.scenario;
  EntityOutline entities{workspace, scenario_files};
  UnsavedWork unsaved;
  Comparison comparison;
  VariantView variants;
  FlashScreening flash;
  Previews previews;

  Selection selection;
  ViewChoices view;
  bool is_editing = false;  ///< Whether the editor's panes are open.
  bool wants_to_quit = false;
  uvec2 window_size{1};
  std::unique_ptr<Dialog> dialog;

  /// By effect, the keys of its cast that another aim has had no use for.
  std::map<std::string, JsonValue> shelved_casts;

  const Scene& scene() const { return session.scene(); }
  std::string_view key(KeyAction action) const { return keys_.keys().label_of(action); }
  const Keymap& keys() const { return keys_.keys(); }

  // Each is null if there is none.
  const Effect* effect() const { return scene().find_effect(selection.effect); }
  const EffectLayer* layer() const;

  /// The cast that stands for an effect: the selected one, else its latest, else its first, else
  /// the first cue that plays it.
  std::optional<uint> cast_of(const Effect* of);
  std::optional<uint> cast() { return cast_of(effect()); }

  void select(std::string_view effect_id, std::string_view layer_id = {});

  /// Null if the scene plays none.
  ActionFile* action_file() { return effect_files.action(); }

  /// A cue brings its effect along, which the keys and the panes then leave alone.
  void select(ActionPart part);
  bool is_on_action() const { return selection.part.has_value(); }

  void select(EntityPick entity);
  bool is_on_scenario() const { return selection.entity.has_value(); }

  /// The selected entity. Null if there is none, or if it is the scenario itself.
  const EntityOutline::Row* entity();

  /// The place of the cue that is selected, or whose effect is being worked on.
  std::optional<int> cue();

  using Command = std::function<void(Studio&)>;

  /// Runs after the layout. If it throws, the user is told why.
  void later(Command command) { commands_.push_back(std::move(command)); }

  /// The same, and it closes the dialog. If it throws, the dialog stays and says why.
  void conclude(Command command);

  /// Runs the commands. Unless a drag is going on, they and that drag are one step to undo.
  void catch_up(bool is_dragging);

  /// Reloads what has changed outside, checks the selected effect's variants, and saves unsaved
  /// work aside. Call it a few times a second. Returns true if there is something new to see.
  bool tend_files();

  void tell(std::string news) { toast_.show(std::move(news), Toast::Tone::news); }
  void complain(std::span<const Diagnostic> faults);

  /// Throws if there is nowhere to keep such things.
  Path config_folder() const;
  bool has_config_folder() const { return options_.config_folder.has_value(); }

  std::string clipboard() const;
  void set_clipboard(const std::string& text);

 private:
  void attempt(const Command& command);
  void keep_part_sound();
  void keep_selection_sound();

  Toast& toast_;
  const KeyEditor& keys_;
  Options options_;
  std::vector<Command> commands_;
  std::string own_clipboard_;  ///< Where there is no window.
};

/// The first few faults, each on a line, and how many more there are.
std::string faults_text(std::span<const Diagnostic> faults);

}  // namespace cantrip
